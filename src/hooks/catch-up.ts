import { QueryClientContext } from '@tanstack/react-query';
import { use, useEffect, useEffectEvent } from 'react';
import { mayBeSaved, outdatesScreen } from '@core/client/errors';
import { leaveTries } from '@core/client/use-case';
import { ResolveContext } from './use-cases';

/** For a form or a question that is left after such a failure. Any sooner, and the read could take it away. */
export function useCatchUpOnLeaving(error: unknown): void {
  const [client, resolve] = [use(QueryClientContext), use(ResolveContext)];
  const leave = useEffectEvent(() => {
    if (outdatesScreen(error)) void client?.invalidateQueries();
    // The page now shows what became of it.
    if (mayBeSaved(error)) resolve(leaveTries)();
  });
  useEffect(() => () => leave(), []);
}
