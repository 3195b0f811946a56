import { ArrowLeftRight, ChevronDown, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { actingFor } from '@core/account/sessions/session';
import { formatDate } from '@core/time/format';
import { cn } from '@/components/ui/class-names';
import { Menu, MenuItem, MenuLabel, MenuSeparator } from '@/components/ui/menu';
import { useSession } from '@/hooks/session';
import { useSwitchContext } from '@/hooks/switch-context';
import { describeContext } from './navigation';

/** Whose record is open, where a login has more than its own. Null for everyone else. */
export function useWhom(): string | null {
  const { context, otherContexts } = useSession();
  if (context.kind !== 'patient') return null;
  return context.proxy?.patientName ?? (otherContexts.some(actingFor) ? 'yourself' : null);
}

export function PersonSwitcher({ whom }: { whom: string }): ReactNode {
  const [{ context, otherContexts }, switchTo, navigate] = [
    useSession(),
    useSwitchContext(),
    useNavigate(),
  ];
  const proxy = actingFor(context);
  const trigger = (
    <button
      type="button"
      className={cn(
        'flex min-h-9 min-w-0 items-center gap-1 rounded-full pr-2 pl-3 font-medium',
        proxy ? 'bg-navy text-white' : 'bg-navy-soft text-navy',
      )}
    >
      <span className="truncate">For {whom}</span>
      <span className="sr-only">: switch to someone else</span>
      <ChevronDown size={16} className="shrink-0" aria-hidden />
    </button>
  );
  return (
    <Menu trigger={trigger}>
      <MenuLabel>
        <span className="block text-sm font-medium text-ink">{describeContext(context)}</span>
        {proxy && `Born ${formatDate(proxy.birthDate)}`}
      </MenuLabel>
      <MenuSeparator />
      {otherContexts
        .filter(({ kind }) => kind === 'patient')
        .map((other) => (
          <MenuItem key={other.id} icon={ArrowLeftRight} onSelect={() => void switchTo(other.id)}>
            {describeContext(other)}
          </MenuItem>
        ))}
      <MenuItem icon={Users} onSelect={() => void navigate('/family')}>
        Family and carers
      </MenuItem>
    </Menu>
  );
}
