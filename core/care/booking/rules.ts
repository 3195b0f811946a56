import * as z from 'zod/mini';
import { oneOf } from '@core/rules/choice';
import { birthDate } from '@core/rules/date';
import { email } from '@core/rules/email';
import { patientName, requiredPhone } from '@core/rules/person';

export const HOLD_MINUTES = 15;
export const MOST_PEOPLE = 4;

const ADDRESS = 'Use 3 to 40 letters, digits and hyphens, such as juniper-hill';

/** The last part of the page's URL. */
export const bookingAddress = z
  .string(ADDRESS)
  .check(z.trim(), z.toLowerCase(), z.regex(/^[a-z\d][a-z\d-]{1,38}[a-z\d]$/, ADDRESS));

export const RELATIONS = { parent: 'Parent', guardian: 'Legal guardian' } as const;

export const person = z.object({ firstName: patientName, lastName: patientName, birthDate });

export const guardian = z.object({
  firstName: patientName,
  lastName: patientName,
  relation: oneOf(RELATIONS),
});

export const contact = z.object({ email: email(), phone: requiredPhone });

export const detailsForm = z.extend(contact, {
  guardian: z.nullable(guardian),
  visits: z.array(person),
});

export type Details = z.output<typeof detailsForm>;

/** What a visitor typed for one visit. It is kept only while the time is held. */
export interface Applicant extends z.output<typeof person>, z.output<typeof contact> {
  /** Null for someone who books for themselves. */
  guardian: z.output<typeof guardian> | null;
}
