import { and, desc, eq, isNull, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { Occasion } from '@core/care/invoices/invoice';
import { only, rowsOf, type Database } from '@server/db/database';
import { appointments } from '@server/db/schema/calendar';
import { invoices, ledgerEntries, packages, settlements } from '@server/db/schema/invoices';
import { conflict, notFound } from '@server/http/refusal';
import type { ChartScope } from '@server/http/scope';
import { coveringPackage } from './packages';

// The visit's patient must be locked for every write here.

type Visit = typeof appointments.$inferSelect;

/** Why a visit that is over can be charged for, or null. */
export const OCCASION = sql<Occasion | null>`case
  when ${appointments.status} = 'completed' then 'visit'
  when ${appointments.status} = 'no-show' then 'missed-visit'
  when ${appointments.status} = 'cancelled' and ${appointments.isCancelledLate} then 'late-cancellation' end`;

/** The invoices, drafts included, that charge for a visit and are not void. */
export function chargingFor(visitId: string | SQLWrapper, occasion: Occasion | SQL): SQL {
  return sql`${invoices.visitId} = ${visitId} and ${invoices.occasion} = ${occasion} and not exists (
    select from ${ledgerEntries} where ${ledgerEntries.invoiceId} = ${invoices.id} and ${ledgerEntries.kind} = 'void')`;
}

export async function findVisit(
  db: Database,
  { practiceId, patientId }: Pick<ChartScope, 'practiceId' | 'patientId'>,
  id: string,
): Promise<{ visit: Visit; occasion: Occasion | null }> {
  const [found] = await db
    .select({ visit: appointments, occasion: OCCASION })
    .from(appointments)
    .where(
      and(
        eq(appointments.id, id),
        eq(appointments.practiceId, practiceId),
        eq(appointments.patientId, patientId),
      ),
    );
  if (!found) throw notFound();
  return found;
}

async function isInvoiced(db: Database, visit: Visit, occasion: Occasion): Promise<boolean> {
  return (await db.$count(invoices, chargingFor(visit.id, occasion))) > 0;
}

/** Whether there was a package to cover it. */
async function cover(db: Database, visit: Visit): Promise<boolean> {
  const asked = sql`select ${coveringPackage(db, visit, packages.id)} as "packageId"`;
  const { packageId } = only(await rowsOf<{ packageId: string | null }>(db, asked));
  if (packageId)
    await db
      .insert(settlements)
      .values({ practiceId: visit.practiceId, visitId: visit.id, packageId });
  return packageId !== null;
}

/** After a change of status. A completed visit that was not free uses up one of a package, and gives it back if it is reopened. */
export async function resettle(db: Database, visit: Visit): Promise<void> {
  await db.delete(settlements).where(eq(settlements.visitId, visit.id));
  const isCharged = visit.status === 'completed' && visit.priceCents !== 0;
  if (isCharged && !(await isInvoiced(db, visit, 'visit'))) await cover(db, visit);
}

export async function assertUnsettled(db: Database, visitId: string): Promise<void> {
  const [settled] = await db.select().from(settlements).where(eq(settlements.visitId, visitId));
  if (!settled) return;
  throw conflict(
    settled.packageId ? 'A package covers this visit.' : 'The charge for this visit was waived.',
  );
}

export async function settleVisit(
  db: Database,
  scope: ChartScope,
  id: string,
  by: 'package' | 'waiver' | null,
): Promise<void> {
  const { visit, occasion } = await findVisit(db, scope, id);
  if (by === null) {
    await db.delete(settlements).where(eq(settlements.visitId, id));
    return;
  }
  if (!occasion) throw conflict('This visit has nothing to be charged for.');
  if (await isInvoiced(db, visit, occasion)) throw conflict('This visit has an invoice already.');
  await assertUnsettled(db, id);
  if (by === 'waiver')
    await db.insert(settlements).values({ practiceId: scope.practiceId, visitId: id });
  else if (!(await cover(db, visit)))
    throw conflict('The patient has no package with such a visit left.');
}

/** The latest few, so that a slip can be taken back. */
export function readWaived(
  db: Database,
  practiceId: string,
  patientId: string,
): Promise<{ visitId: string; date: string }[]> {
  return db
    .select({ visitId: appointments.id, date: appointments.date })
    .from(settlements)
    .innerJoin(appointments, eq(appointments.id, settlements.visitId))
    .where(
      and(
        eq(appointments.practiceId, practiceId),
        eq(appointments.patientId, patientId),
        isNull(settlements.packageId),
      ),
    )
    .orderBy(desc(appointments.startsAt))
    .limit(3);
}
