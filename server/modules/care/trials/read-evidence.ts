import { and, isNotNull } from 'drizzle-orm';
import type { Findings } from '@core/care/trials/findings';
import { judge } from '@core/care/trials/judge';
import { SAMPLING } from '@core/care/trials/measures';
import { spanOf } from '@core/care/trials/periods';
import {
  nameKey,
  treatmentEvents,
  type PlannedItems,
  type TreatmentEvent,
} from '@core/care/trials/treatments';
import type { Design } from '@core/care/trials/trial';
import { withhold } from '@core/care/trials/withhold';
import type { Course } from '@core/record/intake/medications/progress';
import { groupBy } from '@core/record/labs/versions/copy';
import { wallClockAt } from '@core/time/wall-clock';
import type { Database } from '@server/db/database';
import { prepared, type Given } from '@server/db/prepared';
import { carePlans } from '@server/db/schema/care';
import { pairOf, type Pair, type Sight } from '@server/http/scope';
import { isWithheld } from '@server/http/visible-to';
import { patientTimeZone } from '@server/modules/account/preferences/patient-time-zone';
import { readMarks } from '@server/modules/record/doses/read-doses';
import { loadMedications } from '@server/modules/record/intake/medications/medication-list';
import { lineageOf } from '@server/modules/record/kind/copy-rows';
import { ownedAndShown } from '@server/modules/record/ownership/practice-rows';
import { MEASURES } from './measures/all-measures';
import type { Looking } from './measures/reader';

/** A record with its treatments, which all of its trials are held against. */
export interface Setting extends Looking {
  courses: Course[];
  events: TreatmentEvent[];
}

const selectPublished = prepared((db, pair: Given<Pair>) =>
  db
    .select({ content: carePlans.content, at: carePlans.publishedAt })
    .from(carePlans)
    .where(and(ownedAndShown(carePlans, pair), isNotNull(carePlans.publishedAt)))
    .orderBy(carePlans.publishedAt),
);

async function readPlans({ db, scope, timeZone }: Looking): Promise<PlannedItems[]> {
  const rows = await selectPublished(db, pairOf(scope));
  return rows.flatMap(({ content: { treatments, steps }, at }) => {
    const items = [
      ...treatments.map(({ name, dose, frequency }) => ({ name, dose: `${dose} ${frequency}` })),
      ...steps.map(({ text }) => ({ name: text, dose: '' })),
    ];
    return at ? { date: wallClockAt(at, timeZone).date, items } : [];
  });
}

export async function readSetting(db: Database, scope: Sight, now: Date): Promise<Setting> {
  const timeZone = await patientTimeZone(db, scope.patientId);
  const looking = { db, scope, timeZone, today: wallClockAt(now, timeZone).date };
  const courses = isWithheld(scope, 'medication-statements')
    ? []
    : await loadMedications(db, scope.patientId, now);
  return { ...looking, courses, events: treatmentEvents(courses, await readPlans(looking)) };
}

/** A trial that names none is of the medication that bears its title, as when a plan started it. */
export function findCourse(
  courses: Course[],
  { medicationId, title, startedOn, reviewOn }: Design,
): Course | null {
  const found = medicationId
    ? (courses.find(({ id }) => id === medicationId) ??
      courses.find(({ id }) => lineageOf(id) === lineageOf(medicationId)))
    : courses.findLast(
        (course) =>
          nameKey(course.name) === nameKey(title) &&
          (course.startedOn ?? startedOn) < reviewOn &&
          (course.stoppedOn ?? reviewOn) > startedOn,
      );
  return found ?? null;
}

async function readDoses(
  { db, scope }: Looking,
  { id: medicationId }: Course,
  { startedOn: from, reviewOn: to }: Design,
): Promise<Findings['doses']> {
  const marks = await readMarks(db, scope, { medicationId, days: { from, to } });
  return [...groupBy(marks, ({ date }) => [date])].map(([date, ofDay]) => {
    const taken = ofDay.filter(({ status }) => status === 'taken').length;
    return { date, taken, skipped: ofDay.length - taken };
  });
}

/** From the data as they stand, and as far as the caller may see them. */
export async function readFindings(setting: Setting, design: Design): Promise<Findings> {
  const { scope, today, courses, events } = setting;
  const { measure } = design;
  const { part } = SAMPLING[measure.kind];
  const course = findCourse(courses, design);
  // The practice's own few entries in a withheld part would give a verdict that the rest may overturn.
  const readings =
    part && isWithheld(scope, part)
      ? []
      : await MEASURES[measure.kind].read(setting, measure, spanOf(design));
  const doses = course ? await readDoses(setting, course, design) : [];
  return withhold(
    judge(design, { today, readings, course, doses, events }),
    design,
    scope.withheld,
  );
}
