import { QueryClientProvider } from '@tanstack/react-query';
import { useEffect, type ComponentType, type ReactNode } from 'react';
import { Route, Routes, useLocation } from 'react-router-dom';
import type { Ports } from '@core/client/use-case';
import { CrashBoundary } from '@/components/ui/crash-boundary';
import { PageSpinner } from '@/components/ui/spinner';
import { BookingPage } from '@/features/care/booking/public/booking-page';
import { LinkPage } from '@/features/care/booking/public/link-page';
import { DemoBanner } from '@/features/operator/demo/demo-banner';
import { useInstallationRead } from '@/hooks/installation';
import { ResolveContext, type Resolve } from '@/hooks/use-cases';
import { createQueryClient } from '../query-client';

/** A link to anywhere else is the app's, which the server sends for that address. */
function LeaveForApp(): ReactNode {
  const { pathname } = useLocation();
  useEffect(() => location.replace(pathname.startsWith('/book') ? '/' : pathname), [pathname]);
  return <PageSpinner />;
}

function Screens(): ReactNode {
  // The demo's banner would otherwise push the page down as it arrives.
  if (!useInstallationRead().isFetched) return <PageSpinner />;
  return (
    <>
      <DemoBanner />
      <main className="px-3 py-6 sm:py-14">
        <Routes>
          <Route path="book/my/visit" element={<LinkPage />} />
          <Route path="book/:address" element={<BookingPage />} />
          <Route path="*" element={<LeaveForApp />} />
        </Routes>
      </main>
    </>
  );
}

/** The pages for people with no login. They leave out the container and the session, to stay small. */
export function createBookingApp(ports: Ports): ComponentType {
  const client = createQueryClient();
  const resolve: Resolve = (bind) => bind(ports);
  return function BookingApp(): ReactNode {
    return (
      <ResolveContext value={resolve}>
        <QueryClientProvider client={client}>
          <CrashBoundary>
            <Screens />
          </CrashBoundary>
        </QueryClientProvider>
      </ResolveContext>
    );
  };
}
