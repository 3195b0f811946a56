import { describe, expect, it } from 'vitest';
import type * as z from 'zod/mini';
import { onboardingForm, providerProfileForm } from '@core/account/profile/forms';
import {
  changePasswordForm,
  forgotPasswordForm,
  loginForm,
  practiceLoginForm,
  resetPasswordForm,
} from '@core/account/sign-in/login-forms';
import {
  invitedStaffForm,
  patientRegistrationForm,
  practiceRegistrationForm,
  providerRegistrationForm,
} from '@core/account/sign-in/registration-forms';
import { demographics } from '@core/people/demographics';
import { SPECIALTIES } from '@core/people/specialties';
import { fieldErrorsOf } from '@core/rules/field-errors';
import { PASSWORD_RULES } from '@core/rules/password';

const OK = undefined;
const PASSWORD = 'Correct-horse-1';
const WEAK =
  'Password must be 12-20 characters long, contain at least one uppercase letter, one lowercase letter, one number, and one special character';
const BAD_EMAIL = 'Please enter a valid email address.';

const letters = (count: number) => 'a'.repeat(count);
const digits = (count: number) => '1'.repeat(count);

/** Each row changes one field of a valid form, and gives the message that the field must then show. */
function rules(
  name: string,
  form: z.ZodMiniType,
  valid: object,
  rows: [string, unknown, string | undefined][],
) {
  describe(name, () => {
    it('accepts a form that is filled in', () =>
      expect(form.safeParse(valid).error).toBeUndefined());
    it.each(rows)('answers %s = %o with: %s', (field, value, message) => {
      const issues = form.safeParse({ ...valid, [field]: value }).error?.issues ?? [];
      expect(fieldErrorsOf(issues)[field]).toBe(message);
    });
  });
}

const login = { email: 'ada@example.com', password: 'x', rememberMe: false };

rules('login', loginForm, login, [
  ['email', '', 'This field is required.'],
  ['email', '  ', 'This field is required.'],
  ['email', undefined, 'This field is required.'],
  ['email', 'ada', BAD_EMAIL],
  ['email', '@example.com', BAD_EMAIL],
  ['email', 'ada@example', BAD_EMAIL],
  ['email', 'ada@example.c', BAD_EMAIL],
  ['email', 'ada@example.c0', BAD_EMAIL],
  ['email', 'ada@example.com, bo@example.com', BAD_EMAIL],
  ['email', "o'grady+labs@mail.example.co", OK],
  ['email', `${letters(243)}@example.com`, OK],
  ['email', `${letters(244)}@example.com`, 'Email must be 255 characters or less'],
  ['password', '', 'This field is required'],
  ['password', letters(255), OK],
  ['password', letters(256), 'Password must be at most 255 characters'],
]);

rules('practice login', practiceLoginForm, login, [
  ['email', '', 'This field is required.'],
  ['email', 'clinic', 'Please enter a valid Practice Email.'],
]);

rules('forgot password', forgotPasswordForm, { email: 'ada@example.com' }, [
  ['email', '', 'This field is required.'],
  ['email', 'ada', BAD_EMAIL],
]);

const reset = { newPassword: PASSWORD, confirmNewPassword: PASSWORD };

rules('reset password', resetPasswordForm, reset, [
  ['newPassword', '', 'Password is required'],
  ['newPassword', `A1!${letters(8)}`, WEAK],
  ['newPassword', `A1!${letters(9)}`, OK],
  ['newPassword', `A1!${letters(17)}`, OK],
  ['newPassword', `A1!${letters(18)}`, WEAK],
  ['newPassword', 'correct-horse-1', WEAK],
  ['newPassword', 'CORRECT-HORSE-1', WEAK],
  ['newPassword', 'Correct-horse-x', WEAK],
  ['newPassword', 'CorrectHorse123', WEAK],
  ['newPassword', 'Correct_horse_1', OK],
  ['confirmNewPassword', '', 'Confirm password is required'],
  ['confirmNewPassword', 'Correct-horse-2', 'The passwords must match.'],
]);

