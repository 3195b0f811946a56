import { codesOf, type Options } from '@core/rules/choice';
import {
  DATE_ORDERS,
  findUsualOrder,
  sortByDateOrder,
  type DateOrder,
} from '@core/time/written-date';
import type { Answers, Question } from './run';

/** Gathers the questions that a file raises, each with the answer that holds. */
export interface Interview {
  questions: Question[];
  /** The person's answer, or else the one that the file or the practice makes plain. */
  ask<Code extends string>(
    id: string,
    text: string,
    options: Options<Code>,
    plain?: NoInfer<Code>,
  ): Code | undefined;
}

export function toOptions(options: Options): Question['options'] {
  return Object.entries(options).map(([code, label]) => ({ code, label }));
}

export function createInterview({ choices }: Answers): Interview {
  const questions: Question[] = [];
  return {
    questions,
    ask(id, text, options, plain) {
      const given = choices[id];
      const answer = given === undefined ? plain : codesOf(options).find((code) => code === given);
      questions.push({ id, text, options: toOptions(options), answer: answer ?? null });
      return answer;
    },
  };
}

/** One order for all these dates. It is a question only if some of them could be read either way. */
export function askDateOrder(
  interview: Interview,
  { id, place, dates, stated }: { id: string; place: string; dates: string[]; stated?: DateOrder },
): DateOrder {
  const found = findUsualOrder(dates);
  const proven = 'order' in found ? found.order : undefined;
  const example = 'ambiguous' in found ? found.ambiguous : sortByDateOrder(dates).either[0];
  if (example === undefined) return proven ?? 'month-first';
  const text = `Which comes first in a date such as ${example}, ${place}?`;
  return interview.ask(id, text, DATE_ORDERS, proven ?? stated) ?? 'month-first';
}
