// What a patient takes on one day, from the medication list and the care plans.
import type { Plan } from '@core/care/plans/contract';
import { isSameText } from '@core/care/plans/plan';
import type { KnownAllergies } from '@core/record/allergies/together';
import type { Medication } from '@core/record/intake/medications/contract';
import {
  describeNextDose,
  isCurrent,
  stateOf,
  withDoseOn,
} from '@core/record/intake/medications/medication';
import { checkRegimen } from '@core/record/regimen/check';
import { daysBetween, type CalendarDate } from '@core/time/calendar-date';
import { formatDate } from '@core/time/format';
import { addPlan } from './add-plan';
import { toItem, type Item } from './item';

export interface Regimen {
  list: Medication[];
  plans: Plan[];
  allergies: KnownAllergies;
}

/** How long after its stop a course is still mentioned. */
const STOPPED_DAYS = 7;

function fromList(medication: Medication, date: CalendarDate): Item | [] {
  const { id, startedOn, stoppedOn } = medication;
  const [item, state] = [toItem(id, withDoseOn(medication, date)), stateOf(medication, date)];
  if (state === 'taking') {
    const stop = stoppedOn && `Stop on ${formatDate(stoppedOn)}`;
    const notes = [describeNextDose(medication, date), stop].flatMap((note) => note ?? []);
    return { ...item, notes };
  }
  const [word, day] = state === 'stopped' ? ['Stopped', stoppedOn] : ['Starts', startedOn];
  if (!day || (state === 'stopped' && daysBetween(day, date) >= STOPPED_DAYS)) return [];
  return { ...item, directions: null, notes: [`${word} on ${formatDate(day)}`] };
}

/** An allergy or a medication may have been recorded since the plan was checked. */
function checkUnlisted(item: Item, all: Item[], allergies: KnownAllergies): Item {
  if (item.medicationId || !item.directions) return item;
  const names = all.flatMap((other) =>
    other !== item && other.directions ? other.written.name : [],
  );
  const medications = { names, isWithheld: false };
  const { findings } = checkRegimen([item.written.name], { allergies, medications, ownRules: [] });
  const warnings = findings.flatMap(({ kind, text }) =>
    kind === 'allergy' ? `${text} Ask your practice before you take it.` : [],
  );
  // The plan's own page shows an interaction before it adds anything to the list.
  const toStart = findings.some(({ kind }) => kind === 'interaction') ? undefined : item.toStart;
  return { ...item, toStart, warnings: [...item.warnings, ...warnings] };
}

export function regimenOn(date: CalendarDate, { list, plans, allergies }: Regimen): Item[] {
  const all = list.flatMap((medication) => fromList(medication, date));
  const stoppedIds = list.flatMap((each) => (isCurrent(each, date) ? [] : each.id));
  // "Stopped" beside the course that took its place would read as an order to stop that too.
  const items = all.filter(
    (item) =>
      !stoppedIds.includes(item.medicationId ?? '') ||
      !all.some((other) => other.directions && isSameText(other.written.name, item.written.name)),
  );
  for (const plan of plans) addPlan(items, plan, list, date);
  return items.map((item) => checkUnlisted(item, items, allergies));
}
