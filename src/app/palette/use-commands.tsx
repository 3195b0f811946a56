import { ArrowLeftRight, KeyRound, LayoutDashboard, LogOut } from 'lucide-react';
import { useMatch } from 'react-router-dom';
import * as z from 'zod/mini';
import { getPatientDetail } from '@core/chart/patients/use-cases';
import { fullName } from '@core/people/name';
import { isCopy } from '@/components/clinical/record-scope';
import type { ChartAction, NamedPatient, Opened } from '@/components/slices/slice';
import { useDeclared } from '@/components/slices/slices';
import { TO_CHANGE_PASSWORD } from '@/features/account/profile/password-link';
import { useRight, useSession } from '@/hooks/session';
import { useSwitchContext } from '@/hooks/switch-context';
import { useRead } from '@/hooks/use-cases';
import { LogoutDialog } from '../shell/logout-dialog';
import { describeContext } from '../shell/navigation';
import { useRecordTabs } from '../shell/record-tabs';
import type { Command } from './command';

export interface Outcomes {
  onOpen: (opened: Opened) => void;
  /** For an action that still needs its patient. */
  onAsk: (action: ChartAction) => void;
}

function useOpenChart(): (NamedPatient & { isCopy: boolean }) | undefined {
  const patientId = useMatch('/patients/:patientId/*')?.params.patientId ?? '';
  const enabled = useRight('view-patients') && z.guid().safeParse(patientId).success;
  const { data } = useRead(getPatientDetail, { patientId }, { enabled });
  return enabled && data
    ? { id: patientId, name: fullName(data), isCopy: isCopy(data) }
    : undefined;
}

function usePages(chart: NamedPatient | undefined, onOpen: Outcomes['onOpen']): Command[] {
  const isPatient = useSession().context.kind === 'patient';
  const base = chart ? `/patients/${chart.id}` : '';
  const tabs = useRecordTabs(base);
  const summary = { to: base, label: 'Summary', icon: LayoutDashboard, detail: chart?.name };
  const parts = tabs.flatMap((tab) =>
    tab.parts.map(({ to, label, keywords = '' }) => ({
      to,
      label,
      icon: tab.icon,
      detail: chart?.name,
      keywords: `${tab.label} ${keywords}`,
    })),
  );
  const settings = useDeclared('settings').map((setting) => ({
    ...setting,
    detail: 'Settings',
    keywords: `settings ${setting.detail}`,
  }));
  return [
    ...(chart ? [summary, ...parts] : []),
    ...useDeclared('menu'),
    ...(isPatient ? parts : []),
    ...useDeclared('destinations'),
    ...settings,
    { ...TO_CHANGE_PASSWORD, icon: KeyRound, detail: 'Settings' },
  ].map((page) => ({ ...page, run: () => onOpen(page.to) }));
}

function useActions(chart: NamedPatient | undefined, { onOpen, onAsk }: Outcomes): Command[] {
  const [actions, chartActions] = [useDeclared('actions'), useDeclared('chartActions')];
  const seesPatients = useRight('view-patients');
  const plain = actions.map((action) => ({ ...action, run: () => onOpen(action.opens) }));
  if (chart) {
    const forChart = chartActions.map((action) => ({
      ...action,
      detail: `For ${chart.name}`,
      run: () => onOpen(action.opens(chart)),
    }));
    return [...forChart, ...plain];
  }
  const asking = chartActions
    .filter(({ label }) => seesPatients && !actions.some((action) => action.label === label))
    .map((action) => ({ ...action, detail: 'Choose a patient', run: () => onAsk(action) }));
  return [...plain, ...asking];
}

/** Every page and action that this person has, with those of the open chart first. */
export function useCommands(outcomes: Outcomes): Command[] {
  const { onOpen } = outcomes;
  const [chart, { otherContexts }, switchTo] = [useOpenChart(), useSession(), useSwitchContext()];
  return [
    ...usePages(chart, onOpen),
    ...useActions(chart?.isCopy ? undefined : chart, outcomes),
    ...otherContexts.map((other) => ({
      label: `Switch to ${describeContext(other)}`,
      icon: ArrowLeftRight,
      run: () => void switchTo(other.id),
    })),
    {
      label: 'Logout',
      icon: LogOut,
      keywords: 'log out sign out',
      run: () => onOpen((onClose) => <LogoutDialog onClose={onClose} />),
    },
  ];
}
