import { importedResult } from '../contract/labs';
import { fieldErrorsOf } from '../rules/field-errors';
import type { CalendarDate } from '../time/calendar-date';
import { chooseResults } from './confirm';
import type { Preview, ReadResult, Skip } from './preview';

export type DatedResult = ReadResult & { date: CalendarDate };

export interface ImportPlan {
  results: DatedResult[];
  /** What the reader skipped, and what the server would refuse. */
  leftOut: Skip[];
}

/** What confirming would save. One row that the server would refuse must not sink the others. */
export function planImport(
  preview: Preview,
  answers: Parameters<typeof chooseResults>[1],
): ImportPlan {
  const plan: ImportPlan = { results: [], leftOut: [...preview.skipped] };
  for (const result of chooseResults(preview, answers)) {
    const { error } = importedResult.safeParse(result);
    if (error)
      plan.leftOut.push({
        where: result.name,
        reason: Object.values(fieldErrorsOf(error.issues)).join('; '),
        count: 1,
      });
    else plan.results.push(result);
  }
  return plan;
}
