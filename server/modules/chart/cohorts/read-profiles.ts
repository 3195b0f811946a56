// Every table that is read here needs the trigger `note_changed_patients`, or a roster would miss its changes.
import { and, inArray, sql, type SQL } from 'drizzle-orm';
import { OPEN_STATUSES } from '@core/care/calendar/visit-status';
import type { ActiveProblem, Booking, Profile } from '@core/chart/cohorts/roster/profile';
import type { Comparator } from '@core/record/labs/value';
import { addDays, utcDateOf, type CalendarDate } from '@core/time/calendar-date';
import { isAmong } from '@server/db/conditions';
import { only, rowsOf, type Database } from '@server/db/database';
import { prepared, unmapped, type Given } from '@server/db/prepared';
import { appointments } from '@server/db/schema/calendar';
import { medications } from '@server/db/schema/intake';
import { labResults, latestResults, testKeyOf } from '@server/db/schema/labs';
import { careLinks, patients } from '@server/db/schema/patients';
import { problems } from '@server/db/schema/problems';
import { isShared } from '@server/http/visible-to';
import { inPanel, ofPatient } from '@server/modules/practice/panel/panel';
import { isOwnResultOf } from '@server/modules/record/labs/in-view';
import { timeOfDay } from '@server/modules/record/labs/read-results';
import { PART as PROBLEMS } from '@server/modules/record/problems/read-problems';
import { productNamed, testOf } from './catalogued';
import { PART as MEDICATIONS, readOwnCourses } from './own-medications';

/** So many take about 10 ms, for which the embedded database blocks the process. */
export const PROFILES_AT_ONCE = 100;

interface Asked {
  practiceId: string;
  patientIds: string[];
  /** A day that is over everywhere. */
  past: CalendarDate;
}

type Text = string | null;

// As lists, since with their names these would be twice as long.
type CourseRow = [name: string, startedOn: Text, stoppedOn: Text];
type ResultRow = [
  key: string,
  date: CalendarDate,
  value: string,
  number: number | null,
  comparator: Comparator | null,
  name: string,
  loinc: Text,
  specimen: Text,
  unit: Text,
  referenceRange: Text,
];

interface Row extends Pick<
  Profile,
  'patientId' | 'nameKey' | 'birthDate' | 'withheld' | 'lastVisit'
> {
  courses: CourseRow[] | null;
  problems: ActiveProblem[] | null;
  /** The newest first. */
  results: ResultRow[] | null;
  bookings: Booking[] | null;
}

const isTheirs = sql`patient_id = ${careLinks.patientId}`;
const NAME_KEY = sql`(last_name_key || chr(1) || first_name_key)`;

function coursesOf({ past }: Given<Asked>): SQL {
  return sql`select json_agg(json_build_array(name, case when started_on > ${past} then started_on end, stopped_on))
    from ${medications} where ${isTheirs} and ${isShared(MEDICATIONS)}
      and entered_in_error_at is null and (stopped_on is null or stopped_on > ${past})`;
}

function problemsOf({ practiceId }: Given<Asked>): SQL {
  const isReplaced = sql`exists (select from ${problems} later where later.patient_id = ${problems.patientId}
    and later.replaces_id is not null and later.replaces_id = ${problems.id} and later.entered_in_error_at is null)`;
  return sql`select json_agg(json_build_object('name', name, 'code', code))
    from ${problems} where ${isTheirs} and status = 'active' and entered_in_error_at is null
      and (source_practice_id = ${practiceId} or ${isShared(PROBLEMS)} and not ${isReplaced})`;
}

