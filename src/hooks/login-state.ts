import { useLocation } from 'react-router-dom';
import * as z from 'zod/mini';

// A path on this origin. To a browser, `//host` and `/\host` are other sites.
const ownPath = z.string().check(z.regex(/^\/(?![/\\])/));

const loginState = z.catch(
  z.partial(
    z.object({
      from: ownPath,
      contextId: z.string(),
      reason: z.string(),
      email: z.string(),
      oobCode: z.string(),
    }),
  ),
  {},
);

/** What the account screens hand to each other as navigation state. */
export type LoginState = z.output<typeof loginState>;

export function useLoginState(): LoginState {
  return loginState.parse(useLocation().state);
}
