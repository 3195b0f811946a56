import type { Criterion, Search } from '../criteria';
import { answerOf, both, either, NO, YES } from '../roster/answers';
import type { Roster } from '../roster/roster';
import type { Condition, Fact, Moment } from './condition';
import { ageCondition, lastVisitCondition, nextVisitCondition } from './desk';
import { labAgeCondition, labValueCondition } from './labs';
import { medicationCondition } from './medication';
import { problemCondition } from './problem';
import { trialCondition, type JudgedTrial } from './trial';

interface Asking extends Moment {
  /** All of the practice's, if the search asks about any. */
  trials: JudgedTrial[];
}

function toCondition(asked: Criterion, asking: Asking): Condition {
  switch (asked.kind) {
    case 'medication':
      return medicationCondition(asked, asking);
    case 'problem':
      return problemCondition(asked);
    case 'lab-value':
      return labValueCondition(asked);
    case 'lab-age':
      return labAgeCondition(asked, asking);
    case 'trial':
      return trialCondition(asked, asking.trials);
    case 'age':
      return ageCondition(asked, asking);
    case 'last-visit':
      return lastVisitCondition(asked, asking);
    case 'next-visit':
      return nextVisitCondition(asked, asking);
  }
}

export interface Judgement {
  /** The patients' IDs, in order of name. */
  found: string[];
  unclear: string[];
  /** Those who may belong, and withhold something that the search reads, are only counted. */
  withheld: number;
  /** The list's columns. */
  facts: Fact[];
}

export function judge(roster: Roster, search: Search, asking: Asking): Judgement {
  const groups = search.map((criteria) => criteria.map((asked) => toCondition(asked, asking)));
  const belongs = groups
    .map((group) => group.map(({ ask }) => ask(roster)).reduce(either))
    .reduce(both);

  const parts = groups.flat().flatMap((condition) => condition.parts);
  const withholds = roster.columns.withheld.ask(roster.seats, (part) =>
    answerOf(parts.includes(part)),
  );
  const facts = new Map(groups.flat().flatMap(({ fact }) => (fact ? [[fact.heading, fact]] : [])));
  const judgement: Judgement = { found: [], unclear: [], withheld: 0, facts: [...facts.values()] };
  for (const { patientId, seat } of roster.everyone()) {
    if (belongs[seat] === NO) continue;
    if (belongs[seat] === YES) judgement.found.push(patientId);
    else if (withholds[seat] === YES) judgement.withheld++;
    else judgement.unclear.push(patientId);
  }
  return judgement;
}
