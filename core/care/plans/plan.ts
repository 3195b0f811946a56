import * as z from 'zod/mini';
import { appended } from '@core/care/notes/note';
import { describeTyped, problemsOfTyped, typedTrial } from '@core/care/trials/typed-trial';
import { isSameAnswer } from '@core/editing/same-answer';
import { LIMITS } from '@core/limits';
import { listOf } from '@core/record/intake/answer-types';
import { MEDICATION_KINDS } from '@core/record/intake/medications/medication';
import { oneOf } from '@core/rules/choice';
import { requiredDate } from '@core/rules/date';
import { atMost, LINE_LENGTH } from '@core/rules/text';
import { addDays, type CalendarDate } from '@core/time/calendar-date';

export const STEP_KINDS = { diet: 'Diet', lifestyle: 'Lifestyle' } as const;

// A draft is saved as one types, so it takes blanks and half-typed dates. Publishing is stricter.
const short = z.string('Enter text').check(atMost(LINE_LENGTH));
const long = z.string('Enter text').check(atMost(2000));

const treatment = z.object({
  kind: oneOf(MEDICATION_KINDS),
  name: short,
  dose: short,
  frequency: short,
  purpose: short,
});

export type Treatment = z.output<typeof treatment>;

export const planContent = z.object({
  message: z.string('Enter text').check(atMost(LIMITS.freeTextCharacters)),
  goals: listOf(z.object({ text: long })),
  treatments: listOf(treatment),
  steps: listOf(z.object({ kind: oneOf(STEP_KINDS), text: long })),
  /** `due` is a date in a plan, and a number of weeks in a template. */
  labs: listOf(z.object({ name: short, due: short })),
  /** Publishing starts them, and takes them out of the plan. */
  trials: listOf(typedTrial),
});

export type PlanContent = z.output<typeof planContent>;

export const BLANK_PLAN: PlanContent = {
  message: '',
  goals: [],
  treatments: [],
  steps: [],
  labs: [],
  trials: [],
};

function finished(dueProblem: (due: string) => string | undefined): z.core.CheckFn<PlanContent> {
  return ({ value: plan, issues }) => {
    if (issues.length > 0) return;
    const needs = (text: string, message: string): string | undefined =>
      text.trim() ? undefined : message;
    const lists = {
      goals: plan.goals.map(({ text }) => ({ text: needs(text, 'Write the goal, or remove it') })),
      treatments: plan.treatments.map(({ name, dose }) => ({
        name: needs(name, 'Enter a name'),
        dose: needs(dose, 'Enter a dose'),
      })),
      steps: plan.steps.map(({ text }) => ({ text: needs(text, 'Write the step, or remove it') })),
      labs: plan.labs.map(({ name, due }) => ({
        name: needs(name, 'Enter a test'),
        due: dueProblem(due),
      })),
      trials: plan.trials.map(problemsOfTyped),
    };
    function report(path: (string | number)[], message: string | undefined): void {
      if (message) issues.push({ code: 'custom', path, message, input: plan });
    }
    for (const [list, items] of Object.entries(lists)) {
      for (const [index, problems] of items.entries())
        for (const [field, message] of Object.entries(problems))
          report([list, index, field], message);
    }
    if (Object.values(lists).flat().length === plan.trials.length)
      report(['message'], needs(plan.message, 'The plan is empty'));
  };
}

export const finishedPlan = planContent.check(
  finished((due) => requiredDate('Enter a date').safeParse(due).error?.issues[0]?.message),
);

const finishedTemplate = finished((due) =>
  /^\d{1,3}$/.test(due) ? undefined : 'Enter a number of weeks',
);

export const templatePlan = planContent.check(finishedTemplate);

/** A request may leave the trials out. */
export const sentTemplatePlan = z
  .extend(planContent, { trials: z._default(planContent.shape.trials, []) })
  .check(finishedTemplate);

export function isSameText(a: string, b: string): boolean {
  return a.trim().toLowerCase() === b.trim().toLowerCase();
}

/** Adds what `plan` does not have yet. A dose that is already there stands. */
function joinPlans(plan: PlanContent, other: PlanContent): PlanContent {
  function merged<Item>(own: Item[], more: Item[], nameOf: (item: Item) => string): Item[] {
    return [
      ...own,
      ...more.filter((item) => !own.some((each) => isSameText(nameOf(each), nameOf(item)))),
    ];
  }

  return {
    message: plan.message || other.message,
    goals: merged(plan.goals, other.goals, ({ text }) => text),
    treatments: merged(plan.treatments, other.treatments, ({ name }) => name),
    steps: merged(plan.steps, other.steps, ({ text }) => text),
    labs: merged(plan.labs, other.labs, ({ name }) => name),
    trials: merged(plan.trials, other.trials, ({ title, measure }) => `${title} ${measure}`),
  };
}

/** Two people's changes to `base`. A row that both changed stands twice, so that neither dose is lost. */
export function bothPlans(base: PlanContent, mine: PlanContent, theirs: PlanContent): PlanContent {
  function both<Item>(listIn: (plan: PlanContent) => Item[]): Item[] {
    const has = (plan: PlanContent, item: Item): boolean =>
      listIn(plan).some((each) => isSameAnswer(each, item));
    return [
      ...listIn(mine).filter((item) => has(theirs, item) || !has(base, item)),
      ...listIn(theirs).filter((item) => !has(mine, item) && !has(base, item)),
    ];
  }

  return {
    message: appended(theirs.message, mine.message),
    goals: both(({ goals }) => goals),
    treatments: both(({ treatments }) => treatments),
    steps: both(({ steps }) => steps),
    labs: both(({ labs }) => labs),
    trials: both(({ trials }) => trials),
  };
}

export function withTemplate(
  plan: PlanContent,
  template: PlanContent,
  today: CalendarDate,
): PlanContent {
  const labs = template.labs.map(({ name, due }) => ({
    name,
    due: addDays(today, 7 * Number(due)),
  }));
  return joinPlans(plan, { ...template, labs });
}

export function describePlanField(field: keyof PlanContent, plan: Partial<PlanContent>): string {
  const lines = {
    message: [plan.message],
    goals: plan.goals?.map(({ text }) => text),
    treatments: plan.treatments?.map(({ name, dose, frequency, purpose }) =>
      [name, dose, frequency, purpose].filter(Boolean).join(', '),
    ),
    steps: plan.steps?.map(({ text }) => text),
    labs: plan.labs?.map(({ name, due }) => `${name} ${due}`),
    trials: plan.trials?.map(describeTyped),
  };
  return lines[field]?.join('\n') ?? '';
}
