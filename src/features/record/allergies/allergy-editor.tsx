import type { ReactNode } from 'react';
import { allergyFacts, isActive, NEW_ALLERGY } from '@core/record/allergies/allergy';
import type { AllergyList } from '@core/record/allergies/contract';
import { addAllergy, confirmNoAllergies, listAllergies } from '@core/record/allergies/use-cases';
import { useTool } from '@/components/care/visit-context';
import { Form } from '@/components/form/form';
import { SubmitButton } from '@/components/form/submit-button';
import { thenFocus } from '@/components/form/then-focus';
import { useKeptForm } from '@/components/form/use-kept-form';
import { RegimenCard } from '@/components/regimen/regimen-check';
import { ActionButton } from '@/components/ui/action-button';
import { Card } from '@/components/ui/card';
import { Loaded } from '@/components/ui/loaded';
import { Notice } from '@/components/ui/notice';
import { useRecord } from '@/hooks/record';
import { useToast } from '@/hooks/toast';
import { useAction, useRead } from '@/hooks/use-cases';
import { AllergyFields } from './allergy-fields';
import { AllergyRows } from './allergy-rows';

/** Which of "withheld", "none known" and "not answered" an empty list means. */
function Standing({ list }: { list: AllergyList }): ReactNode {
  const [{ patientId, patient, may }, confirmNone] = [useRecord(), useAction(confirmNoAllergies)];
  const status = patient.allergies;
  if (list.withheld)
    return (
      <Notice tone="warning" title="Withheld">
        The patient does not share their allergies. You see only what your practice entered.
      </Notice>
    );
  if (list.data.some(isActive) || list.intakeEntries.length > 0) return null;
  if (status?.status === 'none-known') return <p>No known allergies.</p>;
  if (status?.status === 'listed') return <p>The health profile says “{status.text}”.</p>;
  return (
    <div className="flex flex-wrap items-center justify-between gap-2">
      <p className="text-muted italic">Not answered</p>
      {may('write', 'medical-history') && (
        <ActionButton size="small" action={() => confirmNone.mutateAsync({ patientId })}>
          No known allergies
        </ActionButton>
      )}
    </div>
  );
}

function AddAllergy({ onAdded }: { onAdded?: () => void }): ReactNode {
  const [{ patientId }, add, toast] = [useRecord(), useAction(addAllergy), useToast()];
  const form = useKeptForm(allergyFacts, NEW_ALLERGY, { name: 'new-allergy' });
  return (
    <Form
      form={form}
      resetsOnSuccess
      className="gap-3 not-first:border-t not-first:pt-4"
      onSubmit={async (body) => {
        await thenFocus(add.mutateAsync({ patientId, body }), () => form.setFocus('substance'));
        toast({ type: 'success', title: `${body.substance} added` });
        onAdded?.();
      }}
    >
      <AllergyFields control={form.control} />
      <SubmitButton size="small" className="justify-self-start">
        Add allergy
      </SubmitButton>
    </Form>
  );
}

/** The allergies of the open record. Each change checks the current medications again. */
export function AllergyEditor(): ReactNode {
  const { patientId, may } = useRecord();
  return (
    <>
      <Card title="Allergy list">
        <Loaded query={useRead(listAllergies, { patientId })}>
          {(list) => (
            <>
              <Standing list={list} />
              <AllergyRows list={list} />
              {may('write', 'medical-history') && <AddAllergy />}
            </>
          )}
        </Loaded>
      </Card>
      <RegimenCard />
    </>
  );
}

export function AllergyTool(): ReactNode {
  return <AddAllergy onAdded={useTool().close} />;
}
