import { and, eq, getTableColumns, inArray } from 'drizzle-orm';
import { FEE_KINDS, type Fee, type FeeFields } from '@core/care/invoices/fee-contract';
import { only, type Database } from '@server/db/database';
import { visitTypes } from '@server/db/schema/calendar';
import { fees } from '@server/db/schema/invoices';
import { assertCurrent, conflict, invalid, notFound } from '@server/http/refusal';
import { lockPractice } from '@server/modules/practice/details/change-practice';

const MOST_FEES = 1000;

const { practiceId: ofPractice, ...FEE } = getTableColumns(fees);

export function readFees(db: Database, practiceId: string): Promise<Fee[]> {
  return db
    .select(FEE)
    .from(fees)
    .where(eq(ofPractice, practiceId))
    .orderBy(fees.isRetired, fees.name, fees.id);
}

/** Without what its kind has no use for. */
function tidied(fields: FeeFields): FeeFields {
  const { kind, visits, visitTypeIds } = fields;
  if (kind === 'package' && visits === null)
    throw invalid({ visits: 'Say how many visits the package holds' });
  const named = kind === 'service' || kind === 'package' ? visitTypeIds : [];
  return {
    ...fields,
    visits: kind === 'package' ? visits : null,
    visitTypeIds: [...new Set(named.map((id) => id.toLowerCase()))],
  };
}

/** A visit must know which one fee it proposes. */
function assertFits({ name, kind, visitTypeIds }: FeeFields, others: Fee[]): void {
  if (others.length >= MOST_FEES)
    throw conflict(`A practice can have ${MOST_FEES} fees. Retire one first.`);
  if (others.some((other) => other.name.toLowerCase() === name.toLowerCase()))
    throw invalid({ name: 'Another fee has this name' });
  const alike = others.filter((other) => other.kind === kind);
  if ((kind === 'late-cancellation' || kind === 'missed-visit') && alike.length > 0)
    throw invalid({ kind: `There is a fee for a ${FEE_KINDS[kind].toLowerCase()} already` });
  const rival = alike.find((other) => other.visitTypeIds.some((id) => visitTypeIds.includes(id)));
  if (kind === 'service' && rival)
    throw invalid({ visitTypeIds: `One of these visit types proposes “${rival.name}” already` });
}

export function saveFee(
  outer: Database,
  practiceId: string,
  { version, ...fields }: FeeFields & { version?: number },
  id?: string,
): Promise<Fee> {
  return outer.transaction(async (db) => {
    await lockPractice(db, practiceId);
    const all = await readFees(db, practiceId);
    const before = all.find((fee) => fee.id === id?.toLowerCase());
    if (id && !before) throw notFound();
    if (before) assertCurrent(version, before.version);
    const values = tidied(fields);
    const { visitTypeIds } = values;
    const own = and(eq(visitTypes.practiceId, practiceId), inArray(visitTypes.id, visitTypeIds));
    if ((await db.$count(visitTypes, own)) < visitTypeIds.length) throw notFound();
    const others = all.filter((fee) => fee !== before && !fee.isRetired);
    if (!values.isRetired) assertFits(values, others);
    return only(
      await (before
        ? db
            .update(fees)
            .set({ ...values, version: before.version + 1 })
            .where(eq(fees.id, before.id))
            .returning(FEE)
        : db
            .insert(fees)
            .values({ ...values, practiceId })
            .returning(FEE)),
    );
  });
}
