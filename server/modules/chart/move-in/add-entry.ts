import { isActive, type AllergyFacts } from '@core/record/allergies/allergy';
import type { OfferedItem } from '@core/record/imports/preview';
import {
  describeDose,
  describeMedication,
  isCurrent,
  type MedicationFacts,
} from '@core/record/intake/medications/medication';
import { isSameProblem, type ProblemFacts } from '@core/record/problems/problem';
import type { CalendarDate } from '@core/time/calendar-date';
import type { Database } from '@server/db/database';
import type { Made } from '@server/db/schema/move-in';
import { conflict } from '@server/http/refusal';
import type { ChartScope } from '@server/http/scope';
import { readAllergyRows } from '@server/modules/record/allergies/read-allergies';
import { insertAllergy } from '@server/modules/record/allergies/write-allergies';
import { addMedications } from '@server/modules/record/intake/medications/add-medications';
import { loadListed } from '@server/modules/record/problems/read-problems';
import { addProblem } from '@server/modules/record/problems/write-problems';
import { assertShared } from './charts';

/** A worse reaction, or an active allergy beside a resolved one, is news and gets an entry of its own. */
function saysAsMuch(listed: AllergyFacts, allergy: AllergyFacts): boolean {
  return (
    listed.substance.toLowerCase() === allergy.substance.toLowerCase() &&
    (isActive(listed) || !isActive(allergy)) &&
    [null, listed.reaction].includes(allergy.reaction) &&
    [null, listed.severity].includes(allergy.severity)
  );
}

async function addAllergy(
  db: Database,
  chart: ChartScope,
  allergy: AllergyFacts,
  now: Date,
): Promise<string[]> {
  assertShared(chart, 'medical-history');
  const listed = await readAllergyRows(db, chart);
  if (listed.some((each) => saysAsMuch(each, allergy))) return [];
  return [await insertAllergy(db, chart, { listed, given: allergy }, now)];
}

async function addDiagnosis(
  db: Database,
  chart: ChartScope,
  problem: ProblemFacts,
  now: Date,
): Promise<string[]> {
  assertShared(chart, 'medical-history');
  const isListed = (await loadListed(db, chart)).some(
    (each) =>
      isSameProblem(each, problem) &&
      each.status === problem.status &&
      (each.status !== 'resolved' || each.onset === problem.onset),
  );
  return isListed ? [] : [(await addProblem(db, chart, problem, now)).id];
}

/** Refuses a second entry for what is taken now, which would read as a double dose, and one that the list contradicts. */
function isKnownCourse(
  course: MedicationFacts,
  list: MedicationFacts[],
  today: CalendarDate,
): boolean {
  const isTaken = isCurrent(course, today);
  const rivals = list.filter(({ name }) => name.toLowerCase() === course.name.toLowerCase());
  const alike = rivals.filter((each) => describeDose(each) === describeDose(course));
  if (
    alike.some((each) =>
      isTaken
        ? isCurrent(each, today)
        : each.startedOn === course.startedOn && each.stoppedOn === course.stoppedOn,
    )
  )
    return true;
  const other =
    rivals.find((each) => isTaken && isCurrent(each, today)) ??
    alike.find((each) => each.startedOn !== null && each.startedOn === course.startedOn);
  if (other)
    throw conflict(`The chart lists it otherwise (${describeMedication(other)}). Check it by hand`);
  return false;
}

function addCourse(
  db: Database,
  chart: ChartScope,
  course: MedicationFacts,
  now: Date,
): Promise<string[]> {
  assertShared(chart, 'medication-statements');
  return addMedications(db, chart, [course], now, isKnownCourse);
}

/** Nothing is made if the chart lists it already. The chart must be locked. */
export async function addEntry(
  db: Database,
  chart: ChartScope,
  item: OfferedItem,
  now: Date,
): Promise<Made[]> {
  const ids = await (item.kind === 'allergy'
    ? addAllergy(db, chart, item.allergy, now)
    : item.kind === 'problem'
      ? addDiagnosis(db, chart, item.problem, now)
      : addCourse(db, chart, item.medication, now));
  return ids.map((id) => ({ what: item.kind, id }));
}
