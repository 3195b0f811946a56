import { importedResult } from '../contract/labs';
import { fieldErrorsOf } from '../rules/field-errors';
import type { CalendarDate } from '../time/calendar-date';
import { chooseResults } from './confirm';
import type { Preview, ReadResult, Skip } from './preview';

export type PlannedResult = ReadResult & {
  date: CalendarDate;
  /** Its place among the preview's results. */
  position: number;
  isCorrected: boolean;
};

/** By position. Null leaves a result out. */
export type Corrections = Record<number, ReadResult | null>;

export interface ImportPlan {
  results: PlannedResult[];
  /** What the reader skipped, what the person left out, and what the server would refuse. */
  leftOut: Skip[];
}

/** What confirming would save. One row that the server would refuse must not sink the others. */
export function planImport(
  preview: Preview,
  answers: Parameters<typeof chooseResults>[1],
  corrections: Corrections = {},
): ImportPlan {
  const plan: ImportPlan = { results: [], leftOut: [...preview.skipped] };
  if (preview.questions.some(({ id }) => id !== 'subject' && id !== 'missing-date')) return plan;

  const results = preview.results.map((read, position) => ({
    ...(corrections[position] ?? read),
    position,
    isCorrected: position in corrections,
  }));
  for (const result of chooseResults({ ...preview, results }, answers)) {
    const { error } = importedResult.safeParse(result);
    const reason =
      corrections[result.position] === null
        ? 'you left it out'
        : error && Object.values(fieldErrorsOf(error.issues)).join('; ');
    if (reason) plan.leftOut.push({ where: result.name, reason, count: 1 });
    else plan.results.push(result);
  }
  return plan;
}
