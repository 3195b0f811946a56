import type { ReactNode } from 'react';
import type { PatientSummary } from '@core/chart/patients/contract';
import { isSectionKey } from '@core/contract/parts';
import { describeGender } from '@core/people/gender';
import { formatPhone } from '@core/people/phone';
import { formatAge, formatDate, formatDayOf } from '@core/time/format';
import { PatientStatusBadge } from '@/components/clinical/patient-status';
import { RowLink } from '@/components/ui/row-link';
import { Table, type Column, type Sorting } from '@/components/ui/table';
import { useToday } from '@/hooks/today';

export function PatientTable({
  patients,
  sorting,
}: {
  patients: PatientSummary[];
  sorting: Sorting;
}): ReactNode {
  const today = useToday();
  const columns: Column<PatientSummary>[] = [
    {
      header: 'Name',
      sortBy: 'lastName',
      cell: (patient) => (
        <>
          <RowLink to={`/patients/${patient.patientId}`}>
            {patient.lastName}, {patient.firstName}
            {patient.preferredName && ` (${patient.preferredName})`}
          </RowLink>
          <p className="text-muted sm:hidden">{formatDate(patient.birthDate)}</p>
          <p className="text-muted max-sm:hidden">{describeGender(patient)}</p>
          <p className="text-xs text-muted empty:hidden">{patient.tags.join(', ')}</p>
        </>
      ),
    },
    {
      header: 'Date of birth',
      sortBy: 'birthDate',
      from: 'sm',
      cell: ({ birthDate }) => (
        <>
          {formatDate(birthDate)}
          <p className="text-muted">{formatAge(birthDate, today)}</p>
        </>
      ),
    },
    {
      header: 'Contact',
      from: 'md',
      className: 'wrap-anywhere',
      cell: ({ email, phone, withheld }) => (
        <>
          {withheld.includes('general-information') && <span className="text-muted">Withheld</span>}
          {email}
          <p className="text-muted">{phone && formatPhone(phone)}</p>
        </>
      ),
    },
    {
      header: 'Intake',
      from: 'sm',
      className: 'whitespace-nowrap',
      cell: ({ sectionsCompleted, sectionsAsked, withheld }) => {
        const hidden = withheld.filter(isSectionKey).length;
        return (
          <>
            {sectionsCompleted} of {sectionsAsked}
            {hidden > 0 && <p className="text-muted">{hidden} withheld</p>}
          </>
        );
      },
    },
    {
      header: 'Added',
      sortBy: 'createdAt',
      from: 'lg',
      cell: ({ addedAt }) => formatDayOf(addedAt),
    },
    { header: 'Status', cell: ({ status }) => <PatientStatusBadge status={status} /> },
  ];
  return (
    <Table
      label="Patients"
      columns={columns}
      rows={patients}
      rowKey={({ patientId }) => patientId}
      sorting={sorting}
    />
  );
}
