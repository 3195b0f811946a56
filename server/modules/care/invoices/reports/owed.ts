import { sql } from 'drizzle-orm';
import { AGES, type Age, type Aged, type Debtor } from '@core/care/invoices/report-contract';
import { plainAmount, type Currency } from '@core/money/currency';
import { fullName } from '@core/people/name';
import { codesOf } from '@core/rules/choice';
import type { CalendarDate } from '@core/time/calendar-date';
import { rowsOf, type Database } from '@server/db/database';
import { invoices, ledgerEntries } from '@server/db/schema/invoices';
import { patients } from '@server/db/schema/patients';
import { csvOfAmounts } from '@server/modules/record/kind/csv-table';

/** What is due on one invoice, or what stands on an account apart from invoices. */
interface Item {
  patientId: string;
  firstName: string;
  lastName: string;
  days: number;
  due: number;
}

const NOTHING: Aged = { current: 0, over30: 0, over60: 0, over90: 0, credit: 0, owed: 0 };

function ageOf(days: number): Age {
  if (days > 90) return 'over90';
  if (days > 60) return 'over60';
  return days > 30 ? 'over30' : 'current';
}

function including<Sums extends Aged>(sums: Sums, { days, due }: Item): Sums {
  const column = due < 0 ? 'credit' : ageOf(days);
  return { ...sums, [column]: sums[column] + Math.abs(due), owed: sums.owed + due };
}

/** An invoice is as old as its issue. Any other debt is as old as the opening balance, or else as its last refund. */
export async function readOwed(
  db: Database,
  practiceId: string,
  today: CalendarDate,
): Promise<{ debtors: Debtor[]; totals: Aged }> {
  const items = await rowsOf<Item>(
    db,
    sql`select patient_id as "patientId", first_name as "firstName", last_name as "lastName",
      coalesce(${today}::date - since, 0) as days, due::float8 as due
    from (
      select patient_id, issued_on as since, due
      from (select invoice_id, sum(applied) as due from ${ledgerEntries}
        where practice_id = ${practiceId} group by invoice_id having sum(applied) <> 0) unpaid
      join ${invoices} on ${invoices.id} = invoice_id
      union all
      select patient_id,
        coalesce(min(date) filter (where kind = 'opening-balance' and amount > 0),
          max(date) filter (where amount > applied)),
        sum(amount - applied)
      from ${ledgerEntries} where practice_id = ${practiceId}
      group by patient_id having sum(amount - applied) <> 0
    ) items join ${patients} on ${patients.id} = patient_id
    order by last_name_key, first_name_key, patient_id`,
  );
  const debtors = new Map<string, Debtor>();
  for (const item of items) {
    const { patientId } = item;
    const before = debtors.get(patientId) ?? { patientId, patientName: fullName(item), ...NOTHING };
    debtors.set(patientId, including(before, item));
  }
  return {
    debtors: [...debtors.values()].toSorted((a, b) => b.owed - a.owed),
    totals: items.reduce(including, NOTHING),
  };
}

export function owedCsv(debtors: Debtor[], currency: Currency): string {
  const amountOf = (column: keyof Aged) => (debtor: Debtor) =>
    plainAmount(debtor[column], currency);
  return csvOfAmounts(debtors, {
    Patient: ({ patientName }) => patientName,
    'Patient id': ({ patientId }) => patientId,
    ...Object.fromEntries(codesOf(AGES).map((age) => [AGES[age], amountOf(age)])),
    Credit: amountOf('credit'),
    Balance: amountOf('owed'),
    Currency: () => currency,
  });
}
