import type { Goal } from '@medplum/fhirtypes';
import type { Trial } from '@core/care/trials/contract';
import { describeAim, nameVerdict } from '@core/care/trials/describe';
import { DECISIONS, type Verdict } from '@core/care/trials/trial';
import {
  coded,
  given,
  ofPatient,
  TERMINOLOGY,
  US_CORE,
} from '@server/modules/record/kind/fhir-elements';

/** FHIR has no code for the other verdicts, which are given in words. */
const ACHIEVEMENTS: Partial<Record<Verdict, string>> = {
  'too-early': 'in-progress',
  met: 'achieved',
  'not-met': 'not-achieved',
};

export function toGoal(patientId: string, trial: Trial): Goal {
  const { measure, target, verdict, closed } = trial;
  const [achievement, text] = [ACHIEVEMENTS[verdict], nameVerdict(trial)];
  const decided = closed && `Decision: ${DECISIONS[closed.decision]}. ${closed.comment ?? ''}`;
  const bound = target.value === null ? null : { value: target.value, unit: given(measure.unit) };
  return {
    resourceType: 'Goal',
    id: trial.id,
    meta: { profile: [`${US_CORE}-goal`] },
    lifecycleStatus: closed ? 'completed' : 'active',
    achievementStatus: achievement
      ? coded(`${TERMINOLOGY}/goal-achievement`, achievement, text)
      : { text },
    description: { text: `${trial.title}: ${describeAim(trial, 'metric')}` },
    subject: ofPatient(patientId),
    startDate: trial.startedOn,
    target: [
      {
        measure: { text: measure.name },
        detailRange: bound ? { [target.direction === 'up' ? 'low' : 'high']: bound } : undefined,
        dueDate: trial.reviewOn,
      },
    ],
    statusDate: closed?.on,
    expressedBy: { display: `${trial.authorName}, ${trial.practiceName}` },
    note: [trial.summary, trial.notTaken, ...trial.missing, ...trial.caveats, decided].flatMap(
      (line) => (line ? { text: line.trim() } : []),
    ),
  };
}
