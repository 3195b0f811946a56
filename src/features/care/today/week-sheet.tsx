import { Pill } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { formatWeekday } from '@core/care/calendar/format';
import { GROUPS, type Schedule } from '@core/care/today/contract';
import { getSchedule } from '@core/care/today/use-cases';
import { isCounted, toWeekRows, type WeekRow } from '@core/care/today/week';
import { formatDate } from '@core/time/format';
import { Withheld } from '@/components/clinical/withheld';
import { cn } from '@/components/ui/class-names';
import { EmptyState } from '@/components/ui/empty-state';
import { Heading } from '@/components/ui/heading';
import { Loaded } from '@/components/ui/loaded';
import { useRecord } from '@/hooks/record';
import { useRead } from '@/hooks/use-cases';
import { DoseName, Warning } from './dose-row';

const HEADINGS = { ...GROUPS, 'not-today': 'Not this week' };

/** In lines. To stay on one page, a long sheet is printed smaller and then closer. Smaller still could not be read. */
const PRINTED = { smallerFrom: 25, closerFrom: 37 };

/** A box means that a dose is due, so what is not due on set days gets none. */
function Boxes({ row }: { row: WeekRow }): ReactNode {
  return row.on.map((isOn, index) => (
    <td key={index} className="text-center text-muted">
      {isOn && (
        <span className="inline-block size-4 rounded-xs border border-ink align-middle print:in-data-close:size-3" />
      )}
      {!isOn && <span aria-hidden>–</span>}
      <span className="sr-only">{isOn ? 'Due' : 'Not due'}</span>
    </td>
  ));
}

/** Each once, however many doses of a medication it applies to. */
function remarksOf(rows: WeekRow[], kind: 'notes' | 'warnings'): string[] {
  return [...new Set(rows.flatMap((row) => row[kind].map((text) => `${row.name}: ${text}`)))];
}

function Sheet({ schedule: { days, measures } }: { schedule: Schedule }): ReactNode {
  const rows = toWeekRows(days);
  const dates = days.map(({ date }) => date);
  if (rows.length + measures.length === 0)
    return (
      <EmptyState icon={Pill} title="Nothing to take">
        Medications and the treatments of a care plan appear here.
      </EmptyState>
    );
  const spanOf = ({ on }: WeekRow): string =>
    [dates[on.indexOf(true)], dates[on.lastIndexOf(true)]]
      .flatMap((date) => (date ? formatDate(date) : []))
      .join(' to ');
  const [warnings, notes] = [remarksOf(rows, 'warnings'), remarksOf(rows, 'notes')];
  const headings = new Set(rows.map(({ group }) => group)).size;
  const lines = headings + rows.length + 2 * warnings.length + notes.length + measures.length;
  return (
    <div
      data-close={lines >= PRINTED.closerFrom ? '' : undefined}
      className={cn(
        'space-y-3 wrap-anywhere print:space-y-2 print:text-xs',
        lines >= PRINTED.smallerFrom && 'print:[zoom:0.8]',
      )}
    >
      <p>
        For the week from {formatDate(dates[0] ?? '')} only. Tick each box as you take the dose.
      </p>
      {warnings.map((text) => (
        <Warning key={text}>{text}</Warning>
      ))}
      <table aria-label="The week" className="w-full table-fixed text-left">
        <thead className="text-xs">
          <tr>
            <th scope="col">What to take</th>
            {dates.map((date) => (
              <th key={date} scope="col" className="w-7 text-center font-medium sm:w-11 print:w-11">
                {formatWeekday(date)}
                <br />
                {Number(date.slice(8))}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <Fragment key={index}>
              {row.group !== rows[index - 1]?.group && (
                <tr className="break-after-avoid">
                  <th colSpan={8} className="pt-2 font-medium text-navy print:pt-1">
                    {HEADINGS[row.group]}
                  </th>
                </tr>
              )}
              <tr className="break-inside-avoid border-t">
                <td
                  colSpan={isCounted(row) ? 1 : 8}
                  className="py-1 print:py-0.5 print:in-data-close:py-0"
                >
                  <DoseName line={row} />
                  {!isCounted(row) && row.on.includes(false) && ` (${spanOf(row)})`}
                </td>
                {isCounted(row) && <Boxes row={row} />}
              </tr>
            </Fragment>
          ))}
        </tbody>
      </table>
      <div className="text-xs">
        {notes.map((text) => (
          <p key={text}>{text}</p>
        ))}
      </div>
      {measures.length > 0 && (
        <div>
          <Heading className="font-medium text-navy">To measure</Heading>
          {measures.map(({ name, detail }) => (
            <p key={name + detail}>
              <span className="font-medium">{name}</span>{' '}
              <span className="text-muted">{detail}</span>
            </p>
          ))}
        </div>
      )}
    </div>
  );
}

export function WeekSheet(): ReactNode {
  return (
    <Loaded query={useRead(getSchedule, { patientId: useRecord().patientId, span: 'week' })}>
      {(schedule) => (schedule.withheld ? <Withheld /> : <Sheet schedule={schedule} />)}
    </Loaded>
  );
}
