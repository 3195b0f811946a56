import { minuteOf, type DayPart, type DoseTime } from '@core/record/doses/day-parts';
import type { Rule } from '@core/record/regimen/rules';
import { DAY_MINUTES } from '@core/time/wall-clock';
import type { Item } from './item';

/** For a rule that gives no figure, such as "at different times of day". */
const USUAL_HOURS = 4;

/** The longest wait that a rule names. One that differs for before and after is held to on both sides. */
function minutesIn(text: string): number {
  const waits = [...text.matchAll(/(\d+(?:\.\d+)?) ?(h(?:ou)?rs?|h|min(?:ute)?s?)\b/gi)].map(
    ([, number, unit = '']) => Number(number) * (/^h/i.test(unit) ? 60 : 1),
  );
  return waits.length > 0 ? Math.max(...waits) : USUAL_HOURS * 60;
}

/** Something that an item must be kept apart from. */
export interface Apart {
  other: Item;
  text: string;
  minutes: number;
}

export function findApart(item: Item, all: Item[], rules: Rule[]): Apart[] {
  return all.flatMap((other) => {
    if (other === item) return [];
    const [a, b] = [item.product, other.product];
    return rules
      .filter(({ first, second }) => (first(a) && second(b)) || (first(b) && second(a)))
      .map(({ text }) => ({ other, text, minutes: minutesIn(text) }));
  });
}

export function areCloserThan(minutes: number, some: DoseTime[], others: DoseTime[]): boolean {
  return some.some((one) =>
    others.some((other) => {
      const gap = Math.abs(minuteOf(one) - minuteOf(other));
      return Math.min(gap, DAY_MINUTES - gap) < minutes;
    }),
  );
}

/** Their labels ask for an empty stomach before breakfast, so they choose first. */
const FIRST_THING = ['thyroid hormones', 'alendronate', 'risedronate', 'ibandronate'];

function isFirstThing({ product }: Item): boolean {
  return product.substances.some(({ terms }) => FIRST_THING.some((term) => terms.has(term)));
}

/** Where a day's doses could go if only their number was written, the best first. */
function choicesFor(item: Item, needsTime: boolean): DayPart[][] {
  if (item.directions?.sort !== 'timed') return [];
  const { count, isWithFood } = item.directions;
  const late = (parts: DayPart[]): DayPart[][] => (isWithFood || !item.isSupplement ? [] : [parts]);
  if (count === 1) {
    // A sleeping pill may be written "daily" too. So only a spacing rule is reason to name a time.
    if (!needsTime) return [];
    if (isFirstThing(item)) return [['morning']];
    return [['evening'], ['midday'], ['morning'], ...late(['bedtime'])];
  }
  if (count === 2) {
    const closer: DayPart[][] = item.isSupplement ? [['midday', 'evening']] : [];
    return [['morning', 'evening'], ...closer, ...late(['midday', 'bedtime'])];
  }
  if (count === 3) return [['morning', 'midday', 'evening']];
  return count === 4 && !isWithFood ? [['morning', 'midday', 'evening', 'bedtime']] : [];
}

export function writtenTimes({ directions }: Item): DoseTime[] {
  return directions && 'times' in directions ? directions.times : [];
}

/** Each has written times, and they share none. */
export function isSplit(one: Item, other: Item): boolean {
  const [mine, theirs] = [writtenTimes(one), writtenTimes(other)];
  return mine.length > 0 && theirs.length > 0 && !areCloserThan(1, mine, theirs);
}

/**
 * The times of each item's doses. A written time is never moved. A suggested one breaks no spacing
 * rule: an item for which there is no such time gets none.
 */
export function placeDoses(apart: Map<Item, Apart[]>): Map<Item, DoseTime[]> {
  const items = [...apart.keys()];
  const placed = new Map(items.map((item) => [item, writtenTimes(item)]));
  const open = items
    .filter((item) => writtenTimes(item).length === 0)
    .map((item) => {
      const rules = apart.get(item) ?? [];
      const hasNeighbours = rules.some(
        ({ other }) => other.directions?.sort === 'timed' || writtenTimes(other).length > 0,
      );
      // When to take a medicine once a day is the prescriber's to say, unless its label does.
      const isFree = item.isSupplement || isFirstThing(item);
      return { item, rules, choices: choicesFor(item, hasNeighbours && isFree) };
    })
    .sort((a, b) => a.choices.length - b.choices.length);
  for (const { item, rules, choices } of open) {
    const fitting = choices
      .map((parts) => parts.map((part) => ({ part, clock: null })))
      .find((times) =>
        rules.every(
          ({ other, minutes }) => !areCloserThan(minutes, times, placed.get(other) ?? []),
        ),
      );
    if (fitting) placed.set(item, fitting);
  }
  return placed;
}
