import type { CarePlan, CarePlanActivity } from '@medplum/fhirtypes';
import type { Plan } from '@core/care/plans/contract';
import { STEP_KINDS } from '@core/care/plans/plan';
import { describeDose } from '@core/record/intake/medications/medication';
import {
  coded,
  given,
  narrative,
  ofPatient,
  some,
  US_CORE,
  US_CORE_CODES,
} from '@server/modules/record/kind/fhir-elements';

function activitiesOf({ content, labs }: Plan): CarePlanActivity[] {
  // Whether the patient took up a step is not known from the plan.
  const details: CarePlanActivity['detail'][] = [
    ...content.treatments.map((treatment) => ({
      kind: 'MedicationRequest' as const,
      status: 'unknown' as const,
      productCodeableConcept: { text: treatment.name },
      reasonCode: given(treatment.purpose) ? [{ text: treatment.purpose }] : undefined,
      description: given(describeDose(treatment)),
    })),
    ...content.steps.map(({ kind, text }) => ({
      status: 'unknown' as const,
      code: { text: STEP_KINDS[kind] },
      description: text,
    })),
    ...labs.map(({ name, dueOn, doneOn }) => ({
      kind: 'ServiceRequest' as const,
      status: doneOn ? ('completed' as const) : ('not-started' as const),
      code: { text: name },
      scheduledPeriod: { end: dueOn },
    })),
  ];
  return details.map((detail) => ({ detail }));
}

function linesOf({ content, labs, authorName }: Plan): string[] {
  return [
    `Care plan by ${authorName}`,
    content.message,
    ...content.goals.map(({ text }) => `Goal: ${text}`),
    ...content.treatments.map((each) => `${each.name} ${describeDose(each)}`),
    ...content.steps.map(({ kind, text }) => `${STEP_KINDS[kind]}: ${text}`),
    ...labs.map(({ name, dueOn }) => `Test by ${dueOn}: ${name}`),
  ].flatMap((line) => given(line) ?? []);
}

export function toCarePlan(patientId: string, plan: Plan): CarePlan {
  const goals = plan.content.goals.map(({ text }, index) => ({
    resourceType: 'Goal' as const,
    id: `goal-${index + 1}`,
    lifecycleStatus: 'planned' as const,
    description: { text },
    subject: ofPatient(patientId),
  }));
  return {
    resourceType: 'CarePlan',
    id: plan.id,
    meta: { profile: [`${US_CORE}-careplan`] },
    text: narrative(linesOf(plan)),
    contained: some(goals),
    status: plan.status === 'current' ? 'active' : 'revoked',
    intent: 'plan',
    category: [coded(`${US_CORE_CODES}/careplan-category`, 'assess-plan')],
    description: given(plan.content.message),
    subject: ofPatient(patientId),
    created: plan.publishedAt ?? undefined,
    author: { display: `${plan.authorName}, ${plan.practiceName}` },
    goal: some(goals.map(({ id }) => ({ reference: `#${id}` }))),
    activity: some(activitiesOf(plan)),
  };
}
