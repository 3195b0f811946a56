import * as z from 'zod/mini';
import { formatDate } from '@core/time/format';
import { describeOutcome } from './describe';
import { responseSummary } from './response-contract';

const answered = z.extend(responseSummary, {
  /** The last comparable score before the baseline. */
  scoreBefore: z.nullable(z.number()),
});

export type AnsweredForm = z.output<typeof answered>;

export const formProgress = {
  /** The latest response to each form since the baseline, with each that alerted and each consent withdrawn. */
  changes: { forms: z.array(answered) },
};

export function describeAnswered(form: AnsweredForm): string {
  const before = form.score !== null && form.scoreBefore !== null && `was ${form.scoreBefore}`;
  return [describeOutcome(form), before].filter(Boolean).join(', ');
}

export function describeForms({ forms }: { forms: AnsweredForm[] }): string[] {
  return forms.map((form) =>
    [
      `${form.title}, ${formatDate(form.date)}: ${describeAnswered(form)}`,
      ...form.alerts.map(({ question, answer }) => `Alert: ${question} ${answer}`),
    ].join('. '),
  );
}
