import * as z from 'zod/mini';
import { LIMITS } from '@core/limits';
import { oneOf } from '@core/rules/choice';
import { atMost, LINE_LENGTH, requiredLine, requiredText } from '@core/rules/text';

export const FORM_LIMITS = {
  forms: 500,
  items: 1000,
  options: 500,
  depth: 12,
  entries: 50,
  /** Items of a filled form, counting those of each repeated entry. */
  places: 10_000,
} as const;

export const ITEM_TYPES = {
  heading: 'Heading',
  note: 'Text to read',
  text: 'Text',
  number: 'Number',
  date: 'Date',
  time: 'Time',
  'date-time': 'Date and time',
  'yes-no': 'Yes or no',
  choice: 'Choice',
  scale: 'Scale',
  grid: 'Grid',
  file: 'File',
  signature: 'Signature',
  score: 'Subscale',
} as const;

export type ItemType = keyof typeof ITEM_TYPES;

export const OPERATORS = {
  '=': 'is',
  '!=': 'is not',
  '>': 'is more than',
  '>=': 'is at least',
  '<': 'is less than',
  '<=': 'is at most',
  exists: 'is answered',
} as const;

const flag = z.optional(z.boolean('Enter true or false'));
const amount = z
  .number('Enter a number')
  .check(z.gte(-1e12, 'Enter a larger number'), z.lte(1e12, 'Enter a smaller number'));
const short = z.string('Enter text').check(atMost(LINE_LENGTH));
const long = z.string('Enter text').check(atMost(LIMITS.freeTextCharacters));
const linkId = short.check(
  z.minLength(1, 'Enter a linkId'),
  z.refine((text) => text !== '__proto__', 'Choose another linkId'),
);

function listOf<Each extends z.ZodMiniType>(each: Each, most: number): z.ZodMiniArray<Each> {
  return z.array(each, 'Send a list').check(z.maxLength(most, `Use ${most} or fewer`));
}

const option = z.object({
  code: long.check(z.minLength(1, 'Enter a code')),
  system: z.optional(short),
  label: long,
  weight: z.optional(amount),
  /** Choosing it alerts the clinicians. */
  alerts: flag,
});

const condition = z.object({
  linkId,
  operator: oneOf(OPERATORS),
  /** A choice is named by its code. For `exists`, whether there must be an answer or none. */
  value: z.union([long, amount, z.boolean()], 'Enter an answer to compare with'),
});

/** It runs up to the start of the next band. */
const band = z.object({ from: amount, name: short });

const item = z.object({
  linkId,
  /** The heading, grid or question that it stands under, which comes earlier in the list. */
  parent: z.optional(linkId),
  type: oneOf(ITEM_TYPES),
  text: long,
  help: z.optional(long),
  loinc: z.optional(short),
  isRequired: flag,
  /** A question takes several answers. A heading takes several entries of all that is under it. */
  repeats: flag,
  /** It is never asked, and an answer to it is dropped. */
  isHidden: flag,
  isLong: flag,
  options: z.optional(listOf(option, FORM_LIMITS.options)),
  /** A choice also takes the person's own words. */
  isOpen: flag,
  min: z.optional(amount),
  max: z.optional(amount),
  isWhole: flag,
  unit: z.optional(short),
  minLabel: z.optional(short),
  maxLabel: z.optional(short),
  /** The number that is given counts as points. */
  isScored: flag,
  /** Its points count only in the subscales that name it. */
  isOutsideTotal: flag,
  /** A number or a subscale alerts from this value up. Yes counts as 1. */
  alertsFrom: z.optional(amount),
  showWhen: z.optional(listOf(condition, 50)),
  /** One of the conditions is enough. */
  showsOnAny: flag,
  /** The questions that a subscale adds up. Without them, it repeats the form's total. */
  sums: z.optional(listOf(linkId, FORM_LIMITS.items)),
  bands: z.optional(listOf(band, 20)),
});

const MONTHS = 'Enter a whole number of months from 1 to 1,200';

