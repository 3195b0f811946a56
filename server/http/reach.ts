import { setTimeout } from 'node:timers/promises';
import { eq, or, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { listOf } from '../db/conditions';
import type { Database } from '../db/database';
import { gathered } from '../db/gathered';
import { prepared, type Given } from '../db/prepared';
import { patients } from '../db/schema/patients';
import { withheldFrom } from './care-link';
import { beingCopied, invalid, notFound } from './refusal';
import { limitOf, practiceOf, type Caller, type Pair, type RecordScope } from './scope';
import { isId } from './target';

interface Reach {
  scope: RecordScope;
  isDeleted: boolean;
}

/** For each pair, the record and its copies, each with that practice's link if it has one. */
const selectRecords = prepared(
  (db, given: Given<{ patientIds: string[]; practiceIds: (string | null)[] }>) => {
    const named = alias(patients, 'named');
    // The id of a chart that was joined to a record goes on working.
    const record = sql`coalesce(${named.joinedTo}, ${named.id})`;
    const { id, deletedAt, copyOf } = patients;
    const practiceId = sql<string | null>`asked.practice_id`;
    return db
      .select({
        patientId: named.id,
        practiceId,
        id,
        deletedAt,
        copyOf,
        owesCopy: patients.owesCopy,
        withheld: withheldFrom(practiceId, id),
        withheldEarlier: withheldFrom(practiceId, id, 'ended'),
      })
      .from(
        sql`unnest(${listOf(given.patientIds, 'uuid')}, ${listOf(given.practiceIds, 'uuid')}) as asked(patient_id, practice_id)`,
      )
      .innerJoin(named, eq(named.id, sql`asked.patient_id`))
      .innerJoin(patients, or(eq(id, record), eq(copyOf, record)));
  },
);

const findTogether = gathered((db, pairs: Pair[]) =>
  selectRecords(db, {
    patientIds: pairs.map(({ patientId }) => patientId),
    practiceIds: pairs.map(({ practiceId }) => practiceId),
  }),
);

const WAIT_FOR_COPY = { tries: 40, ms: 200 };

/** A practice whose copy is still being taken waits for it, and is not told that the chart is gone. */
async function findSettled(db: Database, asked: Pair): ReturnType<typeof findTogether> {
  const { patientId, practiceId } = asked;
  for (let tried = 0; tried < WAIT_FOR_COPY.tries; tried++) {
    const rows = (await findTogether(db, asked)).filter(
      (row) => row.patientId === patientId && row.practiceId === practiceId,
    );
    if (!rows.some(({ owesCopy }) => owesCopy?.practiceId === practiceId)) return rows;
    await setTimeout(WAIT_FOR_COPY.ms);
  }
  throw beingCopied();
}

/** Finds the record if the caller is or acts for its patient, or works at a practice that has a care link to it. */
export async function reach(
  db: Database,
  caller: Caller,
  patientId: string | null,
): Promise<Reach> {
  const { context } = caller;
  const practiceId = practiceOf(caller);
  if (patientId === null && practiceId)
    throw invalid({ patientId: 'Say which patient this is for' });
  if (!isId(patientId)) throw notFound();

  const rows = await findSettled(db, { patientId, practiceId });
  // A practice is linked to the record or, once that link has ended, to its own copy of it.
  const present = rows.find(({ id, withheld }) =>
    context.kind === 'patient' ? id === context.patientId : withheld !== null,
  );
  if (!present) throw notFound();
  // An earlier copy's id opens that copy while it shows a part which is withheld now.
  const earlier = rows.find(
    ({ id, withheldEarlier }) =>
      id === patientId &&
      withheldEarlier &&
      present.withheld?.some((part) => !withheldEarlier.includes(part)),
  );
  const found = earlier ? { ...earlier, withheld: earlier.withheldEarlier } : present;
  return {
    scope: {
      caller,
      patientId: found.id,
      practiceId,
      withheld: found.withheld ?? [],
      isCopy: found.copyOf !== null,
      ...limitOf(caller),
    },
    isDeleted: found.deletedAt !== null,
  };
}
