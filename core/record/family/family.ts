import * as z from 'zod/mini';
import { day, id, instant, maybeText } from '@core/contract/shapes';
import { PROXY_ROLES, PROXY_STATUSES } from '@core/people/proxy';
import { oneOf } from '@core/rules/choice';

export const proxy = z.object({
  id,
  role: oneOf(PROXY_ROLES),
  name: z.string(),
  email: z.string(),
  relation: z.string(),
  status: oneOf(PROXY_STATUSES),
  since: instant,
  grantedBy: maybeText,
  /** For a guardian: the practice that named them, and the first day without access. */
  practiceName: maybeText,
  endsOn: z.nullable(day),
  /** It opens nothing for now, because the record is closed or partly withheld from that practice. */
  isPaused: z.boolean(),
});

export type Proxy = z.output<typeof proxy>;