rules('change password', changePasswordForm, { ...reset, currentPassword: 'x' }, [
  ['currentPassword', '', 'This field is required'],
  ['newPassword', 'short', WEAK],
  ['confirmNewPassword', 'x', 'The passwords must match.'],
]);

rules(
  'practice registration',
  practiceRegistrationForm,
  {
    practiceName: 'Elm Clinic',
    practiceEmail: 'elm@example.com',
    address: 'Suite 2',
    street: '1 Elm St',
    city: 'Bend',
    state: 'OR',
    zip: '01234',
    primaryPhoneNumber: '5415550100',
  },
  [
    ['practiceName', '', 'This field is required.'],
    ['practiceName', letters(255), OK],
    ['practiceName', letters(256), 'Practice name must be 255 characters or less'],
    ['practiceEmail', '', 'This field is required.'],
    ['practiceEmail', 'elm', BAD_EMAIL],
    ['address', '', 'This field is required.'],
    ['street', '', 'This field is required.'],
    ['city', '', 'This field is required.'],
    ['state', '', 'This field is required.'],
    ['zip', '', 'This field is required.'],
    ['zip', '12a', 'Zip must contain only numbers'],
    ['zip', digits(4), 'Zip must be exactly 5 digits'],
    ['zip', digits(6), 'Zip must be exactly 5 digits'],
    ['primaryPhoneNumber', '', 'This field is required.'],
    ['primaryPhoneNumber', '555-0100', 'Phone number must contain only numeric characters'],
    ['primaryPhoneNumber', digits(15), OK],
    ['primaryPhoneNumber', digits(16), 'Phone number must not exceed 15 digits'],
    ['faxNumber', '', OK],
    ['faxNumber', 'fax', 'Fax must contain only numbers'],
    ['faxNumber', digits(10), OK],
    ['faxNumber', digits(11), 'Fax must be at most 10 digits'],
  ],
);

const person = { email: 'ada@example.com', firstName: 'Ada', lastName: 'Quill' };
const passwords = { password: PASSWORD, confirmPassword: PASSWORD };

rules('provider registration', providerRegistrationForm, { ...person, ...passwords, npi: '1' }, [
  ['email', '', 'This field is required'],
  ['firstName', '', 'This field is required'],
  ['middleName', '', OK],
  ['lastName', '', 'This field is required'],
  ['lastName', '李', OK],
  ['npi', '', 'National Provider Identifier is required'],
  ['npi', '12x', 'NPI must contain only numbers'],
  ['npi', digits(10), OK],
  ['npi', digits(11), 'NPI must be at most 10 digits'],
  ['password', '', 'Password is required'],
  ['password', 'short', WEAK],
  ['confirmPassword', '', 'Confirm password is required'],
  ['confirmPassword', 'x', 'The passwords must match.'],
]);

const PROFILE_PHONE = 'Phone number must contain only digits and not exceed 15 digits';
const PROFILE_NPI = 'NPI must contain only digits and not exceed 10 digits';

rules('provider profile', providerProfileForm, { ...person, npi: '1', specialties: ['Urology'] }, [
  ['firstName', '', 'First name is required'],
  ['firstName', letters(64), OK],
  ['firstName', letters(65), 'First name must not exceed 64 characters'],
  ['firstName', 'Zoë', 'First name must contain only ASCII printable characters'],
  ['middleName', '', OK],
  ['middleName', letters(65), 'Middle name must not exceed 64 characters'],
  ['middleName', 'Zoë', 'Middle name must contain only ASCII printable characters'],
  ['lastName', '', 'Last name is required'],
  ['lastName', "O'Grady", OK],
  ['lastName', letters(65), 'Last name must not exceed 64 characters'],
  ['lastName', 'Bélanger', 'Last name must contain only ASCII printable characters'],
  ['phoneNumber', '', OK],
  ['phoneNumber', digits(15), OK],
  ['phoneNumber', digits(16), PROFILE_PHONE],
  ['phoneNumber', '+1555', PROFILE_PHONE],
  ['npi', '', 'NPI is required'],
  ['npi', digits(10), OK],
  ['npi', digits(11), PROFILE_NPI],
  ['npi', '12x', PROFILE_NPI],
  ['specialties', [], 'Please select at least one specialty'],
]);

