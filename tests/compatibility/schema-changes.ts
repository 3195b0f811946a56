import { isDeepStrictEqual } from 'node:util';

export interface Schema {
  type?: string | string[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  enum?: unknown[];
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema | boolean;
  propertyNames?: Schema;
  items?: Schema;
  [keyword: string]: unknown;
}

/** What was accepted must still be accepted, and what is answered must still be understood. */
export type Direction = 'input' | 'output';

const LOWER = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems', 'minProperties'];
const UPPER = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems', 'maxProperties'];
const FORMS = ['format', 'pattern', 'multipleOf'];
const PROSE = ['title', 'description', 'examples', 'deprecated'];
const STRUCTURE = ['properties', 'required', 'additionalProperties', 'propertyNames', 'items'];
const KNOWN = ['type', 'enum', 'const', ...LOWER, ...UPPER, ...FORMS, ...PROSE, ...STRUCTURE];

const shown = (value: unknown) => JSON.stringify(value) ?? 'none';

/** A union's members, each of one type. */
function branchesOf({ anyOf, oneOf, ...rest }: Schema): Schema[] {
  const members = anyOf ?? oneOf;
  if (members) return members.flatMap((member) => branchesOf({ ...rest, ...member }));
  return Array.isArray(rest.type) ? rest.type.map((type) => ({ ...rest, type })) : [rest];
}

const valuesOf = (schema: Schema) => ('const' in schema ? [schema.const] : schema.enum);

const typeFits = (narrow: Schema, wide: Schema) =>
  wide.type === undefined ||
  wide.type === narrow.type ||
  (wide.type === 'number' && narrow.type === 'integer');

function narrowings(before: Schema, after: Schema): string[] {
  const tighter = [
    ...LOWER.filter((key) => Number(after[key] ?? -Infinity) > Number(before[key] ?? -Infinity)),
    ...UPPER.filter((key) => Number(after[key] ?? Infinity) < Number(before[key] ?? Infinity)),
    ...FORMS.filter((key) => key in after && after[key] !== before[key]),
  ];
  const [was, is] = [valuesOf(before), valuesOf(after)];
  const dropped = is && was?.filter((value) => !is.includes(value));
  return [
    ...tighter.map((key) => `${key} was ${shown(before[key])}, and is ${shown(after[key])}`),
    ...(is && !was ? ['takes only listed values'] : []),
    ...(dropped ?? []).map((value) => `no longer takes ${shown(value)}`),
    ...(after.additionalProperties === false && before.additionalProperties !== false
      ? ['refuses unknown fields']
      : []),
  ];
}

/** A list of codes may grow, as with a new right or metric. A constant tells shapes apart, and may not. */
function widenings(before: Schema, after: Schema): string[] {
  const [was, is] = [valuesOf(before), valuesOf(after)];
  const isRenamed =
    was?.some((value) => !is?.includes(value)) && (is?.some((each) => !was.includes(each)) ?? true);
  const isChanged = 'const' in before ? !isDeepStrictEqual(was, is) : isRenamed;
  return [
    ...(isChanged ? [`was one of ${shown(was)}, and is ${is ? shown(is) : 'anything'}`] : []),
    ...(before.format && before.format !== after.format
      ? [`format was ${shown(before.format)}, and is ${shown(after.format)}`]
      : []),
  ];
}

function fieldChanges(before: Schema, after: Schema, direction: Direction, at: string): string[] {
  const [needed, needs] = [before.required ?? [], after.required ?? []];
  const kept = Object.entries(before.properties ?? {}).flatMap(([name, was]) => {
    const is = after.properties?.[name];
    if (!is) return [`${at}.${name}: removed`];
    const isLoosened = direction === 'output' && needed.includes(name) && !needs.includes(name);
    return [
      ...(isLoosened ? [`${at}.${name}: may be left out`] : []),
      ...schemaChanges(was, is, direction, `${at}.${name}`),
    ];
  });
  const demanded = direction === 'input' ? needs.filter((name) => !needed.includes(name)) : [];
  return [...kept, ...demanded.map((name) => `${at}.${name}: now required`)];
}

function branchChanges(before: Schema, after: Schema, direction: Direction, at: string): string[] {
  const within = (key: 'items' | 'additionalProperties' | 'propertyNames', label: string) => {
    const [was = {}, is = {}] = [before[key], after[key]];
    const isCompared =
      typeof was === 'object' && typeof is === 'object' && (key in before || key in after);
    return isCompared ? schemaChanges(was, is, direction, at + label) : [];
  };
  // A keyword that is not understood here may mean anything, so it must stay as it was.
  const others = Object.keys({ ...before, ...after })
    .filter((key) => !KNOWN.includes(key) && !isDeepStrictEqual(before[key], after[key]))
    .filter((key) => key !== 'default' || (direction === 'input' && key in before))
    .map((key) => `${key} was ${shown(before[key])}, and is ${shown(after[key])}`);
  const own = direction === 'input' ? narrowings(before, after) : widenings(before, after);
  return [
    ...[...own, ...others].map((change) => `${at}: ${change}`),
    ...fieldChanges(before, after, direction, at),
    ...within('items', '[]'),
    ...within('additionalProperties', '.*'),
    ...within('propertyNames', ' keys'),
  ];
}

/** Nothing if any candidate fits, or else what is wrong with the nearest. */
function nearest(candidates: string[][], otherwise: string): string[] {
  return candidates.toSorted((a, b) => a.length - b.length)[0] ?? [otherwise];
}

/** The changes to a JSON Schema that would break a client, each as a line that says where. */
export function schemaChanges(
  before: Schema,
  after: Schema,
  direction: Direction,
  at: string,
): string[] {
  const [olds, news] = [branchesOf(before), branchesOf(after)];
  const fits = (was: Schema, is: Schema) =>
    direction === 'input' ? typeFits(was, is) : typeFits(is, was);
  const compare = (was: Schema, is: Schema) =>
    fits(was, is) ? [branchChanges(was, is, direction, at)] : [];
  const named = ({ type }: Schema) => String(type ?? 'anything');

  // An answer may stop being null, but a shape that is gone takes its fields with it.
  const lost = olds
    .filter(({ type }) => direction === 'input' || type === 'object')
    .flatMap((was) =>
      nearest(
        news.flatMap((is) => compare(was, is)),
        `${at}: can no longer be ${named(was)}`,
      ),
    );
  const gained = (direction === 'output' ? news : []).flatMap((is) =>
    nearest(
      olds.flatMap((was) => compare(was, is)),
      `${at}: can now be ${named(is)}`,
    ),
  );
  return [...new Set([...lost, ...gained])];
}
