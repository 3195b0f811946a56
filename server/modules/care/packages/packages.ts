import { and, eq, inArray, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { VisitPackage } from '@core/care/invoices/shapes';
import type { Database } from '@server/db/database';
import { appointments } from '@server/db/schema/calendar';
import { fees, invoices, packages, settlements } from '@server/db/schema/invoices';
import { notFound } from '@server/http/refusal';
import type { ChartScope } from '@server/http/scope';

/** `where` is a condition on the invoices that sold them. */
export async function readPackages(db: Database, where: SQL | undefined): Promise<VisitPackage[]> {
  const used = db
    .select({
      all: sql`coalesce(json_agg(json_build_object('visitId', ${appointments.id}, 'date', ${appointments.date}) order by ${appointments.startsAt}), '[]')`,
    })
    .from(settlements)
    .innerJoin(appointments, eq(appointments.id, settlements.visitId))
    .where(eq(settlements.packageId, packages.id));
  const { id, invoiceId, name, visits, isEnded } = packages;
  return db
    .select({ id, invoiceId, name, visits, isEnded, used: sql<VisitPackage['used']>`${used}` })
    .from(packages)
    .innerJoin(invoices, eq(invoices.id, invoiceId))
    .where(where)
    .orderBy(invoices.number, name, id);
}

type Covered = Record<'practiceId' | 'patientId', string | SQLWrapper> & {
  visitTypeId: string | SQLWrapper | null;
};

/** Selects a column of the patient's oldest package that has a visit of this type left. */
export function coveringPackage(
  db: Database,
  { practiceId, patientId, visitTypeId }: Covered,
  column: typeof packages.id | typeof packages.name,
): SQL<string | null> {
  const oldest = db
    .select({ column })
    .from(packages)
    .innerJoin(invoices, eq(invoices.id, packages.invoiceId))
    .where(
      and(
        eq(invoices.practiceId, practiceId),
        eq(invoices.patientId, patientId),
        eq(packages.isEnded, false),
        sql`(${packages.visitTypeIds} = '{}' or ${visitTypeId}::uuid = any(${packages.visitTypeIds}))`,
        sql`${packages.visits} > (select count(*) from ${settlements} where ${settlements.packageId} = ${packages.id})`,
      ),
    )
    .orderBy(invoices.number, packages.id)
    .limit(1);
  return sql`${oldest}`;
}

/** For an invoice that has just been issued. A package keeps the terms that its fee had then. */
export async function sellPackages(
  db: Database,
  { id: invoiceId, practiceId, lines }: typeof invoices.$inferSelect,
): Promise<void> {
  const feeIds = lines.flatMap(({ feeId }) => feeId ?? []);
  const offered = await db
    .select()
    .from(fees)
    .where(and(inArray(fees.id, feeIds), eq(fees.kind, 'package')));
  for (const { feeId, description: name, quantity } of lines) {
    const { visits, visitTypeIds = [] } = offered.find(({ id }) => id === feeId) ?? {};
    if (visits)
      await db
        .insert(packages)
        .values({ practiceId, invoiceId, name, visits: visits * quantity, visitTypeIds });
  }
}

export async function endPackage(db: Database, scope: ChartScope, id: string): Promise<void> {
  const own = db
    .select({ id: invoices.id })
    .from(invoices)
    .where(and(eq(invoices.practiceId, scope.practiceId), eq(invoices.patientId, scope.patientId)));
  const ended = await db
    .update(packages)
    .set({ isEnded: true })
    .where(and(eq(packages.id, id), inArray(packages.invoiceId, own)))
    .returning();
  if (ended.length === 0) throw notFound();
}

/** For an invoice that charges nothing any more. The visits that its packages covered are unbilled again. */
export async function withdrawPackages(db: Database, invoiceId: string): Promise<void> {
  const ended = await db
    .update(packages)
    .set({ isEnded: true })
    .where(eq(packages.invoiceId, invoiceId))
    .returning();
  const ids = ended.map(({ id }) => id);
  await db.delete(settlements).where(inArray(settlements.packageId, ids));
}

/** After a merge is undone, nobody's visit stays covered by someone else's package. */
export async function releaseStrangers(db: Database, patientIds: string[]): Promise<void> {
  const crossed = db
    .select({ id: settlements.id })
    .from(settlements)
    .innerJoin(appointments, eq(appointments.id, settlements.visitId))
    .innerJoin(packages, eq(packages.id, settlements.packageId))
    .innerJoin(invoices, eq(invoices.id, packages.invoiceId))
    .where(
      and(
        inArray(appointments.patientId, patientIds),
        sql`${appointments.patientId} <> ${invoices.patientId}`,
      ),
    );
  await db.delete(settlements).where(inArray(settlements.id, crossed));
}
