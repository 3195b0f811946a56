import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { balancesTable } from '@core/chart/move-in/tables/balances';
import { only } from '@server/db/database';
import { practices } from '@server/db/schema/practices';
import { practiceToday } from '@server/modules/care/calendar/providers';
import { recordOpeningBalance } from '@server/modules/care/invoices/outside-entries';
import { tableSource } from './table-source';

export const balancesSource = tableSource({
  source: 'balances',
  async kind({ db, scope }) {
    const { currency } = only(
      await db.select().from(practices).where(eq(practices.id, scope.practiceId)),
    );
    return balancesTable(currency, await practiceToday(db, scope, new Date()));
  },
  async write({ db, chart: { practiceId, patientId }, now }, balance) {
    // The journal keeps it from being recorded twice, and lets it be recorded again after an undo.
    const reference = `import ${randomUUID()}`;
    const { id } = await recordOpeningBalance(
      db,
      { ...balance, practiceId, patientId, reference },
      now,
    );
    return [{ what: 'balance', id }];
  },
});