rules(
  'onboarding',
  onboardingForm,
  { licenseNumber: 'A12', practiceId: 'K7M', specialties: ['Urology'] },
  [
    ['licenseNumber', '', 'License number is required'],
    ['licenseNumber', 'A1', 'License number must be at least 3 characters'],
    ['practiceId', '', 'Practice ID is required'],
    ['practiceId', 'K7', 'Practice ID must be at least 3 characters'],
    ['specialties', undefined, 'Specialties are required'],
    ['specialties', [], 'Please select at least one specialty'],
  ],
);

rules(
  'patient registration',
  patientRegistrationForm,
  { ...person, ...passwords, birthDate: '1984-05-17' },
  [
    ['firstName', '', 'Name is required'],
    ['firstName', '--', 'Name is required'],
    ['firstName', letters(50), OK],
    ['firstName', letters(51), 'Name must be less than 50 characters'],
    ['lastName', "O'Grady", OK],
    ['lastName', 'Smith-Jones', OK],
    ['lastName', 'Bélanger', OK],
    ['lastName', '李', OK],
    ['lastName', 'R2D2', 'Name can only contain letters, spaces, apostrophes and hyphens'],
    ['birthDate', '', 'Date of birth is required'],
    ['birthDate', '2999-01-01', 'Date of birth cannot be in the future'],
    ['birthDate', '2023-02-29', 'Enter a real date, from 1900 on'],
  ],
);

rules(
  'invited staff',
  invitedStaffForm,
  {
    firstName: 'Ada',
    lastName: 'Byron',
    phoneNumber: '6085550110',
    password: PASSWORD,
    confirmPassword: PASSWORD,
  },
  [
    ['phoneNumber', '', 'Phone number is required'],
    ['phoneNumber', 'call me', 'Please enter a valid phone number'],
  ],
);

rules(
  "a patient's contact details",
  demographics,
  {
    ...person,
    middleName: null,
    birthDate: '1984-05-17',
    gender: null,
    genderOther: null,
    sex: null,
    phone: null,
    preferredName: null,
    pronouns: null,
  },
  [
    ['phone', '', OK],
    ['phone', '+1 (608) 555-0110', OK],
    ['phone', digits(16), OK],
    ['phone', digits(17), 'Please enter a valid phone number'],
    ['phone', '06085550110', 'Please enter a valid phone number'],
    ['phone', 'call me', 'Please enter a valid phone number'],
  ],
);

it('trims and lower-cases an email, but leaves a password as typed', () => {
  expect(
    loginForm.parse({ ...login, email: ' Alice@Example.com ', password: ' Pass ' }),
  ).toMatchObject({
    email: 'alice@example.com',
    password: ' Pass ',
  });
});

it('reports unequal passwords while other fields are still missing', () => {
  const { error } = providerRegistrationForm.safeParse({
    password: PASSWORD,
    confirmPassword: 'x',
  });
  expect(fieldErrorsOf(error?.issues ?? []).confirmPassword).toBe('The passwords must match.');
});

it('ticks only the password rules that are met', () => {
  const met = PASSWORD_RULES.filter(({ isMet }) => isMet('abc1'));
  expect(met.map(({ label }) => label)).toEqual(['One lowercase letter', 'One number']);
});

it('takes specialties from the list of twenty only', () => {
  const { error } = providerProfileForm.safeParse({ ...person, npi: '1', specialties: ['Magic'] });
  expect(error?.issues).toMatchObject([{ message: 'Please select at least one specialty' }]);
  expect(new Set(SPECIALTIES).size).toBe(20);
});
