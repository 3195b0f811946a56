import { count, getTableColumns, isNull, sql, type SQL } from 'drizzle-orm';
import { fromJson } from '../../db/batches';
import type { Database } from '../../db/database';
import { prepared, type Given } from '../../db/prepared';
import { metricValues as values } from '../../db/schema/metrics';
import { recount } from './recount';
import type { Entry, Reading, ValueRow } from './value-row';

const {
  metric,
  source,
  device,
  value,
  diastolic,
  offScale,
  counted,
  day,
  isInstantKnown,
  fingerprint,
} = values;
const AS_STORED = {
  metric,
  source,
  device,
  value,
  diastolic,
  offScale,
  counted,
  day,
  isInstantKnown,
  fingerprint,
};
// Any column of numbers will do for the type.
const SENT = { ...AS_STORED, localStart: value, startedAt: value, endedAt: value };

function sinceEpoch(key: keyof Reading, type: 'timestamp' | 'timestamptz'): SQL {
  return sql`'epoch'::${sql.raw(type)} + ${sql.identifier(key)} * interval '1 millisecond'`;
}

const insertNew = prepared((db, { json, ...entry }: Given<Entry & { json: string }>) => {
  const derived: Record<string, unknown> = {
    ...entry,
    id: sql`gen_random_uuid()`,
    localStart: sinceEpoch('localStart', 'timestamp'),
    startedAt: sinceEpoch('startedAt', 'timestamptz'),
    endedAt: sinceEpoch('endedAt', 'timestamptz'),
    enteredInErrorAt: null,
  } satisfies Record<Exclude<keyof ValueRow, keyof typeof AS_STORED>, unknown>;
  const row = Object.keys(getTableColumns(values)).map((key) =>
    key in derived ? sql`${derived[key]}` : sql.identifier(key),
  );
  const added = db.$with('added').as(
    db
      .insert(values)
      .select(sql`select ${sql.join(row, sql`, `)} from ${fromJson(SENT, json)}`)
      .onConflictDoNothing({
        target: [values.patientId, fingerprint],
        where: isNull(values.enteredInErrorAt),
      })
      .returning({ metric, day }),
  );
  return db
    .with(added)
    .select({ metric: added.metric, day: added.day, total: count() })
    .from(added)
    .groupBy(added.metric, added.day);
});

/** Answers how many were new. The record must be locked. */
export async function insertValues(
  db: Database,
  entry: Entry,
  readings: Reading[],
): Promise<number> {
  const days = await insertNew(db, { ...entry, json: JSON.stringify(readings) });
  await recount(db, entry.patientId, days);
  return days.reduce((sum, { total }) => sum + total, 0);
}
