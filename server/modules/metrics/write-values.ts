import { and, eq, inArray, isNull, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { MetricValue } from '@core/contract/metrics';
import { checkMetricValue, type MetricFields } from '@core/metrics/metric-value';
import { zoneClock } from '@core/metrics/zone-clock';
import { only, type Database } from '../../db/database';
import { metricValues as values } from '../../db/schema/metrics';
import { conflict, invalid, notFound } from '../../http/refusal';
import type { RecordScope } from '../../http/scope';
import { patientTimeZone } from '../preferences/patient-time-zone';
import { authorshipOf } from '../record/authorship';
import { insertValues } from './insert-values';
import { readValue } from './read-values';
import { daysOf, recount } from './recount';
import { toReading, type Entry, type Reading } from './value-row';

// Every function here needs the record locked.

async function toReadings(
  db: Database,
  patientId: string,
  given: MetricFields[],
): Promise<Reading[]> {
  const momentOf = zoneClock(await patientTimeZone(db, patientId));
  return given.map((fields) => {
    const checked = checkMetricValue(fields);
    if ('problem' in checked) throw invalid({ [checked.field]: checked.problem });
    return toReading(checked, momentOf);
  });
}

function entryOf(scope: RecordScope, importId: string | null, now: Date): Entry {
  return { patientId: scope.patientId, importId, ...authorshipOf(scope), createdAt: now };
}

export async function addValue(
  db: Database,
  scope: RecordScope,
  given: MetricFields,
  now: Date,
): Promise<MetricValue> {
  const reading = only(await toReadings(db, scope.patientId, [given]));
  await insertValues(db, entryOf(scope, null, now), [reading]);
  return readValue(db, scope, eq(values.fingerprint, reading.fingerprint));
}

/** Answers how many were new. */
export async function addValues(
  db: Database,
  scope: RecordScope,
  given: MetricFields[],
  importId: string | null,
  now: Date,
): Promise<number> {
  // The gate checks the body's own `patientId`, and cannot know of these.
  if (given.some(({ patientId }) => patientId && patientId.toLowerCase() !== scope.patientId))
    throw notFound();
  return insertValues(
    db,
    entryOf(scope, importId, now),
    await toReadings(db, scope.patientId, given),
  );
}

export async function markInError(
  db: Database,
  patientId: string,
  which: SQL,
  now: Date,
): Promise<void> {
  const where = and(eq(values.patientId, patientId), isNull(values.enteredInErrorAt), which);
  const days = await daysOf(db, where);
  await db.update(values).set({ enteredInErrorAt: now }).where(where);
  await recount(db, patientId, days);
}

export async function deleteValue(
  db: Database,
  scope: RecordScope,
  id: string,
  now: Date,
): Promise<void> {
  const { isOwn, author } = await readValue(db, scope, eq(values.id, id));
  if (!isOwn)
    throw conflict(
      `Only ${author.practiceName ?? 'the patient'}, who added this value, can delete it.`,
    );
  await markInError(db, scope.patientId, eq(values.id, id), now);
}

/** Moves a chart's values into the record that it joins. What both have is kept once. */
export async function moveValues(
  db: Database,
  fromId: string,
  patientId: string,
  now: Date,
): Promise<void> {
  const moving = and(eq(values.patientId, fromId), isNull(values.enteredInErrorAt));
  const own = alias(values, 'own');
  const known = db
    .select({ fingerprint: own.fingerprint })
    .from(own)
    .where(and(eq(own.patientId, patientId), isNull(own.enteredInErrorAt)));
  const days = await daysOf(db, moving);
  await db
    .update(values)
    .set({ enteredInErrorAt: now })
    .where(and(moving, inArray(values.fingerprint, known)));
  await db.update(values).set({ patientId }).where(eq(values.patientId, fromId));
  await recount(db, patientId, days);
}
