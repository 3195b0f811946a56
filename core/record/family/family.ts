import * as z from 'zod/mini';
import { day, id, instant, maybeText } from '@core/contract/shapes';
import { GUARDIAN_AGE, PROXY_ROLES, PROXY_STATUSES } from '@core/people/proxy';
import { oneOf } from '@core/rules/choice';
import { email } from '@core/rules/email';
import { requiredLine } from '@core/rules/text';

export const proxy = z.object({
  id,
  role: oneOf(PROXY_ROLES),
  name: z.string(),
  email: z.string(),
  relation: z.string(),
  status: oneOf(PROXY_STATUSES),
  since: instant,
  grantedBy: maybeText,
  /** Granted by someone who may not view charts, and not yet confirmed by anyone who may. */
  isUnconfirmed: z.boolean(),
  /** For a guardian: the practice that named them, and the first day without access. */
  practiceName: maybeText,
  endsOn: z.nullable(day),
  /** It opens nothing for now, because the record is closed or partly withheld from that practice. */
  isPaused: z.boolean(),
});

export type Proxy = z.output<typeof proxy>;

export const personForm = z.object({
  name: requiredLine('Enter their name'),
  email: email(),
  relation: requiredLine('Say what they are to the patient, such as Mother'),
});

const AGE = `Enter an age from ${GUARDIAN_AGE.least} to ${GUARDIAN_AGE.most}`;

export const guardianAge = z
  .int(AGE)
  .check(z.gte(GUARDIAN_AGE.least, AGE), z.lte(GUARDIAN_AGE.most, AGE));

/** How long before a guardian's access ends both sides are told. */
export const FOREWARNING_DAYS = 30;

export const MOST_PROXIES = 10;
