import type { ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import * as z from 'zod/mini';
import {
  describeDiagnosis,
  diagnosis as diagnosisFields,
  withTypedDiagnosis,
  type Diagnosis,
} from '@core/care/orders/order';
import { getProblems, searchDiagnosisCodes } from '@core/record/problems/use-cases';
import { atMost, LINE_LENGTH } from '@core/rules/text';
import { Option } from '@/components/form/choice-fields';
import { CompletingField } from '@/components/form/completing-field';
import { Chips } from '@/components/ui/chips';
import { useRecord } from '@/hooks/record';
import { useRead } from '@/hooks/use-cases';

/** The part of a form that the field fills in. */
export const diagnosesForm = z.object({
  /** What is being typed. */
  diagnosis: z.string().check(atMost(LINE_LENGTH)),
  diagnoses: z.array(diagnosisFields),
});

function isSame(a: Diagnosis, b: Diagnosis): boolean {
  return describeDiagnosis(a) === describeDiagnosis(b);
}

/** The active problems to tick, and any other diagnosis by words or code. It needs a `FormProvider`. */
export function DiagnosesField(): ReactNode {
  const { control, setValue } = useFormContext<z.output<typeof diagnosesForm>>();
  const [typed, chosen] = useWatch({ control, name: ['diagnosis', 'diagnoses'] });
  const problems = useRead(getProblems, { patientId: useRecord().patientId });
  const search = typed.trim().slice(0, LINE_LENGTH);
  const isAsked = search.length > 1;
  const found = useRead(searchDiagnosisCodes, { search }, { enabled: isAsked, keepPrevious: true });

  const listed = (problems.data?.data ?? [])
    .filter(({ status }) => status === 'active')
    .map(({ id, code, name }) => ({ id, code, text: name }));
  const others = chosen.filter((each) => !listed.some((problem) => isSame(problem, each)));
  const without = (diagnosis?: Diagnosis): Diagnosis[] =>
    chosen.filter((each) => !diagnosis || !isSame(each, diagnosis));

  function take(next: Diagnosis[]): void {
    setValue('diagnoses', next);
    setValue('diagnosis', '');
  }

  return (
    <fieldset className="grid min-w-0 grid-cols-1 gap-2">
      <legend className="mb-1.5 font-medium">Diagnoses</legend>
      {problems.data?.withheld && (
        <p className="text-muted">
          The patient withholds their problem list, except what you entered.
        </p>
      )}
      {problems.isError && <p className="text-muted">The problem list could not be loaded.</p>}
      <div className="flex flex-wrap gap-2 empty:hidden">
        {listed.map(({ id, ...problem }) => (
          <Option
            key={id}
            type="checkbox"
            label={describeDiagnosis(problem)}
            checked={chosen.some((each) => isSame(each, problem))}
            onChange={({ target }) =>
              setValue('diagnoses', [...without(problem), ...(target.checked ? [problem] : [])])
            }
          />
        ))}
      </div>
      <CompletingField
        control={control}
        name="diagnosis"
        label={listed.length > 0 ? 'Another diagnosis' : 'Add a diagnosis'}
        placeholder="Words or an ICD-10-CM code"
        completions={(isAsked ? (found.data?.data ?? []) : []).map(({ code, title }) => ({
          text: title,
          detail: code,
        }))}
        onChoose={({ text, detail: code }) => take([...without({ code, text }), { code, text }])}
        onEnter={(text) => take(withTypedDiagnosis(chosen, text))}
      />
      <Chips
        label="Other diagnoses"
        items={others.map((each) => ({
          text: describeDiagnosis(each),
          note: each.code ? undefined : 'no code',
        }))}
        onRemove={(place) => setValue('diagnoses', without(others[place]))}
      />
    </fieldset>
  );
}
