import { useLocation } from 'react-router-dom';
import type { ActingFor, Context } from '@core/account/sessions/session';
import { useDeclared } from '@/components/slices/slices';

/** The menu entry that the open address lies under, or else its screen's own title. */
export function useSectionTitle(): string {
  const { pathname } = useLocation();
  const screens = [...useDeclared('screens'), ...useDeclared('recordScreens')];
  const titles = [
    ...useDeclared('menu').map(({ to, label }) => [to, label]),
    ...screens.flatMap(({ path, title }) => (title ? [[`/${path.replace('/*', '')}`, title]] : [])),
  ];
  return (
    titles.find(([to]) => pathname === to || pathname.startsWith(`${to}/`))?.[1] ?? 'Throughline'
  );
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