function resultsOf({ practiceId }: Given<Asked>): SQL {
  const said = sql`date, value, number, comparator, name, loinc, specimen, unit, reference_range`;
  const newest = sql`date desc, collected_at desc, created_at desc, id desc`;
  const shared = sql`select test_key, collected_at, created_at, id, ${said}
    from ${latestResults} where ${isTheirs} and ${isShared('labs')}`;
  const own = sql`select distinct on (test_key) ${testKeyOf(labResults)} as test_key, ${timeOfDay} as collected_at, created_at, id, ${said}
    from ${labResults} where ${isTheirs} and not ${isShared('labs')} and ${isOwnResultOf(practiceId)}
    order by test_key, ${newest}`;
  return sql`select json_agg(json_build_array(test_key::text, ${said}) order by ${newest})
    from (${shared} union all (${own})) seen`;
}

function visitsOf({ practiceId }: Given<Asked>): SQL {
  return sql`${appointments} where ${isTheirs} and practice_id = ${practiceId}`;
}

function bookingsOf(asked: Given<Asked>): SQL {
  return sql`select json_agg(json_build_object('date', date, 'endsAt', extract(epoch from ends_at) * 1000) order by date)
    from ${visitsOf(asked)} and starts_at > ${asked.past}::date and ${inArray(appointments.status, OPEN_STATUSES)}`;
}

// One statement, so that what is withheld and what is read under that choice are of the same moment.
const selectProfiles = prepared((db, asked: Given<Asked>) =>
  unmapped<{ profiles: Row[] | null }>(
    db,
    sql`select json_agg(profile) as profiles from (
      select patient_id as "patientId", ${NAME_KEY} as "nameKey", birth_date as "birthDate", withheld,
        (${coursesOf(asked)}) as courses, (${problemsOf(asked)}) as problems, (${resultsOf(asked)}) as results,
        (select max(date) from ${visitsOf(asked)} and status in ('arrived', 'completed')) as "lastVisit",
        (${bookingsOf(asked)}) as bookings
      from ${careLinks} join ${patients} on ${ofPatient}
      where ${and(isAmong(careLinks.patientId, asked.patientIds), inPanel(asked))}) profile`,
  ),
);

function latestByMarker(rows: ResultRow[]): Profile['results'] {
  const results: Profile['results'] = new Map();
  for (const [
    key,
    date,
    value,
    number,
    comparator,
    name,
    loinc,
    specimen,
    unit,
    referenceRange,
  ] of rows) {
    const test = testOf(key, { name, loinc, specimen, unit, referenceRange, value });
    if (test.marker === null || results.has(test.marker)) continue;
    const amount = { number, comparator, unit: test.unit };
    results.set(test.marker, { date, amount, written: unit ? `${value} ${unit}` : value });
  }
  return results;
}

/** By patient, for those whom the practice looks after. They hold for any moment from `now` on. */
export async function readProfiles(
  db: Database,
  practiceId: string,
  patientIds: string[],
  now: Date,
): Promise<Map<string, Profile>> {
  const past = addDays(utcDateOf(now), -2);
  const rows =
    only((await selectProfiles(db, { practiceId, patientIds, past })).rows).profiles ?? [];
  const withholding = rows.filter(({ withheld }) => withheld.includes(MEDICATIONS));
  const own = await readOwnCourses(
    db,
    practiceId,
    withholding.map(({ patientId }) => patientId),
  );
  const toProfile = ({ courses, ...row }: Row): Profile => ({
    ...row,
    medications:
      own.get(row.patientId) ??
      (courses ?? []).map(([name, startedOn, stoppedOn]) => ({
        product: productNamed(name),
        startedOn,
        stoppedOn,
      })),
    problems: row.problems ?? [],
    results: latestByMarker(row.results ?? []),
    bookings: row.bookings ?? [],
  });
  return new Map(rows.map((row) => [row.patientId, toProfile(row)]));
}

/** The IDs of those whom the practice looks after, in the order of their profiles, which spares a roster its sorting. */
export async function readPanel(db: Database, practiceId: string): Promise<string[]> {
  const rows = await rowsOf<{ ids: string[] | null }>(
    db,
    sql`select json_agg(patient_id order by ${NAME_KEY} collate "C") as ids
      from ${careLinks} join ${patients} on ${ofPatient} where ${inPanel({ practiceId })}`,
  );
  return only(rows).ids ?? [];
}
