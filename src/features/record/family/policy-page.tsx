import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import * as z from 'zod/mini';
import { GUARDIAN_AGE } from '@core/people/proxy';
import type { GuardianPolicy } from '@core/record/family/contract';
import { FOREWARNING_DAYS } from '@core/record/family/family';
import { getGuardianPolicy, updateGuardianPolicy } from '@core/record/family/use-cases';
import { Form } from '@/components/form/form';
import { SelectField } from '@/components/form/select-field';
import { SubmitButton } from '@/components/form/submit-button';
import { useKeptForm } from '@/components/form/use-kept-form';
import { Loaded } from '@/components/ui/loaded';
import { Notice } from '@/components/ui/notice';
import { Page, TO_SETTINGS } from '@/components/ui/page';
import { useToast } from '@/hooks/toast';
import { useAction, useRead } from '@/hooks/use-cases';

const policyForm = z.object({ age: z.string() });

const AGES = Object.fromEntries(
  Array.from({ length: GUARDIAN_AGE.most - GUARDIAN_AGE.least + 1 }, (_, above) => {
    const age = GUARDIAN_AGE.least + above;
    return [age, `${age} years`];
  }),
);

function PolicyForm({ saved }: { saved: GuardianPolicy }): ReactNode {
  const [update, toast] = [useAction(updateGuardianPolicy), useToast()];
  const form = useKeptForm(
    policyForm,
    { age: String(saved.guardianAge) },
    { name: 'guardians', version: saved.version },
  );
  const chosen = Number(useWatch({ control: form.control, name: 'age' }));
  return (
    <Form
      form={form}
      className="gap-4 card p-4 sm:p-6"
      onSubmit={async ({ age }) => {
        await update.mutateAsync({ body: { guardianAge: Number(age), version: form.version } });
        toast({ type: 'success', title: 'Age saved' });
      }}
    >
      <SelectField
        control={form.control}
        name="age"
        label="A guardian’s access ends when the child turns"
        hint={`Both are told ${FOREWARNING_DAYS} days before, and again on the day. Check the law where you practice.`}
        options={AGES}
      />
      {chosen < saved.guardianAge && (
        <Notice tone="warning">
          The guardians of everyone who is already {chosen} lose their access as soon as you save.
          Raising the age again does not bring it back.
        </Notice>
      )}
      <div>
        <SubmitButton>Save</SubmitButton>
      </div>
    </Form>
  );
}

export function PolicyPage(): ReactNode {
  return (
    <Page narrow title="Guardians" back={TO_SETTINGS}>
      <Loaded query={useRead(getGuardianPolicy, {}, { cache: 'never' })}>
        {(saved) => <PolicyForm saved={saved} />}
      </Loaded>
    </Page>
  );
}
