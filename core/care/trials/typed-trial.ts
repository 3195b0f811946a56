import * as z from 'zod/mini';
import { codesOf, oneOf } from '@core/rules/choice';
import { atMost, LINE_LENGTH } from '@core/rules/text';
import { DIRECTIONS, MEASURE_KINDS, MOST_DAYS, USUAL_WEEKS, type NewTrial } from './trial';

const typed = z.string('Enter text').check(atMost(LINE_LENGTH));

/** A trial's aim as a form holds it, where anything may be blank or half typed. */
export const typedAim = z.object({
  /** A kind and a code, as in `lab:tsh`. */
  measure: typed,
  /** Nothing is chosen at first, since the wrong way would turn the verdict round. */
  direction: z.nullable(oneOf(DIRECTIONS)),
  /** Blank where any clear change will do. */
  target: typed,
  unit: typed,
});

export type TypedAim = z.output<typeof typedAim>;

/** In a draft plan or a template, which has no dates. */
export const typedTrial = z.extend(typedAim, { title: typed, weeks: typed, onsetDays: typed });

export type TypedTrial = z.output<typeof typedTrial>;

export const BLANK_TRIAL: TypedTrial = {
  title: '',
  measure: '',
  direction: null,
  target: '',
  unit: '',
  weeks: String(USUAL_WEEKS),
  onsetDays: '0',
};

export function measureIn(text: string): NewTrial['measure'] | null {
  const kind = codesOf(MEASURE_KINDS).find((each) => text.startsWith(`${each}:`));
  return kind ? { kind, code: text.slice(kind.length + 1) } : null;
}

export function targetIn({ direction, target, unit }: TypedAim): NewTrial['target'] | null {
  if (!direction) return null;
  return target.trim() ? { direction, value: Number(target), unit: unit || null } : { direction };
}

export function problemsOfAim({
  measure,
  direction,
  target,
}: TypedAim): Record<string, string | undefined> {
  return {
    measure: measureIn(measure) ? undefined : 'Choose what to measure',
    direction: direction ? undefined : 'Choose up or down',
    // A comma could mark thousands or decimals.
    target: /^(\d{1,9}(\.\d*)?|\.\d+)?$/.test(target.trim())
      ? undefined
      : 'Enter a number without commas, such as 2.5 or 8000',
  };
}

function isWhole(text: string, least: number, most: number): boolean {
  return /^\d*$/.test(text.trim()) && Number(text) >= least && Number(text) <= most;
}

export function problemsOfTyped(trial: TypedTrial): Record<string, string | undefined> {
  const { title, weeks, onsetDays } = trial;
  const mostWeeks = Math.floor(MOST_DAYS / 7);
  return {
    title: title.trim() ? undefined : 'Enter what is being tried',
    ...problemsOfAim(trial),
    weeks: isWhole(weeks, 1, mostWeeks) ? undefined : `Enter a number from 1 to ${mostWeeks}`,
    onsetDays: isWhole(onsetDays, 0, (7 * Number(weeks) || MOST_DAYS) - 1)
      ? undefined
      : 'Enter a number of days that ends before the review',
  };
}

export function describeTyped({
  title,
  measure,
  direction,
  target,
  unit,
  weeks,
}: TypedTrial): string {
  const to = target.trim() && ` to ${target} ${unit}`;
  const chosen = measureIn(measure);
  const what = chosen?.kind === 'form' ? 'a form’s score' : (chosen?.code ?? '');
  return `${title}: ${what} ${direction ?? ''}${to} in ${weeks} weeks`;
}
