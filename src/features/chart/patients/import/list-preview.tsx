import { useState, type ReactNode } from 'react';
import {
  importPatients,
  type ListedPatient,
  type PatientListPreview,
} from '@core/chart/patients/import-use-cases';
import { listContactDetails } from '@core/people/contact';
import { describeGender } from '@core/people/gender';
import { fullName } from '@core/people/name';
import { formatPhone } from '@core/people/phone';
import { describeSex } from '@core/people/sex';
import { countOf, formatDate } from '@core/time/format';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { Notice } from '@/components/ui/notice';
import { PagedTable } from '@/components/ui/paged-table';
import { StickyBar } from '@/components/ui/sticky-bar';
import type { Column } from '@/components/ui/table';
import { errorMessage } from '@/hooks/error-message';
import { useOnward } from '@/hooks/onward';
import { useToast } from '@/hooks/toast';
import { useAction } from '@/hooks/use-cases';

const BAD_ROW_COLUMNS: Column<PatientListPreview['badRows'][number]>[] = [
  { header: 'Row', className: 'w-16 align-top', cell: ({ row }) => row },
  { header: 'Reason', className: 'wrap-anywhere', cell: ({ reason }) => reason },
];

interface LeftOutCardProps {
  noun: string;
  description: string;
  label: string;
  rows: PatientListPreview['badRows'];
}

function LeftOutCard({ noun, description, label, rows }: LeftOutCardProps): ReactNode {
  return (
    rows.length > 0 && (
      <Card flush title={`${countOf(rows.length, noun)} left out`} description={description}>
        <PagedTable label={label} columns={BAD_ROW_COLUMNS} rows={rows} pageSize={10} />
      </Card>
    )
  );
}

function isDoubtful({ similar, similarRow }: ListedPatient): boolean {
  return similar !== null || similarRow !== null;
}

/** What is saved beside the columns of the table. */
function describeExtras(patient: ListedPatient): string {
  const { preferredName, pronouns, tags = [] } = patient;
  return [
    preferredName && `Goes by ${preferredName}`,
    pronouns,
    ...listContactDetails(patient).map(([label, text]) => `${label}: ${text}`),
    tags.length > 0 && `Tags: ${tags.join(', ')}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

function Name({ patient }: { patient: ListedPatient }): ReactNode {
  const { lastName, firstName, middleName, similar, similarRow } = patient;
  return (
    <>
      <span className="font-medium">
        {lastName}, {firstName} {middleName}
      </span>
      <p className="text-xs text-muted empty:hidden">{describeExtras(patient)}</p>
      {similar && (
        <p className="text-warning">
          May be {fullName(similar)}, born {formatDate(similar.birthDate)}, whom you already have
        </p>
      )}
      {similarRow && (
        <p className="text-warning">
          May be {fullName(similarRow)} of row {similarRow.row}
        </p>
      )}
    </>
  );
}

export function ListPreview({
  preview,
  onCancel,
}: {
  preview: PatientListPreview;
  onCancel: () => void;
}): ReactNode {
  const { patients, badRows, remarks, ignoredColumns, known } = preview;
  const [save, toast, navigate] = [useAction(importPatients), useToast(), useOnward()];
  const [unticked, setUnticked] = useState<number[]>([]);
  const chosen = patients.filter(({ row }) => !unticked.includes(row));
  const doubtful = patients.filter(isDoubtful);

  const columns: Column<ListedPatient>[] = [
    {
      header: 'Row',
      className: 'w-20',
      cell: ({ row }) => (
        <label className="flex min-h-6 items-center gap-2">
          <input
            type="checkbox"
            className="size-4 accent-navy"
            checked={!unticked.includes(row)}
            onChange={({ target }) =>
              setUnticked(
                target.checked ? unticked.filter((each) => each !== row) : [...unticked, row],
              )
            }
          />
          <span className="sr-only">Add row </span>
          {row}
        </label>
      ),
    },
    { header: 'Name', className: 'wrap-anywhere', cell: (patient) => <Name patient={patient} /> },
    {
      header: 'Date of birth',
      className: 'whitespace-nowrap',
      cell: ({ birthDate }) => formatDate(birthDate),
    },
    { header: 'Gender', from: 'md', cell: describeGender },
    { header: 'Sex at birth', from: 'md', cell: describeSex },
    { header: 'Email', from: 'md', className: 'wrap-anywhere', cell: ({ email }) => email },
    {
      header: 'Phone',
      from: 'sm',
      className: 'whitespace-nowrap',
      cell: ({ phone }) => phone && formatPhone(phone),
    },
  ];

  function confirm(): void {
    save.mutate(
      { body: { patients: chosen } },
      {
        onSuccess({ added, repeated }) {
          const onList = `${countOf(repeated, 'patient is', 'patients are')} on your list already`;
          toast(
            added === 0
              ? { type: 'info', title: onList }
              : {
                  type: 'success',
                  title: `${countOf(added, 'patient')} added`,
                  description: repeated > 0 ? onList : undefined,
                },
          );
          void navigate('/patients');
        },
      },
    );
  }

  return (
    <>
      {(known > 0 || ignoredColumns.length > 0) && (
        <Notice tone="info">
          {known > 0 && (
            <p>
              {countOf(known, 'person is', 'people are')} already on your list, and will not be
              added again.
            </p>
          )}
          {ignoredColumns.length > 0 && (
            <p>These columns are not imported: {ignoredColumns.join(', ')}.</p>
          )}
        </Notice>
      )}
      <LeftOutCard
        noun="row"
        description="Mend them in the file and import it again. Nobody is added twice."
        label="Rows left out"
        rows={badRows}
      />
      <LeftOutCard
        noun="detail"
        description="These rows are saved without them."
        label="Details left out"
        rows={remarks}
      />
      {patients.length > 0 && (
        <Card
          flush
          title={`${countOf(patients.length, 'new patient')}`}
          description={
            doubtful.length > 0
              ? 'Likely duplicates come first. Untick any that you do not want.'
              : 'Nobody is emailed.'
          }
        >
          <PagedTable
            label="New patients"
            columns={columns}
            rows={[...doubtful, ...patients.filter((patient) => !isDoubtful(patient))]}
            pageSize={100}
          />
        </Card>
      )}
      <StickyBar>
        {save.error && (
          <div className="basis-full">
            <Notice tone="error" title="The import did not finish">
              {errorMessage(save.error)}
            </Notice>
          </div>
        )}
        <Button disabled={chosen.length === 0} busy={save.isPending} onClick={confirm}>
          Add {countOf(chosen.length, 'patient')}
        </Button>
        <Button variant="secondary" onClick={onCancel}>
          Cancel
        </Button>
      </StickyBar>
    </>
  );
}
