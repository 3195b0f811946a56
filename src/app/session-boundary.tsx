import { QueryClientProvider } from '@tanstack/react-query';
import { useAtomValue, useSetAtom } from 'jotai';
import { use, useEffect, useState, type ReactNode } from 'react';
import { watchSession } from '@core/account/sessions/use-cases';
import { authAtom, useRefreshSession } from '@/hooks/session';
import { ResolveContext, useUseCase, type Resolve } from '@/hooks/use-cases';
import { createQueryClient } from './query-client';
import { useUnsentWarning } from './unsent-warning';

function Cache({ contextId, children }: { contextId?: string; children: ReactNode }): ReactNode {
  const [client] = useState(createQueryClient);
  const outer = use(ResolveContext);
  const [resolve] = useState((): Resolve => (useCase) => outer(useCase, contextId));
  return (
    <ResolveContext value={resolve}>
      <QueryClientProvider client={client}>{children}</QueryClientProvider>
    </ResolveContext>
  );
}

/** Each session gets a new cache and new screens, so nothing of the previous one can be shown. */
export function SessionBoundary({ children }: { children: ReactNode }): ReactNode {
  const auth = useAtomValue(authAtom);
  const setAuth = useSetAtom(authAtom);
  const refresh = useRefreshSession();
  const watch = useUseCase(watchSession);
  useUnsentWarning();

  useEffect(() => {
    void refresh();
    // Rights may have changed while the tab was in the background.
    const onVisible = (): void => void (document.hidden || refresh());
    document.addEventListener('visibilitychange', onVisible);
    const stopWatching = watch(() => {
      setAuth({ status: 'loading' });
      void refresh();
    });
    return () => {
      document.removeEventListener('visibilitychange', onVisible);
      stopWatching();
    };
  }, [refresh, setAuth, watch]);

  const session = auth.status === 'signed-in' ? auth.session : null;
  return (
    <Cache key={session?.sessionId ?? 'nobody'} contextId={session?.context.id}>
      {children}
    </Cache>
  );
}
