import { and, eq, gte, isNull } from 'drizzle-orm';
import { billingReports, RECENT_DAYS } from '@core/care/invoices/report-contract';
import type { FileContent } from '@core/contract/endpoint';
import { cutToPage } from '@core/contract/paging';
import { LIMITS } from '@core/limits';
import { fullName } from '@core/people/name';
import { addDays } from '@core/time/calendar-date';
import { appointments } from '@server/db/schema/calendar';
import { invoices } from '@server/db/schema/invoices';
import { patients } from '@server/db/schema/patients';
import { auditListed, auditShown } from '@server/http/audit';
import { implement } from '@server/http/route';
import { NAME } from '@server/modules/practice/panel/panel';
import { readBooks } from './books';
import { readProposals } from './proposals';
import { owedCsv, readOwed } from './reports/owed';
import { readRevenue, revenueCsv } from './reports/revenue';
import { readTakings, takingsCsv } from './reports/takings';

const DAYS_BACK = { month: RECENT_DAYS, year: 366, all: null };

function asFile(csv: string): FileContent {
  return { bytes: Buffer.from(csv), contentType: 'text/csv; charset=utf-8' };
}

export const reportRoutes = implement(billingReports, {
  async listUnbilled(call) {
    const { db, query, now } = call;
    const { practiceId } = call.scope;
    const { currency, today } = await readBooks(db, practiceId, now);
    const days = DAYS_BACK[query.within];
    const recent = days ? gte(appointments.date, addDays(today, -days)) : undefined;
    const page = await readProposals(db, practiceId, recent, query);
    const rows = await db
      .select({ id: invoices.id, patientId: patients.id, patient: NAME, total: invoices.total })
      .from(invoices)
      .innerJoin(patients, eq(patients.id, invoices.patientId))
      .where(and(eq(invoices.practiceId, practiceId), isNull(invoices.number)))
      .orderBy(invoices.createdAt)
      .limit(LIMITS.maxPageSize);
    const drafts = rows.map(({ patient, ...row }) => ({ ...row, patientName: fullName(patient) }));
    await auditListed(call, [...page.data, ...drafts]);
    return { ...page, currency, drafts };
  },

  async getTakings(call) {
    const { db, query, now } = call;
    const { practiceId } = call.scope;
    const takings = await readTakings(db, practiceId, await readBooks(db, practiceId, now), query);
    await auditShown(call, null, takings.payments);
    return takings;
  },

  async exportTakings({ db, scope: { practiceId }, query, now }) {
    const books = await readBooks(db, practiceId, now);
    return asFile(takingsCsv(await readTakings(db, practiceId, books, query)));
  },

  getRevenue: async ({ db, scope: { practiceId }, query, now }) =>
    readRevenue(db, practiceId, await readBooks(db, practiceId, now), query),

  async exportRevenue({ db, scope: { practiceId }, query, now }) {
    const books = await readBooks(db, practiceId, now);
    return asFile(revenueCsv(await readRevenue(db, practiceId, books, query)));
  },

  async listOwed(call) {
    const { db, scope, query, now } = call;
    const { currency, today } = await readBooks(db, scope.practiceId, now);
    const { debtors, totals } = await readOwed(db, scope.practiceId, today);
    const page = cutToPage(debtors, query);
    await auditListed(call, page.data);
    return { ...page, currency, totals };
  },

  async exportOwed(call) {
    const { db, scope, now } = call;
    const { currency, today } = await readBooks(db, scope.practiceId, now);
    const { debtors } = await readOwed(db, scope.practiceId, today);
    await auditShown(call, null, debtors);
    return asFile(owedCsv(debtors, currency));
  },
});
