import type { FieldErrors } from '@core/rules/field-errors';
import { childrenOf, FORM_LIMITS, isGroup, isQuestion, type Item } from './definition';
import { isBlank, isRecord, readValues, type Value } from './values';

/** By `linkId`. A heading that repeats has a list, with the answers of each entry. */
export type Answers = Record<string, unknown>;

export type Path = (string | number)[];

/** An item as it stands in a filled form. One under a heading that repeats has a place in each entry. */
export interface Place {
  item: Item;
  /** Where its answer is, in the answers. */
  path: Path;
  above: Place | null;
  scope: Scope;
  given: unknown;
  values: Value[];
  error: string | null;
  /** What stands under it. Only a heading that repeats has more than one entry. */
  entries: Place[][];
}

/** The whole form or one entry, with every place inside it by `linkId`. */
export interface Scope {
  outer: Scope | null;
  places: Map<string, Place[]>;
}

export function isRepeatedGroup(item: Item): boolean {
  return isGroup(item) && item.repeats === true;
}

function own(answers: Answers, linkId: string): unknown {
  return Object.hasOwn(answers, linkId) ? answers[linkId] : undefined;
}

/** A program may also key an entry's answers at the top, with a list where there are several entries. */
function entriesFromKeys(inside: Item[], answers: Answers): Answers[] {
  const columns = inside.flatMap(({ linkId, repeats }) => {
    const given = own(answers, linkId);
    if (given === undefined) return [];
    const isColumn = Array.isArray(given) && (!repeats || given.some(Array.isArray));
    return [{ linkId, cells: isColumn ? (given as unknown[]) : [given] }];
  });
  return Array.from({ length: Math.max(0, ...columns.map(({ cells }) => cells.length)) }, (_, at) =>
    Object.fromEntries(columns.map(({ linkId, cells }) => [linkId, cells[at]])),
  );
}

export interface Layout {
  places: Place[];
  scope: Scope;
  /** About keys and entries that have no place, by dotted path. */
  errors: FieldErrors;
}

/** Gives each answer its place, shown or not. */
export function layOut(items: Item[], answers: Answers): Layout {
  const children = childrenOf(items);
  const errors = new Map<string, string>();
  let count = 0;

  const under = (parent?: Item): Item[] =>
    (children.get(parent?.linkId) ?? []).flatMap((item) => [item, ...under(item)]);

  function entriesOf(group: Item, from: Answers, path: Path): Answers[] {
    const given = own(from, group.linkId);
    const keyed = entriesFromKeys(under(group), from);
    const listed: unknown[] = given === undefined || given === null ? keyed : [given].flat();
    if (!listed.every(isRecord) || (listed !== keyed && keyed.some((entry) => !isBlank(entry))))
      errors.set(path.join('.'), 'Send a list, with all the answers of each entry by linkId');
    else if (listed.length > FORM_LIMITS.entries || count > FORM_LIMITS.places)
      errors.set(path.join('.'), 'There are too many entries');
    else if (listed.length > 0) return listed;
    return [{}];
  }

  function place(item: Item, from: Answers, at: Path, above: Place | null, scope: Scope): Place {
    const [given, path] = [own(from, item.linkId), [...at, item.linkId]];
    const read = isQuestion(item) ? readValues(item, given) : { values: [], error: null };
    const made: Place = { item, path, above, scope, given, ...read, entries: [] };
    count += 1;
    for (let each: Scope | null = scope; each; each = each.outer) {
      const others = each.places.get(item.linkId);
      if (others) others.push(made);
      else each.places.set(item.linkId, [made]);
    }
    if (isRepeatedGroup(item)) {
      made.entries = entriesOf(item, from, path).map((entry, index) =>
        fill(made, entry, [...path, index], { outer: scope, places: new Map() }),
      );
      return made;
    }
    if (isGroup(item) && !isBlank(given)) made.error = 'Key each answer by its own linkId';
    const inside = children.get(item.linkId) ?? [];
    made.entries = [inside.map((child) => place(child, from, at, made, scope))];
    return made;
  }

  function fill(above: Place | null, from: Answers, at: Path, scope: Scope): Place[] {
    const inside = children.get(above?.item.linkId) ?? [];
    const places = inside.map((item) => place(item, from, at, above, scope));
    for (const key of Object.keys(from))
      if (!scope.places.has(key)) errors.set([...at, key].join('.'), 'There is no such question');
    return places;
  }

  const scope: Scope = { outer: null, places: new Map() };
  return { places: fill(null, answers, [], scope), scope, errors: Object.fromEntries(errors) };
}

/** The places of a question as seen from a scope: in its own entry if it has one there. */
export function findPlaces(scope: Scope | null, linkId: string): Place[] {
  return scope ? (scope.places.get(linkId) ?? findPlaces(scope.outer, linkId)) : [];
}

export function flatten(places: Place[]): Place[] {
  return places.flatMap((place) => [place, ...flatten(place.entries.flat())]);
}

/** A copy of the answers, with one of them changed. */
export function withAnswer(answers: Answers, [key, index, ...rest]: Path, value: unknown): Answers {
  if (key === undefined) return answers;
  if (typeof index !== 'number') return { ...answers, [key]: value };
  const listed = own(answers, String(key));
  const entries = Array.isArray(listed) ? listed.filter(isRecord) : [];
  entries[index] = withAnswer(entries[index] ?? {}, rest, value);
  return { ...answers, [key]: entries };
}

function givenAt(places: Place[]): Answers {
  const pairs = places.flatMap(({ item, given, error, entries }): [string, unknown][] => {
    if (isRepeatedGroup(item)) return [[item.linkId, entries.map(givenAt)]];
    const isKept = isQuestion(item) && given !== undefined && !(error && item.type === 'choice');
    const below = Object.entries(givenAt(entries.flat()));
    return isKept ? [[item.linkId, given], ...below] : below;
  });
  return Object.fromEntries(pairs);
}

/** A draft may be older than the form, and hold what can no longer be shown or corrected. */
export function fitDraft(items: Item[], draft: Answers): Answers {
  return givenAt(layOut(items, draft).places);
}
