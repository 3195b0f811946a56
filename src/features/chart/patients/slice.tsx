import { MailPlus, Printer, UserPlus, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { ExportCard } from '@/components/clinical/export-card';
import { anyStaff, chartReaders, staffWith } from '@/components/slices/audience';
import { lazyScreen } from '@/components/slices/lazy-screen';
import type { Slice } from '@/components/slices/slice';
import { ButtonLink } from '@/components/ui/button';
import { useRecord } from '@/hooks/record';
import { ArchivedNotice } from './archive-controls';
import { ContactCard } from './contact-card';
import { InvitationNotice } from './invitation-notice';
import { SharingNotice } from './sharing-notice';
import { UnconfirmedAddressNotice } from './unconfirmed-address';
import { WaitingInvitationsPart } from './waiting-invitations-part';

const PatientListPage = lazyScreen(
  async () => (await import('./patient-list-page')).PatientListPage,
);
const NewPatientPage = lazyScreen(async () => (await import('./new-patient-page')).NewPatientPage);
const InviteManyPage = lazyScreen(async () => (await import('./invite-many-page')).InviteManyPage);

function ChartExportCard(): ReactNode {
  return <ExportCard patientId={useRecord().patientId} isOwn={false} />;
}

function PrintLink(): ReactNode {
  return (
    <ButtonLink to={useRecord().pathTo('/print')} variant="secondary">
      Print a summary
    </ButtonLink>
  );
}

export const patientsSlice: Slice = {
  screens: [
    { path: 'patients', element: <PatientListPage />, shownTo: staffWith('view-patients') },
    { path: 'patients/new', element: <NewPatientPage />, shownTo: staffWith('edit-patients') },
    { path: 'patients/invite', element: <InviteManyPage />, shownTo: staffWith('edit-patients') },
  ],
  menu: [
    {
      to: '/patients',
      label: 'Patients',
      icon: Users,
      shownTo: staffWith('view-patients'),
      order: 20,
    },
  ],
  actions: [
    {
      label: 'Add a patient',
      icon: UserPlus,
      shownTo: staffWith('edit-patients'),
      opens: '/patients/new',
      keywords: 'new',
    },
    {
      label: 'Invite patients',
      icon: MailPlus,
      shownTo: staffWith('edit-patients'),
      opens: '/patients/invite',
    },
  ],
  chartActions: [
    {
      label: 'Print a summary',
      icon: Printer,
      shownTo: staffWith('view-charts'),
      opens: ({ id }) => `/patients/${id}/print`,
    },
  ],
  cards: [
    { element: <WaitingInvitationsPart />, shownTo: staffWith('view-charts'), at: { inbox: 50 } },
    { element: <SharingNotice />, shownTo: anyStaff, at: { 'summary-top': 10 } },
    { element: <ArchivedNotice />, shownTo: anyStaff, at: { 'summary-top': 20 } },
    { element: <UnconfirmedAddressNotice />, shownTo: chartReaders, at: { 'summary-top': 25 } },
    { element: <InvitationNotice />, shownTo: anyStaff, at: { 'summary-top': 30 } },
    { element: <ContactCard />, shownTo: anyStaff, at: { details: 10 } },
    { element: <ChartExportCard />, shownTo: chartReaders, at: { details: 50 } },
    { element: <PrintLink />, shownTo: chartReaders, at: { details: 60, 'home-side': 50 } },
  ],
};
