import { and, between, eq, inArray, type SQL } from 'drizzle-orm';
import type { EntryKind } from '@core/care/invoices/ledger';
import { daysBetween, type CalendarDate } from '@core/time/calendar-date';
import { ledgerEntries } from '@server/db/schema/invoices';
import { invalid } from '@server/http/refusal';

export interface Period {
  from: CalendarDate;
  to: CalendarDate;
}

export function checkedPeriod(from: CalendarDate, to: CalendarDate): Period {
  if (to < from) throw invalid({ to: 'The last day cannot be before the first' });
  if (daysBetween(from, to) >= 366) throw invalid({ to: 'A report covers at most a year' });
  return { from, to };
}

export function entriesOf(
  practiceId: string,
  kinds: EntryKind[],
  { from, to }: Period,
): SQL | undefined {
  return and(
    eq(ledgerEntries.practiceId, practiceId),
    inArray(ledgerEntries.kind, kinds),
    between(ledgerEntries.date, from, to),
  );
}
