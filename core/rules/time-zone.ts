import * as z from 'zod/mini';
import { isTimeZone } from '../time/time-zone';

const MESSAGE = 'Enter a time zone such as America/Chicago';

// Intl also takes names such as "PST" and "SystemV/PST8", which calendar arithmetic does not.
const IANA_NAME = /^(UTC|GMT|(?!SystemV)[a-z]+\/.+)$/i;

export const timeZone = z
  .string(MESSAGE)
  .check(z.refine((name) => IANA_NAME.test(name) && isTimeZone(name), MESSAGE));
