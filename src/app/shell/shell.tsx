import { useEffect, useRef, type ReactNode } from 'react';
import { useLocation, useNavigationType } from 'react-router-dom';
import { Recoverable } from '@/components/ui/recoverable';
import { BillingBanner } from '@/features/billing/billing-banner';
import { DemoBanner } from '@/features/demo/demo-banner';
import { useSession } from '@/platform/session';
import { Sidebar } from './sidebar';
import { TopBar } from './top-bar';

export function Shell({ children }: { children: ReactNode }): ReactNode {
  const { pathname } = useLocation();
  const { context } = useSession();
  const navigation: string = useNavigationType();
  const main = useRef<HTMLElement>(null);
  const shown = useRef(pathname);

  // What a page load would do: start at the top, and let the keyboard start in the new content.
  useEffect(() => {
    if (shown.current === pathname) return;
    shown.current = pathname;
    if (navigation !== 'POP') window.scrollTo(0, 0);
    if (!main.current?.contains(document.activeElement))
      main.current?.focus({ preventScroll: true });
  }, [pathname, navigation]);

  return (
    <div className="flex min-h-dvh flex-col">
      <a
        href="#main"
        className="fixed top-2 left-2 z-50 rounded-lg bg-white p-3 link not-focus:sr-only"
      >
        Skip to the content
      </a>
      <DemoBanner />
      <div className="flex grow">
        <Sidebar />
        <div className="min-w-0 grow">
          <TopBar />
          <main
            id="main"
            ref={main}
            tabIndex={-1}
            className="mx-auto max-w-7xl p-4 pb-12 md:px-8 md:pt-6 print:p-0"
          >
            {context.kind === 'staff' && <BillingBanner />}
            <Recoverable>{children}</Recoverable>
          </main>
        </div>
      </div>
    </div>
  );
}
