import { and, desc, eq, inArray, or, sql, type SQL } from 'drizzle-orm';
import { lineOf, type Fee } from '@core/care/invoices/fee-contract';
import { lineFields, priceLine, type LineFields, type Occasion } from '@core/care/invoices/invoice';
import type { Proposal } from '@core/care/invoices/shapes';
import { toPage, type Page, type PageRequest } from '@core/contract/paging';
import { fullName } from '@core/people/name';
import { sliceOf } from '@server/db/conditions';
import type { Database } from '@server/db/database';
import { accounts } from '@server/db/schema/accounts';
import { appointments, visitTypes } from '@server/db/schema/calendar';
import { invoices, packages, settlements } from '@server/db/schema/invoices';
import { patients } from '@server/db/schema/patients';
import { memberships } from '@server/db/schema/practices';
import { coveringPackage } from '@server/modules/care/packages/packages';
import { chargingFor, OCCASION } from '@server/modules/care/packages/settlements';
import { NAME } from '@server/modules/practice/panel/panel';
import { readFees } from './fees';

interface Unbilled {
  occasion: Occasion;
  visitTypeId: string | null;
  visitTypeName: string | null;
  priceCents: number | null;
}

/** A visit costs what the patient was told when it was booked. Its fee adds the tax and the code. */
function proposeLine(visit: Unbilled, offered: Fee[]): LineFields {
  const { occasion, visitTypeId, visitTypeName, priceCents } = visit;
  const fee = offered.find(({ kind, visitTypeIds }) =>
    occasion === 'visit'
      ? kind === 'service' && visitTypeIds.some((id) => id === visitTypeId)
      : kind === occasion,
  );
  const line = fee
    ? lineOf(fee)
    : lineFields.parse({ description: visitTypeName ?? 'Visit', quantity: 1, unitAmount: 0 });
  return occasion === 'visit' && priceCents !== null ? { ...line, unitAmount: priceCents } : line;
}

/** Completed visits that were not free, and late or missed ones where the practice has a fee for that. */
export async function readProposals(
  db: Database,
  practiceId: string,
  within: SQL | undefined,
  request: PageRequest,
): Promise<Page<Proposal>> {
  const offered = (await readFees(db, practiceId)).filter(({ isRetired }) => !isRetired);
  const where = and(
    eq(appointments.practiceId, practiceId),
    within,
    // The old system billed it, unless it has been written up here since.
    sql`not (${appointments.isImportedPast} and ${appointments.version} = 1)`,
    or(
      sql`${appointments.status} = 'completed' and ${appointments.priceCents} is distinct from 0`,
      inArray(OCCASION, [...new Set(offered.map(({ kind }) => kind))]),
    ),
    sql`not exists (select from ${settlements} where ${settlements.visitId} = ${appointments.id})`,
    sql`not exists (select from ${invoices} where ${chargingFor(appointments.id, OCCASION)})`,
  );
  const { limit, offset } = sliceOf(request);
  const rows = await db
    .select({
      facts: {
        visitId: appointments.id,
        date: appointments.date,
        patientId: appointments.patientId,
      },
      occasion: sql<Occasion>`${OCCASION}`,
      visitTypeId: appointments.visitTypeId,
      visitTypeName: visitTypes.name,
      priceCents: appointments.priceCents,
      patient: NAME,
      providerName: accounts.displayName,
      coveredBy: coveringPackage(db, appointments, packages.name),
    })
    .from(appointments)
    .innerJoin(patients, eq(patients.id, appointments.patientId))
    .innerJoin(memberships, eq(memberships.id, appointments.providerId))
    .innerJoin(accounts, eq(accounts.id, memberships.accountId))
    .leftJoin(visitTypes, eq(visitTypes.id, appointments.visitTypeId))
    .where(where)
    .orderBy(desc(appointments.startsAt), appointments.providerId, appointments.id)
    .limit(limit)
    .offset(offset);
  const proposals = rows.map((row) => {
    const { facts, occasion, providerName, coveredBy } = row;
    const line = proposeLine(row, offered);
    const names = { patientName: fullName(row.patient), providerName };
    return { ...facts, ...names, occasion, line, total: priceLine(line).total, coveredBy };
  });
  return toPage(proposals, await db.$count(appointments, where), request);
}
