import { Bell as BellIcon } from 'lucide-react';
import { Popover } from 'radix-ui';
import { useState, type ReactNode } from 'react';
import { countUnreadNotifications } from '@core/account/notifications/use-cases';
import { buttonClass } from '@/components/ui/button';
import { shortCount } from '@/components/ui/menu-count';
import { useRead } from '@/hooks/use-cases';
import { NotificationPanel } from './notification-panel';

const POLL_MS = 30_000;

export function Bell(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const unread = useRead(countUnreadNotifications, {}, { refreshEveryMs: POLL_MS });
  const count = unread.data?.count ?? 0;
  const badge = shortCount(count);

  function toggle(open: boolean): void {
    setOpen(open);
    // The list is read as it opens, and the badge must agree with it.
    if (open) void unread.refetch();
  }
  return (
    <Popover.Root open={isOpen} onOpenChange={toggle}>
      <Popover.Trigger
        aria-label={count > 0 ? `Notifications, ${badge} unread` : 'Notifications'}
        className={buttonClass({ variant: 'quiet', size: 'icon' })}
      >
        <BellIcon size={20} aria-hidden />
        {count > 0 && (
          <span className="absolute top-0.5 left-5 min-w-4 rounded-full bg-danger px-1 text-center text-[11px] leading-4 text-white">
            {badge}
          </span>
        )}
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          aria-label="Notifications"
          align="end"
          sideOffset={4}
          collisionPadding={8}
          className="z-50 max-h-(--radix-popover-content-available-height) w-104 max-w-[calc(100vw-1rem)] overflow-y-auto card shadow-lg"
        >
          <NotificationPanel hasUnread={count > 0} onLeave={() => setOpen(false)} />
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
