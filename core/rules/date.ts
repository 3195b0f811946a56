import * as z from 'zod/mini';
import { isCalendarDate, isInFuture } from '../time/calendar-date';
import { blankable, requiredText } from './text';

const realDate = z.refine<string>(
  (text) => text === '' || (isCalendarDate(text) && text >= '1900-01-01'),
  'Enter a real date, from 1900 on',
);

export function notInFuture(message: string): z.core.$ZodCheck<string> {
  return z.refine<string>((text) => !isCalendarDate(text) || !isInFuture(text), message);
}

const documented = z.meta({ format: 'date' });

export function requiredDate(message: string): z.ZodMiniString<string> {
  return requiredText(message).check(realDate, documented);
}

export function optionalDate(...checks: z.core.$ZodCheck<string>[]): ReturnType<typeof blankable> {
  return blankable(realDate, documented, ...checks);
}

export const birthDate = requiredDate('Date of birth is required').check(
  notInFuture('Date of birth cannot be in the future'),
);
