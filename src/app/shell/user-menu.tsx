import { ArrowLeftRight, ChevronDown, LogOut, Settings, User } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { Avatar } from '@/components/ui/avatar';
import { Menu, MenuItem, MenuLabel, MenuSeparator } from '@/components/ui/menu';
import { useSession } from '@/hooks/session';
import { useSwitchContext } from '@/hooks/switch-context';
import { LogoutDialog } from './logout-dialog';
import { describeContext } from './navigation';

export function UserMenu(): ReactNode {
  const { user, context, otherContexts } = useSession();
  const [navigate, switchTo] = [useNavigate(), useSwitchContext()];
  const [isConfirming, setConfirming] = useState(false);
  const trigger = (
    <button
      type="button"
      className="flex min-h-10 min-w-0 items-center gap-2 rounded-lg px-1.5 hover:bg-canvas"
    >
      <Avatar name={user.displayName} pictureUrl={user.photoURL} />
      <span className="max-w-48 truncate font-medium max-sm:sr-only">{user.displayName}</span>
      <span className="sr-only">: account menu</span>
      <ChevronDown size={16} className="shrink-0 text-muted max-sm:hidden" aria-hidden />
    </button>
  );
  return (
    <>
      <Menu trigger={trigger}>
        <MenuLabel>
          <span className="block text-sm font-medium text-ink">{user.displayName}</span>
          {describeContext(context)}
        </MenuLabel>
        <MenuSeparator />
        {otherContexts.map((other) => (
          <MenuItem key={other.id} icon={ArrowLeftRight} onSelect={() => void switchTo(other.id)}>
            Switch to {describeContext(other)}
          </MenuItem>
        ))}
        <MenuItem icon={User} onSelect={() => void navigate('/profile')}>
          Profile
        </MenuItem>
        <MenuItem icon={Settings} onSelect={() => void navigate('/settings')}>
          Settings
        </MenuItem>
        <MenuSeparator />
        <MenuItem icon={LogOut} onSelect={() => setConfirming(true)}>
          Logout
        </MenuItem>
      </Menu>
      {isConfirming && <LogoutDialog onClose={() => setConfirming(false)} />}
    </>
  );
}