/** A draft may be unfinished. `findFlaws` says what keeps it from being published. */
export const definition = z.object(
  {
    title: requiredLine('Enter a title'),
    introduction: z.optional(long),
    /** Shown at its foot, such as its owner's copyright. */
    credit: z.optional(long),
    /** The canonical URL of the Questionnaire that it was read from. */
    source: z.optional(long),
    /** Its words are an example that the practice has yet to check. */
    isExample: flag,
    items: listOf(item, FORM_LIMITS.items),
    bands: z.optional(listOf(band, 20)),
    /** It has points, but their sum would not be its true score. */
    isUnscored: flag,
    /** How long a signature stands. */
    validMonths: z.optional(z.int(MONTHS).check(z.gte(1, MONTHS), z.lte(1200, MONTHS))),
  },
  'Send a form',
);

export type Definition = z.output<typeof definition>;
export type Item = z.output<typeof item>;
export type Option = z.output<typeof option>;
export type Condition = z.output<typeof condition>;
export type Band = z.output<typeof band>;

export const urgentHelp = requiredText('Enter what a patient in danger should do').check(
  atMost(2000),
);

export const USUAL_URGENT_HELP =
  'If you are in danger, or might hurt yourself, call 911 or go to an emergency room now. In the United States you can call or text 988 at any hour to talk with someone. Do not wait for us to answer: we may not see this form right away.';

export function isGroup({ type }: Pick<Item, 'type'>): boolean {
  return type === 'heading' || type === 'grid';
}

export function isQuestion(each: Pick<Item, 'type'>): boolean {
  return !isGroup(each) && each.type !== 'note' && each.type !== 'score';
}

export function hasPoints({ type, options, isScored, isHidden }: Item): boolean {
  if (isHidden) return false;
  if (type === 'choice') return options?.some(({ weight }) => weight !== undefined) ?? false;
  return isScored === true && (type === 'number' || type === 'scale');
}

export function isScoredForm({ items, isUnscored }: Definition): boolean {
  return !isUnscored && items.some(hasPoints);
}

export function isConsent({ items }: Definition): boolean {
  return items.some(({ type }) => type === 'signature');
}

export function subscalesOf({ items }: Definition): Item[] {
  return items.filter(({ type, sums }) => type === 'score' && sums !== undefined);
}

/** The questions whose points make up a subscale, or else the total. */
export function summedBy({ items }: Pick<Definition, 'items'>, subscale?: Item): Item[] {
  const named = subscale?.sums && new Set(subscale.sums);
  return items.filter(
    (each) => hasPoints(each) && (named ? named.has(each.linkId) : !each.isOutsideTotal),
  );
}

/** By the `linkId` of their parent. Those at the top are under `undefined`. */
export function childrenOf(items: Item[]): Map<string | undefined, Item[]> {
  const children = new Map<string | undefined, Item[]>();
  for (const each of items) children.set(each.parent, [...(children.get(each.parent) ?? []), each]);
  return children;
}

/** An item and all that is under it. Parents come before their children. */
export function branchOf(items: Item[], rootId: string): Item[] {
  const inside = new Set([rootId]);
  for (const each of items) if (each.parent && inside.has(each.parent)) inside.add(each.linkId);
  return items.filter((each) => inside.has(each.linkId));
}

export function bandOf(bands: Band[] | undefined, score: number | null): string | null {
  const reached = (bands ?? []).filter(({ from }) => score !== null && from <= score);
  return reached.sort((a, b) => b.from - a.from)[0]?.name ?? null;
}

/** The same for two versions whose scores can be compared. */
export function scoringOf(form: Definition): string {
  const points = form.items
    .filter(hasPoints)
    .map(({ linkId: id, options = [], min, max, isOutsideTotal = false }) =>
      JSON.stringify([
        id,
        options.map(({ code, weight }) => `${code}=${weight}`).sort(),
        min,
        max,
        isOutsideTotal,
      ]),
    );
  const sums = subscalesOf(form).map((each) => JSON.stringify([each.linkId, each.sums]));
  return [...points, ...sums].sort().join();
}
