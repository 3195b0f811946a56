import { QueryClientProvider } from '@tanstack/react-query';
import { useAtomValue, useSetAtom } from 'jotai';
import { useEffect, useState, type ReactNode } from 'react';
import { withinContext } from '@core/account/sessions/api-client';
import { watchSession } from '@core/account/sessions/use-cases';
import type { Ports } from '@core/client/use-case';
import { authAtom, useRefreshSession } from '@/hooks/session';
import { ResolveContext, useUseCase } from '@/hooks/use-cases';
import { bindDirectly, PortsContext } from './ports';
import { createQueryClient } from './query-client';
import { useUnsentWarning } from './unsent-warning';

interface BoundaryProps {
  ports: Ports;
  children: ReactNode;
}

function Cache({ ports, contextId, children }: BoundaryProps & { contextId?: string }): ReactNode {
  const [client] = useState(createQueryClient);
  const [own] = useState(() =>
    contextId ? { ...ports, api: withinContext(ports.api, ports.tokens, contextId) } : ports,
  );
  const [resolve] = useState(() => bindDirectly(own));
  return (
    <PortsContext value={own}>
      <ResolveContext value={resolve}>
        <QueryClientProvider client={client}>{children}</QueryClientProvider>
      </ResolveContext>
    </PortsContext>
  );
}

/** Each session gets a new cache and new screens, so nothing of the previous one can be shown. */
export function SessionBoundary({ ports, children }: BoundaryProps): ReactNode {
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
    <Cache key={session?.sessionId ?? 'nobody'} ports={ports} contextId={session?.context.id}>
      {children}
    </Cache>
  );
}
