import { actingFor } from '@core/account/sessions/session';
import { useSession } from './session';

/** Whether a guardian or carer is reading, to whom "your record" would name the wrong person. */
export function useIsForAnother(): boolean {
  return Boolean(actingFor(useSession().context));
}
