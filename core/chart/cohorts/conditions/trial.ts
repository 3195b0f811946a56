import { SAMPLING } from '@core/care/trials/measures';
import { VERDICTS, type Verdict } from '@core/care/trials/trial';
import { groupBy } from '@core/record/labs/versions/copy';
import type { CalendarDate } from '@core/time/calendar-date';
import type { CriterionOf } from '../criteria';
import { MAYBE, NO, YES, type Answer, type Answers } from '../roster/answers';
import type { Profile } from '../roster/profile';
import type { Roster } from '../roster/roster';
import type { Condition } from './condition';

export interface JudgedTrial {
  patientId: string;
  title: string;
  startedOn: CalendarDate;
  verdict: Verdict;
  /** Its verdict needs something that the patient withholds. */
  isWithheld: boolean;
}

/** Any of the practice's trials, open or closed. */
export function trialCondition({ verdict }: CriterionOf<'trial'>, all: JudgedTrial[]): Condition {
  // One that is hidden by consent could have any verdict but "too early".
  function hasVerdict(trial: JudgedTrial): Answer {
    if (trial.isWithheld && trial.verdict !== 'too-early')
      return verdict === 'too-early' ? NO : MAYBE;
    return trial.verdict === verdict ? YES : NO;
  }
  const byPatient = groupBy(all, (trial) => (hasVerdict(trial) === NO ? [] : [trial.patientId]));

  function ask(roster: Roster): Answers {
    const answers = new Uint8Array(roster.seats);
    for (const [patientId, trials] of byPatient) {
      const seat = roster.seatOf(patientId);
      if (seat !== undefined) answers[seat] = Math.max(...trials.map(hasVerdict));
    }
    return answers;
  }
  function describe({ patientId }: Profile): string {
    const trials = byPatient.get(patientId) ?? [];
    const titles = trials
      .filter((trial) => hasVerdict(trial) === YES)
      .sort((a, b) => a.startedOn.localeCompare(b.startedOn))
      .map(({ title }) => title);
    return titles.join(', ') || (trials.length > 0 ? 'Withheld' : 'None');
  }
  return {
    ask,
    parts: ['medication-statements', ...Object.values(SAMPLING).flatMap(({ part }) => part ?? [])],
    fact: { heading: `Trials: ${VERDICTS[verdict].toLowerCase()}`, of: describe },
  };
}
