import * as z from 'zod/mini';
import { id } from '@core/contract/shapes';
import { LIMITS } from '@core/limits';
import { oneOf } from '@core/rules/choice';
import { requiredLine } from '@core/rules/text';
import { isCalendarDate } from '@core/time/calendar-date';
import { formatDate } from '@core/time/format';
import type { Item, ItemType } from './definition';

export const RELATIONS = {
  self: 'The patient',
  guardian: 'Parent or guardian',
  carer: 'Carer',
} as const;

export type Relation = keyof typeof RELATIONS;

/** The box in which a signature is drawn. */
export const PAD = { width: 600, height: 200, points: 2000 } as const;

const DRAWING = 'Draw the signature again';
const stroke = z
  .array(z.int(DRAWING).check(z.gte(0, DRAWING), z.lte(PAD.width, DRAWING)), DRAWING)
  .check(z.refine((xy) => xy.length > 0 && xy.length % 2 === 0, DRAWING));

const signature = z.object(
  {
    name: requiredLine('Enter your full name to sign'),
    relation: z.enum(oneOf(RELATIONS).options, 'Say who is signing'),
    /** Each stroke as x, y, x, y and so on. Without any, the typed name is the signature. */
    drawing: z.optional(
      z.array(stroke, DRAWING).check(
        z.minLength(1, 'Draw your signature, or choose to type it'),
        z.refine((strokes) => strokes.flat().length <= 2 * PAD.points, DRAWING),
      ),
    ),
  },
  'Sign with a name and a relation',
);

const attached = z.object(
  { fileId: id, name: requiredLine('Name the file') },
  'Upload a file, and send its fileId and name',
);

export type Signature = z.output<typeof signature>;
export type Attached = z.output<typeof attached>;
export type Value = string | number | boolean | Signature | Attached;

export function isSignature(value: Value): value is Signature {
  return typeof value === 'object' && 'relation' in value;
}

export function isAttached(value: Value): value is Attached {
  return typeof value === 'object' && 'fileId' in value;
}

export function isRecord(given: unknown): given is Record<string, unknown> {
  return typeof given === 'object' && given !== null && !Array.isArray(given);
}

/** A signature, whether or not it is finished. */
export function isSigning(given: unknown): boolean {
  return isRecord(given) && 'relation' in given;
}

export function isBlank(given: unknown): boolean {
  if (typeof given === 'string') return given.trim() === '';
  if (typeof given === 'object' && given !== null) return Object.values(given).every(isBlank);
  return given === undefined || given === null;
}

type Read = { value: Value } | { error: string };

function readText(given: unknown): Read {
  if (typeof given !== 'string' && typeof given !== 'number') return { error: 'Enter text' };
  const value = String(given).trim();
  return value.length > LIMITS.freeTextCharacters
    ? { error: `Use ${LIMITS.freeTextCharacters.toLocaleString('en-US')} characters or fewer` }
    : { value };
}

function readNumber(given: unknown, { type, min, max, isWhole, unit }: Item): Read {
  if (isRecord(given) && given.unit !== undefined && given.unit !== unit)
    return { error: unit ? `Enter a number in ${unit}` : 'Enter a number without a unit' };
  const bare = isRecord(given) ? given.value : given;
  const value = typeof bare === 'string' && /^\s*-?(\d+\.?\d*|\.\d+)\s*$/.test(bare) ? +bare : bare;
  if (typeof value !== 'number' || !(Math.abs(value) <= 1e12))
    return { error: 'Enter a number, such as 12 or 3.5' };
  if ((isWhole || type === 'scale') && !Number.isInteger(value))
    return { error: 'Enter a whole number' };
  if (min !== undefined && value < min) return { error: `Enter ${min} or more` };
  return max !== undefined && value > max ? { error: `Enter ${max} or less` } : { value };
}

function readChoice(given: unknown, { options = [], isOpen }: Item): Read {
  const isPlain = ['string', 'number', 'boolean'].includes(typeof given);
  if (isPlain && options.some(({ code }) => code === String(given)))
    return { value: String(given) };
  if (isOpen) return readText(given);
  const codes = options.slice(0, 12).map(({ code }) => code);
  return { error: `Choose one of: ${codes.join(', ')}${options.length > 12 ? ', …' : ''}` };
}

const CLOCK = String.raw`([01]\d|2[0-3]):[0-5]\d(:[0-5]\d(\.\d{1,9})?)?`;
const TIME = new RegExp(`^${CLOCK}$`);
const TIME_OF_DAY = new RegExp(String.raw`^T${CLOCK}(Z|[+-](0\d|1[0-4]):[0-5]\d)?$`);

/** A year or a month alone is a date too, as in FHIR. */
function isDate(text: string): boolean {
  return /^[12]\d{3}(-\d\d){0,2}$/.test(text) && isCalendarDate(`${text}-01-01`.slice(0, 10));
}

function isDateTime(text: string): boolean {
  return isDate(text.slice(0, 10)) && (text.length <= 10 || TIME_OF_DAY.test(text.slice(10)));
}

function matching(fits: (text: string) => boolean, error: string): (given: unknown) => Read {
  return (given) => (typeof given === 'string' && fits(given) ? { value: given } : { error });
}

function parsing(schema: z.ZodMiniType<Value>): (given: unknown) => Read {
  return (given) => {
    const { data, error } = schema.safeParse(given);
    return data === undefined ? { error: error?.issues[0]?.message ?? '' } : { value: data };
  };
}

const READERS: Partial<Record<ItemType, (given: unknown, item: Item) => Read>> = {
  number: readNumber,
  scale: readNumber,
  choice: readChoice,
  date: matching(isDate, 'Enter a real date'),
  time: matching((text) => TIME.test(text), 'Enter a time, such as 14:30'),
  'date-time': matching(isDateTime, 'Enter a real date and time'),
  'yes-no': parsing(z.boolean('Answer true or false')),
  file: parsing(attached),
  signature: parsing(signature),
};

/** What was given for one question, as a list of the answers that it can have, or else why not. */
export function readValues(item: Item, given: unknown): { values: Value[]; error: string | null } {
  const each = (Array.isArray(given) ? given : [given]).filter((one) => !isBlank(one));
  if (each.length > 1 && !item.repeats) return { values: [], error: 'Give one answer' };
  const values: Value[] = [];
  for (const one of each) {
    const read = (READERS[item.type] ?? readText)(one, item);
    if ('error' in read) return { values: [], error: read.error };
    values.push(read.value);
  }
  // An option that is sent twice must not score twice.
  return { values: item.type === 'choice' ? [...new Set(values)] : values, error: null };
}

export function describeValue(item: Item, value: Value): string {
  if (typeof value === 'object') return value.name;
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (item.type === 'scale') return `${value} (from ${item.min} to ${item.max})`;
  if (typeof value === 'number') return `${value} ${item.unit ?? ''}`.trim();
  if (item.type.startsWith('date') && value.length >= 10)
    return `${formatDate(value.slice(0, 10))} ${value.slice(11)}`.trim();
  return item.options?.find(({ code }) => code === value)?.label ?? value;
}

/** As the `d` of an SVG path. A stroke of one point is a dot. */
export function pathOfDrawing(strokes: number[][]): string {
  return strokes.map((xy) => `M${xy[0]} ${xy[1]}L${xy.join(' ')}`).join('');
}
