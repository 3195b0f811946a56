import * as z from 'zod/mini';
import { GENDERS } from '@core/people/gender';
import { SEXES } from '@core/people/sex';
import { oneOf } from '@core/rules/choice';
import { birthDate } from '@core/rules/date';
import { email } from '@core/rules/email';
import { confirmPassword, newPassword, passwordsMatch } from '@core/rules/password';
import { optionalPatientName, patientName, requiredPhone } from '@core/rules/person';
import { atMost, blankable, line, requiredLine, requiredText } from '@core/rules/text';

const REQUIRED = 'This field is required.';
// The provider form's message has no full stop.
const PROVIDER_REQUIRED = 'This field is required';

export const practiceRegistrationForm = z.object({
  practiceName: requiredText(REQUIRED).check(
    z.maxLength(255, 'Practice name must be 255 characters or less'),
  ),
  practiceEmail: email(),
  address: requiredLine(REQUIRED),
  street: requiredLine(REQUIRED),
  city: requiredLine(REQUIRED),
  state: requiredLine(REQUIRED),
  zip: requiredText(REQUIRED).check(
    z.regex(/^\d+$/, 'Zip must contain only numbers'),
    z.length(5, 'Zip must be exactly 5 digits'),
  ),
  primaryPhoneNumber: requiredText(REQUIRED).check(
    z.regex(/^\d+$/, 'Phone number must contain only numeric characters'),
    z.maxLength(15, 'Phone number must not exceed 15 digits'),
  ),
  faxNumber: z.optional(
    blankable(
      z.regex(/^\d*$/, 'Fax must contain only numbers'),
      z.maxLength(10, 'Fax must be at most 10 digits'),
    ),
  ),
});

export const providerDetails = z.object({
  firstName: requiredText(PROVIDER_REQUIRED).check(atMost(64)),
  middleName: z.optional(blankable(atMost(64))),
  lastName: requiredText(PROVIDER_REQUIRED).check(atMost(64)),
  npi: requiredText('National Provider Identifier is required').check(
    z.regex(/^\d+$/, 'NPI must contain only numbers'),
    z.maxLength(10, 'NPI must be at most 10 digits'),
  ),
});

export const patientDetails = z.object({
  firstName: patientName,
  middleName: z.optional(optionalPatientName),
  lastName: patientName,
  birthDate,
  gender: z.optional(z.nullable(oneOf(GENDERS))),
  genderOther: z.optional(line()),
  sex: z.optional(z.nullable(oneOf(SEXES))),
});

/** All that is asked of invited staff, who may not be clinicians. */
export const contactForm = z.object({
  firstName: patientName,
  lastName: patientName,
  phoneNumber: requiredPhone,
});

const passwordFields = { password: newPassword, confirmPassword };
const confirmed = passwordsMatch('password', 'confirmPassword');

export const providerRegistrationForm = z
  .object({
    email: email({ required: PROVIDER_REQUIRED }),
    ...providerDetails.shape,
    ...passwordFields,
  })
  .check(confirmed);

export const patientRegistrationForm = z
  .object({ email: email(), ...patientDetails.shape, ...passwordFields })
  .check(confirmed);

/** The practice has already entered the name, and the invitation fixes the email. */
export const invitedPatientForm = z.object({ birthDate, ...passwordFields }).check(confirmed);

export const invitedStaffForm = z
  .object({ ...contactForm.shape, ...passwordFields })
  .check(confirmed);
