import { looksLikeCode, withDot } from '@core/record/problems/code';
import type { CriterionOf } from '../criteria';
import { answerOf } from '../roster/answers';
import type { ActiveProblem, Profile } from '../roster/profile';
import { listNames, onRecord, type Condition } from './condition';

const PART = 'medical-history';

/** A code finds those below it. Each word must begin a word of the name, so "diabetes" is not prediabetes. */
function meaningOf(text: string): (problem: ActiveProblem) => boolean {
  const words = (text.match(/[\p{L}\d]+/gu) ?? [])
    .filter((word) => word !== 's')
    .map((word) => new RegExp(`(?<![\\p{L}\\d])${word}`, 'iu'));
  const stem = looksLikeCode(text) ? withDot(text) : null;
  // The words count for a code too, since "B12" is a vitamin as well.
  return ({ name, code }) =>
    (stem !== null && code !== null && code.startsWith(stem)) ||
    (words.length > 0 && words.every((word) => word.test(name)));
}

export function problemCondition({ name, has }: CriterionOf<'problem'>): Condition {
  const isMeant = meaningOf(name);
  function describe({ problems, withheld }: Profile): string {
    const names = listNames(problems.filter(isMeant).map((problem) => problem.name));
    return names || (withheld.includes(PART) ? 'Withheld' : 'None');
  }
  return {
    ...onRecord(PART, has, ({ columns, seats }) =>
      columns.problems.ask(seats, (problem) => answerOf(isMeant(problem))),
    ),
    fact: { heading: `Problem: ${name}`, of: describe },
  };
}
