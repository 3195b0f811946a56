import { Eye, ScrollText } from 'lucide-react';
import { staffWith, thePatient } from '@/components/slices/audience';
import { lazyScreen } from '@/components/slices/lazy-screen';
import type { Slice } from '@/components/slices/slice';

const AuditLogPage = lazyScreen(async () => (await import('./audit-log-page')).AuditLogPage);
const RecordOpeningsPage = lazyScreen(
  async () => (await import('./record-openings-page')).RecordOpeningsPage,
);

export const auditSlice: Slice = {
  screens: [
    { path: 'audit-log', element: <AuditLogPage />, shownTo: staffWith('view-audit-log') },
    { path: 'who-opened', element: <RecordOpeningsPage />, shownTo: thePatient },
  ],
  settings: [
    {
      to: '/audit-log',
      label: 'Audit log',
      detail: 'Who opened or changed what, and when',
      icon: ScrollText,
      under: 'data',
      shownTo: staffWith('view-audit-log'),
      order: 20,
    },
    {
      to: '/who-opened',
      label: 'Who opened the record',
      detail: 'Each time that someone looked at it or changed it',
      icon: Eye,
      under: 'sharing',
      shownTo: thePatient,
      order: 30,
    },
  ],
};
