import { useLocation } from 'react-router-dom';
import type { ActingFor, Context } from '@core/account/sessions/session';
import type { MenuEntry } from '@/components/slices/slice';
import { useDeclared } from '@/components/slices/slices';
import { TO_SETTINGS } from '@/components/ui/page';
import { useSession } from '@/hooks/session';
import { closestTo, useRecordTabs } from './record-tabs';

type ShownEntry = Omit<MenuEntry, 'shownTo'> & { isOpen: boolean };

/** The main menu. A patient's also holds the groups of their record. */
export function useMenu(): ShownEntry[] {
  const [{ pathname }, { context }, tabs] = [useLocation(), useSession(), useRecordTabs()];
  const entries = [...useDeclared('menu'), ...(context.kind === 'patient' ? tabs : [])];
  const settings = useDeclared('settings');
  const open = closestTo(pathname, [
    ...entries.flatMap((entry) =>
      ('parts' in entry ? entry.parts : [entry]).map(({ to }) => ({ to, under: entry.to })),
    ),
    ...settings.map(({ to }) => ({ to, under: TO_SETTINGS.to })),
  ]);
  return entries
    .map((entry) => ({ ...entry, isOpen: entry.to === open?.under }))
    .sort((a, b) => a.order - b.order);
}

/** The menu entry that the open address lies under, or else its screen's own title. */
export function useSectionTitle(): string {
  const titled = [...useDeclared('screens'), ...useDeclared('recordScreens')].flatMap(
    ({ path, title }) => (title ? [{ to: `/${path.replace('/*', '')}`, title }] : []),
  );
  const screen = closestTo(useLocation().pathname, titled);
  return useMenu().find(({ isOpen }) => isOpen)?.label ?? screen?.title ?? 'Throughline';
}

function describeProxy({ patientName, role, practiceName }: ActingFor): string {
  return `${patientName}, as ${role}${practiceName ? ` at ${practiceName}` : ''}`;
}

export function describeContext(context: Context): string {
  switch (context.kind) {
    case 'staff':
      return `${context.role}, ${context.practice.name}`;
    case 'patient':
      return context.proxy ? describeProxy(context.proxy) : 'My health record';
    case 'operator':
      return 'Platform operator';
    case 'provider':
      return 'Provider';
  }
}
