// The list holds the dated doses, so it leads. Where a plan disagrees, that is said, and nothing is taken twice.
import type { Plan } from '@core/care/plans/contract';
import { droppedButListed, matchToList } from '@core/care/plans/on-the-list';
import { isSameText, type Treatment } from '@core/care/plans/plan';
import type { Written } from '@core/record/doses/directions';
import { readName, type Product } from '@core/record/drugs/read-name';
import type { Medication } from '@core/record/intake/medications/contract';
import { describeDose, isCurrent, periodOn } from '@core/record/intake/medications/medication';
import { overlapOf } from '@core/record/regimen/check';
import type { CalendarDate } from '@core/time/calendar-date';
import { formatDate } from '@core/time/format';
import { toItem, type Item } from './item';
import { isSplit } from './spacing';

const ASK = 'Ask your practice which is right.';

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

/** One drug at two written times, such as a morning and an evening dose. */
function isOtherDose(one: Item, other: Item): boolean {
  return isSameProduct(one.product, other.product) && isSplit(one, other);
}

interface Around {
  /** What the list and earlier plans have, less the plan's own other doses of this drug. */
  taken: Item[];
  stopped: Medication[];
  /** The plan's other rows. */
  siblings: Item[];
}

/** A plan's treatment that is not on the list now. */
function fromPlan(
  item: Item,
  toStart: Item['toStart'],
  { taken, stopped, siblings }: Around,
): Item {
  const ended = stopped.findLast(({ name }) => isSameProduct(readName(name), item.product));
  if (ended?.stoppedOn) {
    const warning = `Your care plan has this, but ${ended.name} was stopped on ${formatDate(ended.stoppedOn)}. ${ASK}`;
    return { ...item, directions: null, warnings: [warning] };
  }
  const overlaps = (other: Item): boolean => overlapOf(other.product, item.product) !== undefined;
  const [alike, notes] = [
    taken.find(overlaps),
    ['From your care plan. It is not on your medication list yet.'],
  ];
  if (alike) {
    const warning = `It is much like ${alike.written.name}. Ask your practice before you take both.`;
    return { ...item, notes, directions: { sort: 'unread' }, warnings: [warning] };
  }
  const hasRival = siblings.some((other) => overlaps(other) && !isOtherDose(item, other));
  return hasRival ? { ...item, notes } : { ...item, notes, toStart };
}

/** Adds a plan's treatments to `items`, or its warnings to those that are there. */
export function addPlan(items: Item[], plan: Plan, list: Medication[], date: CalendarDate): void {
  // Taken before any of this plan's are added, which may be a morning and an evening dose of one drug.
  const current = items.filter(
    ({ medicationId, directions }) =>
      directions || list.some((each) => each.id === medicationId && isCurrent(each, date)),
  );
  const stopped = list.filter((each) => !isCurrent(each, date));
  const matches = matchToList(plan.content.treatments, list, date);
  const rows = plan.content.treatments.map((planned) => ({ planned, item: toItem(null, planned) }));
  rows.forEach(({ planned, item }, index) => {
    const match = matches[index];
    if (match && (match.isSame || hasMovedOn(match.listed, planned, plan, date))) return;
    const siblings = rows.map((row) => row.item).filter((other) => other !== item);
    const taken = current.filter(
      (each) =>
        !isOtherDose(item, each) ||
        !siblings.some((other) => isOtherDose(item, other) && !isSplit(other, each)),
    );
    const same = match
      ? current.find(({ medicationId }) => medicationId === match.listed.id)
      : taken.find(({ product }) => isSameProduct(product, item.product));
    if (!same) items.push(fromPlan(item, { planId: plan.id, index }, { taken, stopped, siblings }));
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
