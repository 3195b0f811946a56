import * as z from 'zod/mini';
import { blankable, requiredText } from './text';

const nameChecks = [
  z.maxLength(50, 'Name must be less than 50 characters'),
  // Real names break "letters and spaces": O'Grady, Smith-Jones, St. John, Persian's joiners.
  z.regex(
    /^[\p{L}\p{M}\p{Cf} '’ʼ.,·・-]*$/u,
    'Name can only contain letters, spaces, apostrophes and hyphens',
  ),
];

export const patientName = requiredText('Name is required').check(
  ...nameChecks,
  z.regex(/\p{L}/u, 'Name is required'),
);

export const optionalPatientName = blankable(...nameChecks);

export function withoutPhonePunctuation(text: string): string {
  return text.replace(/[\s().\p{Pd}\p{Cf}/]/gu, '');
}

const phoneChecks = [
  z.overwrite(withoutPhonePunctuation),
  z.regex(/^(\+?[1-9]\d{0,15})?$/, 'Please enter a valid phone number'),
];

export const optionalPhone = blankable(...phoneChecks);

export const requiredPhone = z
  .string('Phone number is required')
  .check(...phoneChecks, z.minLength(1, 'Phone number is required'));
