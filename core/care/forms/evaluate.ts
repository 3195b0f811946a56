import type { FieldErrors } from '@core/rules/field-errors';
import { holds } from './conditions';
import {
  bandOf,
  isQuestion,
  subscalesOf,
  summedBy,
  type Definition,
  type Item,
} from './definition';
import {
  findPlaces,
  flatten,
  isRepeatedGroup,
  layOut,
  type Answers,
  type Place,
  type Scope,
} from './lay-out';
import { describeValue, type Value } from './values';

export interface Subscale {
  linkId: string;
  name: string;
  score: number | null;
  band: string | null;
}

export interface Alert {
  linkId: string;
  question: string;
  answer: string;
}

/** All that follows from a form and its answers. The screen and the server both go by it. */
export interface Evaluation {
  /** Only those that are shown. */
  places: Place[];
  /** Only those of questions that are shown. */
  answers: Answers;
  /** By dotted path. */
  errors: FieldErrors;
  /** Required questions that are shown and have no answer. */
  missing: Place[];
  score: number | null;
  band: string | null;
  subscales: Subscale[];
  alerts: Alert[];
}

/** NaN for an answer that has no points, such as "I don't know" among weighted options. */
function pointsOf({ type, options }: Item, value: Value): number {
  if (type !== 'choice') return Number(value);
  return options?.find(({ code }) => code === value)?.weight ?? NaN;
}

interface Judge {
  isShown: (place: Place) => boolean;
  valuesOf: (place: Place) => Value[];
  sum: (scope: Scope, subscale?: Item) => number | null;
}

/** Asks on demand, since a question may depend on a later one, or on a subscale. */
function judge(form: Definition): Judge {
  const verdicts = new Map<Place, boolean>();
  const byId = new Map(form.items.map((item) => [item.linkId, item]));

  function isShown(place: Place): boolean {
    const known = verdicts.get(place);
    if (known !== undefined) return known;
    // Ends a circle, which only a draft can have.
    verdicts.set(place, false);
    const { item, above, scope } = place;
    const met = (item.showWhen ?? []).map((condition) => {
      const on = byId.get(condition.linkId);
      return !on || holds(condition, on, findPlaces(scope, on.linkId).flatMap(valuesOf));
    });
    const isMet = item.showsOnAny && met.length > 0 ? met.includes(true) : !met.includes(false);
    const verdict = !item.isHidden && isMet && (!above || isShown(above));
    verdicts.set(place, verdict);
    return verdict;
  }

  function valuesOf(place: Place): Value[] {
    if (!isShown(place)) return [];
    if (place.item.type !== 'score') return place.values;
    const score = sum(place.scope, place.item);
    return score === null ? [] : [score];
  }

  function sum(scope: Scope, subscale?: Item): number | null {
    const asked = summedBy(form, subscale)
      .flatMap(({ linkId }) => findPlaces(scope, linkId))
      .filter(isShown);
    if (form.isUnscored || asked.length === 0) return null;
    if (asked.some(({ values }) => values.length === 0)) return null;
    const total = asked
      .flatMap(({ item, values }) => values.map((value) => pointsOf(item, value)))
      .reduce((a, b) => a + b, 0);
    // Rounded, or 0.1 and 0.2 would miss a band that starts at 0.3.
    return Number.isNaN(total) ? null : Number(total.toFixed(9)) + 0;
  }

  return { isShown, valuesOf, sum };
}

function keep(places: Place[]): Answers {
  const pairs = places.flatMap(({ item, values, entries }): [string, unknown][] => {
    if (isRepeatedGroup(item)) {
      const kept = entries.map(keep);
      return kept.some(hasKeys) ? [[item.linkId, kept.filter(hasKeys)]] : [];
    }
    const below = Object.entries(keep(entries.flat()));
    if (!isQuestion(item) || values.length === 0) return below;
    return [[item.linkId, item.repeats ? values : values[0]], ...below];
  });
  return Object.fromEntries(pairs);
}

function hasKeys(answers: Answers): boolean {
  return Object.keys(answers).length > 0;
}

/** An entry that was left empty asks for nothing, unless its heading is required and has no other. */
function findMissing(places: Place[]): Place[] {
  return places.flatMap((place) => {
    const { item, values, error, entries } = place;
    const begun = isRepeatedGroup(item) ? entries.filter((each) => hasKeys(keep(each))) : entries;
    const demanded = begun.length === 0 && item.isRequired ? entries.slice(0, 1) : begun;
    const isOwed = isQuestion(item) && (item.isRequired || item.type === 'signature');
    return [
      ...(isOwed && values.length === 0 && !error ? [place] : []),
      ...demanded.flatMap(findMissing),
    ];
  });
}

export function alertsAt({ item, values }: Place): Alert[] {
  const { linkId, text, options, alertsFrom = Infinity } = item;
  return values
    .filter((value) =>
      item.type === 'choice'
        ? options?.find(({ code }) => code === value)?.alerts
        : Number(value) >= alertsFrom,
    )
    .map((value) => ({ linkId, question: text, answer: describeValue(item, value) }));
}

export function evaluate(form: Definition, given: Answers): Evaluation {
  const layout = layOut(form.items, given);
  const { isShown, valuesOf, sum } = judge(form);
  const prune = (all: Place[]): Place[] =>
    all
      .filter(isShown)
      .map((place) => ({ ...place, values: valuesOf(place), entries: place.entries.map(prune) }));

  const places = prune(layout.places);
  const shown = flatten(places);
  const refused = shown.flatMap(({ path, error }) => (error ? [[path.join('.'), error]] : []));
  const score = sum(layout.scope);
  return {
    places,
    answers: keep(places),
    errors: { ...layout.errors, ...(Object.fromEntries(refused) as FieldErrors) },
    missing: findMissing(places),
    score,
    band: bandOf(form.bands, score),
    subscales: subscalesOf(form).map((item) => {
      const own = sum(layout.scope, item);
      return { linkId: item.linkId, name: item.text, score: own, band: bandOf(item.bands, own) };
    }),
    alerts: shown.flatMap(alertsAt),
  };
}

/** An empty entry is no entry, so the score is that of the answers as they are kept. */
export function evaluateToKeep(form: Definition, given: Answers): Evaluation {
  const first = evaluate(form, given);
  return hasKeys(first.errors) ? first : evaluate(form, first.answers);
}
