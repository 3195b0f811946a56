import type { Options } from '@core/rules/choice';

/** Rows as the options of a select. */
export function namesOf(rows: { id: string; name: string }[]): Options {
  return Object.fromEntries(rows.map(({ id, name }) => [id, name]));
}
