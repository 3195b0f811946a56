import { atom, useAtom } from 'jotai';
import { PanelLeftClose, PanelLeftOpen, X } from 'lucide-react';
import { Dialog } from 'radix-ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { buttonClass } from '@/components/ui/button';
import { cn } from '@/components/ui/class-names';
import { Logo } from '@/components/ui/logo';
import { TO_SETTINGS } from '@/components/ui/page';
import { Tooltip } from '@/components/ui/tooltip';
import { useMenu } from './navigation';
import { keepFocusOnPage } from './use-page-focus';

const collapsedAtom = atom(false);

const ITEM =
  'flex min-h-11 w-full items-center gap-3 rounded-lg px-3 font-medium text-muted hover:bg-canvas hover:text-ink aria-[current]:bg-navy-soft aria-[current]:text-navy md:min-h-10';

function Links({
  iconsOnly = false,
  onNavigate,
}: {
  iconsOnly?: boolean;
  onNavigate?: () => void;
}): ReactNode {
  return (
    <ul className="grow space-y-1 overflow-y-auto p-2">
      {useMenu().map(({ to, label, icon: Icon, badge, isOpen }) => {
        const link = (
          <Link
            to={to}
            aria-current={isOpen ? 'page' : undefined}
            onClick={onNavigate}
            className={ITEM}
          >
            <Icon size={20} className="shrink-0" aria-hidden />
            <span className={cn(iconsOnly && 'sr-only')}>{label}</span>
            {!iconsOnly && badge}
          </Link>
        );
        return (
          <li key={to} className={cn(to === TO_SETTINGS.to && 'mt-2 border-t pt-2')}>
            {iconsOnly ? (
              <Tooltip label={label} side="right">
                {link}
              </Tooltip>
            ) : (
              link
            )}
          </li>
        );
      })}
    </ul>
  );
}

export function Sidebar(): ReactNode {
  const [isCollapsed, setCollapsed] = useAtom(collapsedAtom);
  const Icon = isCollapsed ? PanelLeftOpen : PanelLeftClose;
  return (
    <nav
      aria-label="Main"
      className={cn(
        'shrink-0 border-r bg-white max-md:hidden print:hidden',
        isCollapsed ? 'w-[61px]' : 'w-60',
      )}
    >
      <div className="sticky top-0 flex h-[calc(100dvh-2rem)] flex-col">
        <div className="flex h-14 shrink-0 items-center px-3.5">
          <Logo markOnly={isCollapsed} />
        </div>
        <Links iconsOnly={isCollapsed} />
        <div className="p-2">
          <button
            type="button"
            aria-expanded={!isCollapsed}
            onClick={() => setCollapsed(!isCollapsed)}
            className={ITEM}
          >
            <Icon size={20} className="shrink-0" aria-hidden />
            <span className={cn(isCollapsed && 'sr-only')}>
              {isCollapsed ? 'Expand sidebar' : 'Collapse sidebar'}
            </span>
          </button>
        </div>
      </div>
    </nav>
  );
}

/** The sidebar on a narrow screen. `children` is the button that opens it. */
export function Drawer({
  isOpen,
  setOpen,
  children,
}: {
  isOpen: boolean;
  setOpen: (open: boolean) => void;
  children: ReactNode;
}): ReactNode {
  return (
    <Dialog.Root open={isOpen} onOpenChange={setOpen}>
      <Dialog.Trigger asChild>{children}</Dialog.Trigger>
      <Dialog.Portal>
        <Dialog.Overlay className="fixed inset-0 z-40 bg-ink/40" />
        <Dialog.Content
          onCloseAutoFocus={keepFocusOnPage}
          aria-describedby={undefined}
          className="fixed inset-y-0 left-0 z-40 flex w-72 flex-col bg-white shadow-xl"
        >
          <div className="flex h-14 items-center justify-between pr-2 pl-3.5">
            <Dialog.Title className="flex">
              <Logo />
            </Dialog.Title>
            <Dialog.Close
              aria-label="Close the menu"
              className={buttonClass({ variant: 'quiet', size: 'icon' })}
            >
              <X size={20} aria-hidden />
            </Dialog.Close>
          </div>
          <nav aria-label="Main" className="overflow-y-auto">
            <Links onNavigate={() => setOpen(false)} />
          </nav>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
