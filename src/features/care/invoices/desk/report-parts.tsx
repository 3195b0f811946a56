import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { FileContent } from '@core/contract/endpoint';
import { formatDate } from '@core/time/format';
import { ActionButton } from '@/components/ui/action-button';
import { DateFilter, FilterBar } from '@/components/ui/filters';
import { useAddressFilters } from '@/hooks/address-filters';
import { download } from '@/hooks/download';

type Period = Record<'from' | 'to', string>;

export function usePeriod(): Partial<Period> {
  const { date } = useAddressFilters();
  return { from: date('from'), to: date('to') };
}

export function describePeriod({ from, to }: Period): string {
  return from === to ? formatDate(from) : `${formatDate(from)} to ${formatDate(to)}`;
}

interface CsvProps {
  name: string;
  read: () => Promise<FileContent>;
}

export function CsvButton({ name, read }: CsvProps): ReactNode {
  return (
    <ActionButton className="ml-auto" action={async () => download(await read(), `${name}.csv`)}>
      <Download size={16} aria-hidden /> Download CSV
    </ActionButton>
  );
}

/** `shown` is the period of the report on screen, which the server chooses where a date is blank. */
export function PeriodBar({ shown, name, read }: CsvProps & { shown?: Period }): ReactNode {
  const [{ from, to }, { set }] = [usePeriod(), useAddressFilters()];
  return (
    <FilterBar>
      <DateFilter label="From" value={from} onChange={(date) => set({ from: date })} />
      <DateFilter label="To" value={to} onChange={(date) => set({ to: date })} />
      <CsvButton name={[name, ...new Set(shown && [shown.from, shown.to])].join('-')} read={read} />
    </FilterBar>
  );
}

export function PatientLink(patient: { patientId: string; patientName: string }): ReactNode {
  return (
    <Link to={`/patients/${patient.patientId}/bills`} className="link wrap-anywhere">
      {patient.patientName}
    </Link>
  );
}
