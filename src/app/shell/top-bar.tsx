import { Menu, Settings } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button, ButtonLink } from '@/components/ui/button';
import { cn } from '@/components/ui/class-names';
import { useDocumentTitle } from '@/components/ui/document-title';
import { Tooltip } from '@/components/ui/tooltip';
import { Bell } from '@/features/account/notifications/bell';
import { useSession } from '@/hooks/session';
import { PaletteButton } from '../palette/palette-button';
import { ConnectionNotice } from './connection-notice';
import { useSectionTitle } from './navigation';
import { PersonSwitcher, useWhom } from './person-switcher';
import { Drawer } from './sidebar';
import { UserMenu } from './user-menu';

export function TopBar(): ReactNode {
  const { context } = useSession();
  const [title, whom] = [useSectionTitle(), useWhom()];
  const [isDrawerOpen, setDrawerOpen] = useState(false);
  useDocumentTitle(whom ? `${title}, for ${whom}` : title);
  return (
    <header className="sticky top-0 z-30 flex h-14 items-center gap-1 border-b bg-white px-2 md:pr-6 md:pl-8 print:hidden">
      <Drawer isOpen={isDrawerOpen} setOpen={setDrawerOpen}>
        <Button variant="quiet" size="icon" aria-label="Open the menu" className="md:hidden">
          <Menu size={20} aria-hidden />
        </Button>
      </Drawer>
      <div className="flex min-w-0 grow items-center gap-3">
        <p className={cn('truncate text-base font-medium', whom && 'shrink-0 max-sm:sr-only')}>
          {title}{' '}
          {context.kind === 'staff' && (
            <span className="ml-2 text-sm font-normal text-muted max-sm:hidden">
              {context.practice.name}
            </span>
          )}
        </p>
        {whom && <PersonSwitcher whom={whom} />}
      </div>
      <PaletteButton />
      <Bell />
      <Tooltip label="Settings">
        <ButtonLink
          to="/settings"
          variant="quiet"
          size="icon"
          aria-label="Settings"
          className="max-sm:hidden"
        >
          <Settings size={20} aria-hidden />
        </ButtonLink>
      </Tooltip>
      <UserMenu />
      <ConnectionNotice />
    </header>
  );
}
