import { createStore, Provider } from 'jotai';
import { Suspense, type ComponentType, type ReactNode } from 'react';
import { reasonForSignOut } from '@core/client/errors';
import { CrashBoundary } from '@/components/ui/crash-boundary';
import { PageSpinner } from '@/components/ui/spinner';
import { loseSessionAtom, signOutReasonAtom } from '@/hooks/session';
import { ResolveContext } from '@/hooks/use-cases';
import { bindDirectly, createPorts, type Adapters } from './ports';
import { PublicRoutes } from './routes/public-routes';
import { SessionBoundary } from './session-boundary';
import { Toasts } from './toasts';

/** The whole app on the given adapters. It expects a router around it. */
export function createApp(adapters: Adapters): ComponentType {
  const store = createStore();
  const ports = createPorts(adapters, (error) => {
    console.warn(`Signed out: the server answered ${error.status}.`);
    store.set(signOutReasonAtom, reasonForSignOut(error));
    store.set(loseSessionAtom);
  });
  const resolve = bindDirectly(ports);

  return function App(): ReactNode {
    return (
      <Provider store={store}>
        <ResolveContext value={resolve}>
          <CrashBoundary>
            <SessionBoundary ports={ports}>
              <Suspense fallback={<PageSpinner />}>
                <PublicRoutes />
              </Suspense>
            </SessionBoundary>
          </CrashBoundary>
          <Toasts />
        </ResolveContext>
      </Provider>
    );
  };
}
