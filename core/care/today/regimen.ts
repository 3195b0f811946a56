// What a patient takes on one day, from the medication list and the care plans. The list holds the
// dated doses, so it leads. Where a plan disagrees, that is said, and nothing is taken twice.
import type { Plan } from '@core/care/plans/contract';
import { droppedButListed, matchToList } from '@core/care/plans/on-the-list';
import { isSameText, type Treatment } from '@core/care/plans/plan';
import { readDirections, type Directions, type Written } from '@core/record/doses/directions';
import { readName, type Product } from '@core/record/drugs/read-name';
import type { Medication } from '@core/record/intake/medications/contract';
import {
  describeDose,
  describeNextDose,
  isCurrent,
  periodOn,
  stateOf,
  withDoseOn,
} from '@core/record/intake/medications/medication';
import { overlapOf } from '@core/record/regimen/check';
import { daysBetween, type CalendarDate } from '@core/time/calendar-date';
import { formatDate } from '@core/time/format';

export interface Item {
  medicationId: string | null;
  /** Its place in a plan, if it is not on the list and nothing speaks against starting it. */
  toStart?: { planId: string; index: number };
  written: Written;
  product: Product;
  isSupplement: boolean;
  /** Null for what is not to be taken that day. */
  directions: Directions | null;
  notes: string[];
  warnings: string[];
}

/** How long after its stop a course is still mentioned. */
const STOPPED_DAYS = 7;

const ASK = 'Ask your practice which is right.';

function toItem(medicationId: string | null, written: Written & Pick<Treatment, 'kind'>): Item {
  const [product, directions] = [readName(written.name), readDirections(written)];
  const isSupplement = product.isKnown
    ? product.substances.every(({ sort }) => sort === 'supplement')
    : written.kind === 'supplement';
  const item = {
    medicationId,
    written,
    product,
    isSupplement,
    directions,
    notes: [],
    warnings: [],
  };
  // Taking the weekly dose daily has killed people.
  const isDaily = 'count' in directions && !('weekdays' in directions && directions.weekdays);
  if (!isDaily || !product.substances.some(({ name }) => name === 'methotrexate')) return item;
  const warning = 'Methotrexate is usually taken on one day a week. Ask your practice first.';
  return { ...item, directions: { sort: 'unread' }, warnings: [warning] };
}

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

/** By name, or as a brand and its ingredient are. */
function isSameProduct(one: Product, other: Product): boolean {
  const { substances } = one;
  return (
    isSameText(one.name, other.name) ||
    (substances.length > 0 &&
      substances.length === other.substances.length &&
      substances.every((each) => other.substances.includes(each)))
  );
}

function isSameDose(one: Pick<Written, 'dose' | 'frequency'>, other: Treatment): boolean {
  return isSameText(describeDose(one), describeDose(other));
}

/** The list had the plan's dose, and a practice has moved it on since, as in a taper. */
function hasMovedOn(listed: Medication, planned: Treatment, plan: Plan, date: string): boolean {
  const at = periodOn(listed.doses, date);
  return (
    listed.updatedBy.source === 'practice' &&
    (listed.doses[at]?.from ?? '') > (plan.publishedAt ?? '') &&
    listed.doses.slice(0, at).some((period) => isSameDose(period, planned))
  );
}

/** A plan's treatment of which nothing is on the list now. */
function fromPlan(item: Item, toStart: Item['toStart'], taken: Item[], list: Medication[]): Item {
  const stopped = list.findLast(({ name }) => isSameProduct(readName(name), item.product));
  if (stopped?.stoppedOn) {
    const warning = `Your care plan has this, but ${stopped.name} was stopped on ${formatDate(stopped.stoppedOn)}. ${ASK}`;
    return { ...item, directions: null, warnings: [warning] };
  }
  const alike = taken.find(({ product }) => overlapOf(product, item.product));
  if (!alike && item.warnings.length === 0 && item.directions?.sort !== 'as-needed') {
    const note = 'From your care plan. It joins your medication list when you first tap Taken.';
    return { ...item, toStart, notes: [note] };
  }
  const notes = ['From your care plan. It is not on your medication list yet.'];
  if (!alike) return { ...item, notes };
  const warning = `It is much like ${alike.written.name}. Ask your practice before you take both.`;
  return { ...item, notes, directions: { sort: 'unread' }, warnings: [warning] };
}

function addPlan(items: Item[], plan: Plan, list: Medication[], date: CalendarDate): void {
  // Taken before any of this plan's are added, which may be a morning and an evening dose of one drug.
  const current = items.filter(
    ({ medicationId, directions }) =>
      directions || list.some((each) => each.id === medicationId && isCurrent(each, date)),
  );
  const matches = matchToList(plan.content.treatments, list, date);
  plan.content.treatments.forEach((planned, index) => {
    const [match, item] = [matches[index], toItem(null, planned)];
    if (match && (match.isSame || hasMovedOn(match.listed, planned, plan, date))) return;
    // Its other row, such as the morning's dose of one drug, may be on the list already.
    const rest = current.filter(
      ({ medicationId, written }) =>
        !isSameText(written.name, planned.name) ||
        !matches.some((other) => other?.isSame && other.listed.id === medicationId),
    );
    const same = rest.find(({ medicationId, product }) =>
      match ? medicationId === match.listed.id : isSameProduct(product, item.product),
    );
    if (!same) items.push(fromPlan(item, { planId: plan.id, index }, rest, list));
    else if (!isSameDose(same.written, planned))
      same.warnings.push(
        `The care plan from ${plan.practiceName} says ${planned.name}, ${describeDose(planned)}. ${ASK}`,
      );
  });
  for (const { id } of droppedButListed(plan, list, date))
    items
      .find(({ medicationId }) => medicationId === id)
      ?.warnings.push(`${plan.practiceName} took this off your care plan. Ask whether to go on.`);
}

export function regimenOn(date: CalendarDate, list: Medication[], plans: Plan[]): Item[] {
  const all = list.flatMap((medication) => fromList(medication, date));
  const stoppedIds = list.flatMap((each) => (isCurrent(each, date) ? [] : each.id));
  // "Stopped" beside the course that took its place would read as an order to stop that too.
  const items = all.filter(
    (item) =>
      !stoppedIds.includes(item.medicationId ?? '') ||
      !all.some((other) => other.directions && isSameText(other.written.name, item.written.name)),
  );
  for (const plan of plans) addPlan(items, plan, list, date);
  return items;
}
