import { useEffect, useRef, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { VERDICTS } from '@core/care/trials/trial';
import { SIDES, type Criterion, type CriterionKind } from '@core/chart/cohorts/criteria';
import { markerOf, MARKERS } from '@core/record/labs/catalogue/markers';
import { formatUnit } from '@core/record/labs/marker';
import type { Options } from '@core/rules/choice';
import { FieldRow } from '@/components/form/field-frame';
import { Form } from '@/components/form/form';
import { FormActions } from '@/components/form/form-actions';
import { SelectField } from '@/components/form/select-field';
import { NumberField, TextField } from '@/components/form/text-fields';
import { useZodForm } from '@/components/form/use-zod-form';
import { SubstanceField } from '@/components/regimen/substance-field';
import { Dialog } from '@/components/ui/dialog';
import { criterionForm, toCriterion, usualAnswer, type CriterionFields } from './criterion-form';

const TESTS = Object.fromEntries(
  MARKERS.toSorted((a, b) => a.name.localeCompare(b.name, 'en')).map(({ key, name }) => [
    key,
    name,
  ]),
);

const ANSWERS: Partial<Record<CriterionKind, Options<CriterionFields['has']>>> = {
  medication: { yes: 'Take it now', no: 'Do not take it' },
  problem: { yes: 'Have it as an active problem', no: 'Do not have it' },
  'lab-age': { no: 'Have no recent result', yes: 'Have a recent result' },
  'last-visit': { no: 'Have not been seen lately', yes: 'Have been seen lately' },
  'next-visit': { no: 'Have nothing booked', yes: 'Have a visit booked or requested' },
};

interface CriterionDialogProps {
  title: string;
  start: CriterionFields;
  /** Those that the person's rights allow. */
  kinds: Options;
  onDone: (criterion: Criterion) => void;
  onClose: () => void;
}

export function CriterionDialog({
  title,
  start,
  kinds,
  onDone,
  onClose,
}: CriterionDialogProps): ReactNode {
  const form = useZodForm(criterionForm, start);
  const { control, setValue } = form;
  const [kind, marker, unit] = useWatch({ control, name: ['kind', 'marker', 'unit'] });
  const scale = markerOf(marker)?.scale;
  const own = start.marker === marker && start.unit ? [start.unit] : [];
  const units = scale ? [...new Set([scale.us, scale.si, ...own])] : [];
  const fitting = unit !== null && units.includes(unit) ? unit : (units[0] ?? '');
  useEffect(() => setValue('unit', fitting), [fitting, unit, setValue]);
  const answered = useRef(kind);
  useEffect(() => {
    if (answered.current !== kind) setValue('has', usualAnswer(kind));
    answered.current = kind;
  }, [kind, setValue]);

  const answers = ANSWERS[kind];
  return (
    <Dialog title={title} onClose={onClose}>
      <Form form={form} onSubmit={async (values) => onDone(toCriterion(values))}>
        <SelectField control={control} name="kind" label="Search by" options={kinds} />
        {kind === 'medication' && (
          <SubstanceField
            control={control}
            name="name"
            scope="classes"
            label="Ingredient, brand or class"
            hint="It finds every brand of an ingredient."
          />
        )}
        {kind === 'problem' && (
          <TextField
            control={control}
            name="name"
            label="Name or ICD-10-CM code"
            hint="A code such as E03 finds all the codes below it."
          />
        )}
        {(kind === 'lab-value' || kind === 'lab-age') && (
          <SelectField
            control={control}
            name="marker"
            label="Test"
            options={TESTS}
            blank="Choose a test"
          />
        )}
        {kind === 'lab-value' && (
          <FieldRow>
            <SelectField control={control} name="side" label="Is" options={SIDES} />
            <TextField control={control} name="value" label="Value" />
            {fitting && (
              <SelectField
                control={control}
                name="unit"
                label="Unit"
                options={Object.fromEntries(units.map((each) => [each, formatUnit(each)]))}
              />
            )}
          </FieldRow>
        )}
        {answers && (
          <SelectField control={control} name="has" label="Find those who" options={answers} />
        )}
        {(kind === 'lab-age' || kind === 'last-visit') && (
          <NumberField control={control} name="months" label="In the last" unit="months" />
        )}
        {kind === 'trial' && (
          <SelectField control={control} name="verdict" label="Verdict" options={VERDICTS} />
        )}
        {kind === 'age' && (
          <FieldRow>
            <NumberField control={control} name="from" label="From" unit="years" />
            <NumberField control={control} name="to" label="Up to and including" unit="years" />
          </FieldRow>
        )}
        <FormActions submit="Search" cancel={onClose} />
      </Form>
    </Dialog>
  );
}
