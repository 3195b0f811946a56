import type { DoseMark } from '@core/record/doses/contract';
import { minuteOf, type DoseTime } from '@core/record/doses/day-parts';
import { slotsOf } from '@core/record/doses/due';
import { describeDose } from '@core/record/intake/medications/medication';
import { overlapOf } from '@core/record/regimen/check';
import type { OwnRuleForm } from '@core/record/regimen/own-rule';
import { STARTER_RULES, toRule } from '@core/record/regimen/rules';
import { codesOf } from '@core/rules/choice';
import type { CalendarDate } from '@core/time/calendar-date';
import { GROUPS, type Group, type Line } from './contract';
import type { Item } from './item';
import { regimenOn, type Regimen } from './regimen';
import { areCloserThan, findApart, isSplit, placeDoses, writtenTimes, type Apart } from './spacing';

export interface Sources extends Regimen {
  ownRules: OwnRuleForm[];
  /** Oldest first. */
  marks: DoseMark[];
}

const GROUP_OF_SORT = {
  timed: 'untimed',
  'by-hours': 'untimed',
  'some-days': 'some-days',
  unread: 'as-written',
  'as-needed': 'as-needed',
} as const;

function isOffToday({ directions }: Item, date: CalendarDate): boolean {
  return !directions || (directions.sort === 'timed' && slotsOf(directions, date).length === 0);
}

/** Directions may change after a dose was marked. The mark then stands for a dose that has none, lest it be taken again. */
function marksFor(slots: string[], marks: DoseMark[]): (DoseMark | undefined)[] {
  const strays = marks.filter(({ slot }) => !slots.includes(slot));
  return slots.map((slot) => marks.find((mark) => mark.slot === slot) ?? strays.shift());
}

function toLines(item: Item, times: DoseTime[], date: CalendarDate, all: DoseMark[]): Line[] {
  const { medicationId, toStart, written, directions, notes, warnings } = item;
  const own = all.filter((mark) => mark.medicationId === medicationId);
  const group: Group =
    !directions || isOffToday(item, date) ? 'not-today' : GROUP_OF_SORT[directions.sort];
  const last = own.findLast((mark) => mark.date < date && mark.status === 'taken');
  const line: Line = {
    group,
    medicationId,
    name: written.name,
    directions: describeDose(written),
    clock: null,
    isSuggested: false,
    place: null,
    slot: null,
    planned: null,
    status: null,
    lastTakenOn: group === 'some-days' ? (last?.date ?? null) : null,
    notes,
    warnings,
  };
  const slots = directions ? slotsOf(directions, date) : [];
  if (slots.length === 0) return [line];

  const marks = marksFor(
    slots,
    own.filter((mark) => mark.date === date),
  );
  return slots.map((slot, index) => {
    const [time, mark] = [group === 'untimed' ? times[index] : undefined, marks[index]];
    return {
      ...line,
      group: time?.part ?? group,
      clock: time?.clock ?? null,
      isSuggested: time !== undefined && writtenTimes(item).length === 0,
      place: slots.length > 1 ? { nth: index + 1, of: slots.length } : null,
      slot: medicationId && (mark?.slot ?? slot),
      planned: toStart && warnings.length === 0 ? { ...toStart, slot } : null,
      status: mark?.status ?? null,
    };
  });
}

/** A rule that ends so can be told in a few words, which matters on a card that is read every day. */
const PLAIN_WAIT = /Take them (?:at least )?(\d+) hours apart\.$/;

function describeSpacing(
  item: Item,
  apart: Apart[],
  timesOf: (item: Item) => DoseTime[],
): Pick<Item, 'notes' | 'warnings'> {
  const [notes, warnings] = [[...item.notes], [...item.warnings]];
  const byHours = new Map<string, Set<string>>();
  for (const { other, text, minutes } of apart) {
    const [{ name }, hours] = [other.written, PLAIN_WAIT.exec(text)?.[1]];
    if (areCloserThan(minutes, timesOf(item), timesOf(other)))
      warnings.push(
        `The times written for this and for ${name} may be too close. ${text} Ask your practice how to space them.`,
      );
    else if (hours) byHours.set(hours, (byHours.get(hours) ?? new Set<string>()).add(name));
    else notes.push(`Keep apart from ${name}. ${text}`);
  }
  for (const [hours, names] of byHours)
    notes.push(
      `Keep at least ${hours} hours apart from ${new Intl.ListFormat('en').format(names)}.`,
    );
  return { notes, warnings };
}

/** Two entries of one drug are meant where each has its own written time, as a morning and an evening dose have. */
function describeDoubles(item: Item, others: Item[]): string[] {
  return others.flatMap((other) => {
    // Beside a listed entry, a plan's row has been told already that the two are alike.
    const isOpen = item.medicationId !== null || other.medicationId === null;
    const overlap = other !== item && isOpen && overlapOf(item.product, other.product);
    const isMeant = isSplit(item, other) && item.written.name === other.written.name;
    return overlap && !isMeant && !(item.isSupplement && item.written.name !== other.written.name)
      ? `You also have ${other.written.name}. ${overlap} Ask your practice if both are meant.`
      : [];
  });
}

function orderOf({ group, clock }: Line): number {
  const minute = clock ? minuteOf({ part: 'morning', clock }) : 9999;
  return codesOf(GROUPS).indexOf(group) * 10_000 + minute;
}

/** One day's schedule, in the order of the day. */
export function layOutDay(date: CalendarDate, { ownRules, marks, ...regimen }: Sources): Line[] {
  const items = regimenOn(date, regimen);
  const rules = [...STARTER_RULES, ...ownRules.map(toRule)].filter(
    ({ kind }) => kind === 'spacing',
  );
  // With those of other weekdays too, so that a suggested time is the same all week.
  const taken = items.filter(({ directions }) => directions);
  const apart = new Map(taken.map((item) => [item, findApart(item, taken, rules)]));
  const placed = placeDoses(apart);
  const timesOf = (item: Item): DoseTime[] => placed.get(item) ?? [];
  const due = taken.filter((item) => !isOffToday(item, date));

  return items
    .flatMap((item) => {
      if (!due.includes(item)) return toLines(item, [], date, marks);
      const near = apart.get(item)?.filter(({ other }) => due.includes(other)) ?? [];
      const { notes, warnings } = describeSpacing(item, near, timesOf);
      const all = [...warnings, ...describeDoubles(item, due)];
      const said = { notes: [...new Set(notes)], warnings: [...new Set(all)] };
      return toLines({ ...item, ...said }, timesOf(item), date, marks);
    })
    .sort((a, b) => orderOf(a) - orderOf(b));
}
