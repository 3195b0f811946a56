import { useState, type ReactNode } from 'react';
import { useWatch, type Control } from 'react-hook-form';
import { useNavigate, useParams } from 'react-router-dom';
import type { LabResult } from '@core/contract/labs';
import { assessResult } from '@core/labs/flag';
import {
  LAB_FLAG_NAMES,
  NOTHING_WRITTEN,
  resultForm,
  withUnitApart,
  type WrittenResult,
} from '@core/labs/result';
import { createBiomarker, deleteBiomarker, getTrend, updateBiomarker } from '@core/labs/use-cases';
import { ResultFlag, ResultValue } from '@/components/clinical/result-parts';
import { FieldRow } from '@/components/form/field-frame';
import { Form } from '@/components/form/form';
import { FormActions } from '@/components/form/form-actions';
import { SelectField } from '@/components/form/select-field';
import { DateField, TextField } from '@/components/form/text-fields';
import { useKeptForm } from '@/components/form/use-kept-form';
import { Card } from '@/components/ui/card';
import { ConfirmButton } from '@/components/ui/confirm';
import { Loaded } from '@/components/ui/loaded';
import { NotFound } from '@/components/ui/not-found';
import { Page } from '@/components/ui/page';
import { useRecord } from '@/platform/record';
import { useToast } from '@/platform/toast';
import { useAction, useRead } from '@/platform/use-cases';

/** Shows how the typing was understood, before it is saved. */
function Reading({ control }: { control: Control<WrittenResult> }): ReactNode {
  const written = useWatch({ control, compute: withUnitApart });
  if (written.value === '') return null;
  const result = { ...written, ...assessResult(written) };
  const isRangeUnused =
    Boolean(written.referenceRange?.trim()) &&
    result.number !== null &&
    result.low === null &&
    result.high === null;
  return (
    <output className="flex flex-wrap items-center gap-2 rounded-lg bg-canvas px-3 py-2">
      <span className="text-muted">Reads as</span> <ResultValue result={result} />{' '}
      <ResultFlag result={result} />
      {isRangeUnused && (
        <span className="text-warning">
          This range is kept as text, and cannot be compared with the result.
        </span>
      )}
    </output>
  );
}

function Fields({ control }: { control: Control<WrittenResult> }): ReactNode {
  return (
    <Card title="As the lab’s report has it">
      <FieldRow>
        <TextField control={control} name="name" label="Test" />
        <DateField control={control} name="date" label="Date collected" />
      </FieldRow>
      <FieldRow>
        <TextField
          control={control}
          name="value"
          label="Result"
          hint="Such as 42, <0.5 or Negative."
        />
        <TextField
          control={control}
          name="unit"
          label="Unit"
          hint="Such as ng/mL."
          autoCapitalize="none"
        />
      </FieldRow>
      <FieldRow>
        <TextField
          control={control}
          name="referenceRange"
          label="Reference range"
          hint="Such as 15-150, or <3."
        />
        <SelectField
          control={control}
          name="labFlag"
          label="The lab’s flag"
          hint="Only if the report shows one."
          options={LAB_FLAG_NAMES}
          blank="None"
        />
      </FieldRow>
      <Reading control={control} />
      <FieldRow>
        <TextField control={control} name="specimen" label="Specimen (optional)" />
        <TextField control={control} name="lab" label="Lab (optional)" />
      </FieldRow>
    </Card>
  );
}

export function NewResultPage(): ReactNode {
  const { patientId, pathTo } = useRecord();
  const [create, toast, navigate] = [useAction(createBiomarker), useToast(), useNavigate()];
  const form = useKeptForm(resultForm, { ...NOTHING_WRITTEN, date: '', name: '', value: '' });
  return (
    <Page narrow title="Enter a result" back={{ to: pathTo('/labs'), label: 'Lab results' }}>
      <Form
        form={form}
        onSubmit={async (body) => {
          const { id } = await create.mutateAsync({ patientId, body });
          toast({ type: 'success', title: 'Result saved' });
          await navigate(pathTo(`/labs/trend/${id}`));
        }}
      >
        <Fields control={form.control} />
        <FormActions submit="Save" cancel={pathTo('/labs')} />
      </Form>
    </Page>
  );
}

function Correction({ opened }: { opened: LabResult | undefined }): ReactNode {
  const [result] = useState(opened);
  const { patientId, pathTo } = useRecord();
  const [update, remove, toast, navigate] = [
    useAction(updateBiomarker),
    useAction(deleteBiomarker),
    useToast(),
    useNavigate(),
  ];
  const form = useKeptForm(resultForm, { ...result });
  if (!result?.isOwn) return <NotFound />;
  const { id: biomarkerId, version } = result;
  const trend = pathTo(`/labs/trend/${biomarkerId}`);

  async function leave(title: string, to: string): Promise<void> {
    toast({ type: 'success', title });
    await navigate(to);
  }
  return (
    <Form
      form={form}
      onSubmit={(values) =>
        update
          .mutateAsync({ patientId, biomarkerId, body: { ...values, version } })
          .then(() => leave('Result corrected', trend))
      }
    >
      <Fields control={form.control} />
      <FormActions submit="Save" cancel={trend}>
        <ConfirmButton
          question={{
            title: 'Delete this result?',
            description: 'It is marked as entered in error, and is no longer shown to anyone.',
            confirmLabel: 'Delete',
            destructive: true,
            onConfirm: () =>
              remove
                .mutateAsync({ patientId, biomarkerId })
                .then(() => leave('Result deleted', pathTo('/labs'))),
          }}
        >
          Delete
        </ConfirmButton>
      </FormActions>
    </Form>
  );
}

export function EditResultPage(): ReactNode {
  const { biomarkerId = '' } = useParams();
  const { patientId, pathTo } = useRecord();
  const trend = useRead(getTrend, { patientId, biomarkerId }, { cache: 'never' });
  return (
    <Page
      narrow
      title="Correct a result"
      description="What it said before is kept."
      back={{ to: pathTo(`/labs/trend/${biomarkerId}`), label: 'Trend' }}
    >
      <Loaded query={trend}>
        {({ results }) => (
          <Correction key={biomarkerId} opened={results.find(({ id }) => id === biomarkerId)} />
        )}
      </Loaded>
    </Page>
  );
}
