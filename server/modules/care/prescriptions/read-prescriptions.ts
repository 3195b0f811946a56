import { and, desc, eq, gte, isNull } from 'drizzle-orm';
import type { Prescription } from '@core/care/prescriptions/contract';
import type { CalendarDate } from '@core/time/calendar-date';
import type { Database } from '@server/db/database';
import { prepared, type Given } from '@server/db/prepared';
import { prescriptions } from '@server/db/schema/orders';
import { notFound } from '@server/http/refusal';
import { pairOf, type Pair, type RecordScope } from '@server/http/scope';
import { ownedAndShown } from '@server/modules/record/ownership/practice-rows';

const { id, writtenOn, drug, strength, directions, quantity, refills } = prescriptions;
const { isDispensedAsWritten, prescriber, createdAt, printings, voided } = prescriptions;

interface Wanted {
  id?: string;
  /** Leaves out the voided ones too. */
  standingSince?: CalendarDate;
}

const selectPrescriptions = prepared((db, given: Given<Pair & Wanted>) =>
  db
    .select({
      id,
      writtenOn,
      drug,
      strength,
      directions,
      quantity,
      refills,
      isDispensedAsWritten,
      prescriber,
      createdAt,
      printings,
      voided,
    })
    .from(prescriptions)
    .where(
      and(
        ownedAndShown(prescriptions, given),
        given.id ? eq(id, given.id) : undefined,
        given.standingSince ? and(gte(writtenOn, given.standingSince), isNull(voided)) : undefined,
      ),
    )
    .orderBy(desc(createdAt), id),
);

/** Newest first. */
export async function readPrescriptions(
  db: Database,
  scope: RecordScope,
  wanted: Wanted = {},
): Promise<Prescription[]> {
  const rows = await selectPrescriptions(db, { ...pairOf(scope), ...wanted });
  return rows.map((row) => ({ ...row, createdAt: row.createdAt.toISOString() }));
}

export async function readPrescription(
  db: Database,
  scope: RecordScope,
  prescriptionId: string,
): Promise<Prescription> {
  const [prescription] = await readPrescriptions(db, scope, { id: prescriptionId });
  if (!prescription) throw notFound();
  return prescription;
}
