import { and, desc, eq, inArray, lte, sql, type SQL } from 'drizzle-orm';
import { toPage, type PageRequest } from '@core/contract/paging';
import { bmiOf, lastKnown, type Dated } from '@core/record/vitals/bmi';
import type { VitalSet, VitalsPage } from '@core/record/vitals/contract';
import { NOT_TAKEN, VITAL_KEYS, VITALS, type Measurements } from '@core/record/vitals/vitals';
import type { CalendarDate } from '@core/time/calendar-date';
import { sliceOf } from '@server/db/conditions';
import { only, type Database } from '@server/db/database';
import { prepared, type Given } from '@server/db/prepared';
import { patients } from '@server/db/schema/patients';
import { practices } from '@server/db/schema/practices';
import { metricValues as values } from '@server/db/schema/wearables';
import type { RecordScope } from '@server/http/scope';
import { isWithheld, viewOf, type View } from '@server/http/visible-to';
import { toAuthor } from '@server/modules/record/ownership/authorship';
import type { ValueRow } from '@server/modules/record/wearables/value-row';
import {
  eachReadingIn,
  readingsFor,
  readingsShownTo,
} from '@server/modules/record/wearables/visible';

// A set has no row of its own. It is the vital signs that one source entered by hand for one moment.

export const isVital = and(
  eq(values.source, 'manual'),
  inArray(
    values.metric,
    VITAL_KEYS.map((vital) => VITALS[vital].metric),
  ),
)?.inlineParams();

export function isFrom(practiceId: string | null): SQL {
  return sql`${values.sourcePracticeId} is not distinct from ${practiceId}::uuid`;
}

export async function birthDateOf(db: Database, patientId: string): Promise<CalendarDate> {
  const { birthDate } = patients;
  return only(await db.select({ birthDate }).from(patients).where(eq(patients.id, patientId)))
    .birthDate;
}

const DATED = { value: sql<number>`${values.value}`, day: values.day };

type Holder = Pick<RecordScope, 'isCopy'>;

/** Each day's last, from any source, oldest first. */
const selectHeights = prepared((db, view: Given<View>, holder: Holder) =>
  db
    .selectDistinctOn([values.day], DATED)
    .from(readingsFor(holder))
    .where(and(eachReadingIn(view), eq(values.metric, 'height')))
    .orderBy(values.day, desc(values.startedAt), desc(values.createdAt)),
);

function readHeights(db: Database, scope: RecordScope): Promise<Dated[]> {
  return selectHeights(db, viewOf(scope, 'wearables'), { isCopy: scope.isCopy });
}

export async function readLast(
  db: Database,
  scope: RecordScope,
  metric: 'height' | 'weight',
  on: CalendarDate,
): Promise<Dated | undefined> {
  const [last] = await db
    .select(DATED)
    .from(readingsFor(scope))
    .where(and(readingsShownTo(scope), eq(values.metric, metric), lte(values.day, on)))
    .orderBy(desc(values.day), desc(values.startedAt), desc(values.createdAt))
    .limit(1);
  return last;
}

/** The rows are oldest first, so that of two values of one sign, the later entry stands. */
function measurementsIn(rows: ValueRow[]): Measurements & Pick<VitalSet, 'valueIds'> {
  const set = { ...NOT_TAKEN };
  const valueIds: VitalSet['valueIds'] = {};
  for (const { id, metric, value, diastolic } of rows) {
    const vital = VITAL_KEYS.find((each) => VITALS[each].metric === metric);
    if (!vital || value === null) continue;
    valueIds[vital] = id;
    if (vital !== 'bloodPressure') set[vital] = value;
    else if (diastolic !== null) set[vital] = { systolic: value, diastolic };
  }
  return { ...set, valueIds };
}

async function selectSets(
  db: Database,
  scope: RecordScope,
  which: SQL | undefined,
  heights: Dated[],
): Promise<VitalSet[]> {
  const found = await db
    .select({ row: values, practiceName: practices.name })
    .from(readingsFor(scope))
    .leftJoin(practices, eq(practices.id, values.sourcePracticeId))
    .where(and(readingsShownTo(scope), isVital, which))
    .orderBy(
      desc(values.startedAt),
      values.sourcePracticeId,
      values.createdAt,
      values.metric,
      values.id,
    );
  const groups = new Map<string, { first: (typeof found)[number]; rows: ValueRow[] }>();
  for (const each of found) {
    const key = `${each.row.startedAt.getTime()} ${each.row.sourcePracticeId}`;
    const group = groups.get(key) ?? { first: each, rows: [] };
    group.rows.push(each.row);
    groups.set(key, group);
  }

  const birthDate = await birthDateOf(db, scope.patientId);
  return [...groups.values()].map(({ first: { row, practiceName }, rows }) => {
    const [set, { day }] = [measurementsIn(rows), row];
    const height = set.height === null ? lastKnown(heights, day) : { value: set.height, day };
    const bmi =
      set.weight !== null && height && bmiOf({ value: set.weight, day }, height, birthDate);
    return {
      ...set,
      id: row.id,
      patientId: scope.patientId,
      takenAt: row.startedAt.toISOString(),
      day,
      time: row.localStart?.slice(11, 16) ?? null,
      bmi: height && bmi ? { value: bmi, height } : null,
      author: toAuthor(row, practiceName),
      isOwn: row.sourcePracticeId === scope.practiceId,
    };
  });
}

/** Every source's sets at these moments. */
export async function readSetsAt(
  db: Database,
  scope: RecordScope,
  moments: Date[],
): Promise<VitalSet[]> {
  return selectSets(db, scope, inArray(values.startedAt, moments), await readHeights(db, scope));
}

const countSets = prepared((db, view: Given<View>, holder: Holder) =>
  db
    .select({
      total: sql`count(distinct (${values.startedAt}, ${values.sourcePracticeId}))`.mapWith(Number),
    })
    .from(readingsFor(holder))
    .where(and(eachReadingIn(view), isVital)),
);

export async function readVitals(
  db: Database,
  scope: RecordScope,
  request: PageRequest,
): Promise<VitalsPage> {
  const { startedAt, sourcePracticeId } = values;
  const { limit, offset } = sliceOf(request);
  const sets = db
    .selectDistinct({ startedAt, sourcePracticeId })
    .from(readingsFor(scope))
    .where(and(readingsShownTo(scope), isVital))
    .as('sets');
  const onPage = db
    .select({ at: sets.startedAt, source: sql`coalesce(${sets.sourcePracticeId}::text, '')` })
    .from(sets)
    .orderBy(desc(sets.startedAt), sets.sourcePracticeId)
    .limit(limit)
    .offset(offset);
  const which = sql`(${startedAt}, coalesce(${sourcePracticeId}::text, '')) in ${onPage}`;

  const heights = await readHeights(db, scope);
  const { total } = only(await countSets(db, viewOf(scope, 'wearables'), { isCopy: scope.isCopy }));
  return {
    ...toPage(total > 0 ? await selectSets(db, scope, which, heights) : [], total, request),
    lastHeight: heights.at(-1) ?? null,
    withheld: isWithheld(scope, 'wearables'),
  };
}
