import * as z from 'zod/mini';
import { SPECIALTIES } from '../people/specialties';
import { practiceId } from '../practice/practice-id';
import { atMost, blankable, requiredText } from '../rules/text';

function legalNameChecks(label: string): z.core.$ZodCheck<string>[] {
  return [
    z.maxLength(64, `${label} must not exceed 64 characters`),
    z.regex(/^[ -~]*$/, `${label} must contain only ASCII printable characters`),
  ];
}

function legalName(label: string): z.ZodMiniString<string> {
  return requiredText(`${label} is required`).check(...legalNameChecks(label));
}

const PICK_A_SPECIALTY = 'Please select at least one specialty';
const specialty = z.enum(SPECIALTIES, PICK_A_SPECIALTY);

export const providerProfileForm = z.object({
  firstName: legalName('First name'),
  middleName: z.optional(blankable(...legalNameChecks('Middle name'))),
  lastName: legalName('Last name'),
  phoneNumber: z.optional(
    blankable(
      z.regex(/^\d{0,15}$/, 'Phone number must contain only digits and not exceed 15 digits'),
    ),
  ),
  npi: requiredText('NPI is required').check(
    z.regex(/^\d{1,10}$/, 'NPI must contain only digits and not exceed 10 digits'),
  ),
  specialties: z.array(specialty, PICK_A_SPECIALTY).check(z.minLength(1, PICK_A_SPECIALTY)),
});

export const onboardingForm = z.object({
  licenseNumber: requiredText('License number is required').check(
    z.minLength(3, 'License number must be at least 3 characters'),
    atMost(64),
  ),
  specialties: z
    .array(specialty, 'Specialties are required')
    .check(z.minLength(1, PICK_A_SPECIALTY)),
  practiceId,
});
