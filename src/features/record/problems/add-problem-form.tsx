import type { ReactNode } from 'react';
import type { Problem } from '@core/record/problems/contract';
import { describeCondition, searchFor } from '@core/record/problems/intake-conditions';
import {
  describeProblem,
  NEW_PROBLEM,
  problemFacts,
  type ProblemFacts,
} from '@core/record/problems/problem';
import { addProblem, nameTypedCode } from '@core/record/problems/use-cases';
import { Form } from '@/components/form/form';
import { SubmitButton } from '@/components/form/submit-button';
import { thenFocus } from '@/components/form/then-focus';
import { useKeptForm } from '@/components/form/use-kept-form';
import { useRecord } from '@/hooks/record';
import { useToast } from '@/hooks/toast';
import { useAction, useUseCase } from '@/hooks/use-cases';
import { ProblemFields } from './problem-fields';
import { useIntakeConditions } from './use-intake-conditions';

interface AddProblemFormProps {
  listed: Problem[];
  onAdded?: (problem: Problem) => void;
}

/** Enter saves, and the focus returns to the first field for the next problem. */
export function AddProblemForm({ listed, onAdded }: AddProblemFormProps): ReactNode {
  const { patientId } = useRecord();
  const [add, named, toast] = [useAction(addProblem), useUseCase(nameTypedCode), useToast()];
  const form = useKeptForm(problemFacts, NEW_PROBLEM, { name: 'new-problem' });
  const { conditions, history } = useIntakeConditions(listed);

  async function save(typed: ProblemFacts): Promise<void> {
    const saving = named(typed).then((body) => add.mutateAsync({ patientId, body }));
    const problem = await thenFocus(saving, () => form.setFocus('name'));
    toast({ type: 'success', title: `Added ${describeProblem(problem)}` });
    onAdded?.(problem);
  }

  return (
    <Form form={form} onSubmit={save} resetsOnSuccess className="gap-3">
      <ProblemFields form={form} label="Add a problem" />
      <div>
        <SubmitButton>Add</SubmitButton>
      </div>
      {conditions.length > 0 && (
        <div className="flex flex-wrap items-baseline gap-x-3 text-muted">
          In the intake, and not on this list:
          {conditions.map((condition) =>
            condition === 'other' ? (
              <span key={condition}>{describeCondition(condition, history)}</span>
            ) : (
              <button
                key={condition}
                type="button"
                className="min-h-6 text-left link"
                onClick={() => {
                  form.setValue('name', searchFor(condition));
                  form.setValue('code', null);
                  form.setFocus('name');
                }}
              >
                {describeCondition(condition, history)}
              </button>
            ),
          )}
        </div>
      )}
    </Form>
  );
}
