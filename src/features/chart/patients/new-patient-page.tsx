import { useState, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { newChartForm } from '@core/chart/patients/chart';
import type { PatientSummary } from '@core/chart/patients/contract';
import { createChart, findDuplicates } from '@core/chart/patients/use-cases';
import { mayBeSaved } from '@core/client/errors';
import { isSame } from '@core/editing/rebase';
import { BirthAndGenderFields } from '@/components/form/birth-and-gender-fields';
import { CheckboxField } from '@/components/form/checkbox-field';
import { FieldRow } from '@/components/form/field-frame';
import { Form } from '@/components/form/form';
import { FormActions } from '@/components/form/form-actions';
import { EmailField, PhoneField, TextField } from '@/components/form/text-fields';
import { useKeptForm } from '@/components/form/use-kept-form';
import { Card } from '@/components/ui/card';
import { NoMailNotice } from '@/components/ui/no-mail-notice';
import { Page } from '@/components/ui/page';
import { useOnward } from '@/hooks/onward';
import { useToast } from '@/hooks/toast';
import { useAction, useUseCase } from '@/hooks/use-cases';
import { DuplicateWarning, useLikelyDuplicates } from './duplicate-warning';

const BLANK = {
  firstName: '',
  middleName: '',
  lastName: '',
  birthDate: '',
  gender: null,
  genderOther: '',
  sex: null,
  email: '',
  phone: '',
  invite: true,
};

export function NewPatientPage(): ReactNode {
  const [create, toast, navigate] = [useAction(createChart), useToast(), useOnward()];
  const form = useKeptForm(newChartForm, BLANK);
  const { control } = form;
  const [typed, find] = [useWatch({ control }), useUseCase(findDuplicates)];
  const whileTyping = useLikelyDuplicates(typed);
  const [onSaving, setOnSaving] = useState<{ typed: string; found: PatientSummary[] }>();
  const matches = onSaving?.typed === JSON.stringify(typed) ? onSaving.found : whileTyping;
  return (
    <Page narrow title="Add a patient" back={{ to: '/patients', label: 'Patients' }}>
      <Form
        form={form}
        onSubmit={async (body) => {
          // Someone who types fast submits before the search has answered, and must still be warned.
          // A try that is repeated was checked before, and would now find the chart that it made.
          const isRepeated = mayBeSaved(create.error) && isSame(create.variables?.body, body);
          const [found = []] = isRepeated ? [] : (await find({ body: { people: [body] } })).matches;
          if (
            found.some((each) => !matches.some(({ patientId }) => patientId === each.patientId))
          ) {
            setOnSaving({ typed: JSON.stringify(typed), found });
            throw new Error('Check the likely duplicate below first.');
          }
          const { patientId, invitation } = await create.mutateAsync({ body });
          toast({
            type: 'success',
            title: invitation === 'sent' ? 'Patient added and invited' : 'Patient added',
          });
          await navigate(`/patients/${patientId}`, { replace: true });
        }}
      >
        <Card title="Who">
          <FieldRow>
            <TextField control={control} name="firstName" label="First name" />
            <TextField control={control} name="middleName" label="Middle name (optional)" />
            <TextField control={control} name="lastName" label="Last name" />
          </FieldRow>
          <BirthAndGenderFields
            control={control}
            names={['birthDate', 'gender', 'genderOther', 'sex']}
          />
        </Card>
        <Card title="Contact">
          <FieldRow>
            <EmailField control={control} name="email" label="Email" />
            <PhoneField control={control} name="phone" label="Phone (optional)" />
          </FieldRow>
          <CheckboxField
            control={control}
            name="invite"
            label="Send an invitation now"
            hint="They confirm their date of birth, choose a password, and can then see this chart and fill it in. For a child, leave this off and add a parent as a guardian afterwards."
          />
          <NoMailNotice />
        </Card>
        <DuplicateWarning matches={matches}>
          Open their chart, unless this really is another person.
        </DuplicateWarning>
        <FormActions
          submit={matches.length > 0 ? 'Add as another person' : 'Add patient'}
          cancel="/patients"
        />
      </Form>
    </Page>
  );
}
