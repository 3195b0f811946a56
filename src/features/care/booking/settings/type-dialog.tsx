import type { ReactNode } from 'react';
import { useWatch, type Control } from 'react-hook-form';
import { createVisitType, updateVisitType } from '@core/care/calendar/use-cases';
import {
  BOOKERS,
  VISIT_COLOURS,
  visitTypeForm,
  type VisitTypeForm,
} from '@core/care/calendar/visit-type';
import type { VisitType, visitTypes } from '@core/care/calendar/visit-type-contract';
import type { Output } from '@core/contract/endpoint';
import { plainAmount } from '@core/money/currency';
import { amountIn } from '@core/money/read-amount';
import { codesOf, namesOf, type Options } from '@core/rules/choice';
import { Swatch } from '@/components/care/visit-colour';
import { AmountField } from '@/components/form/amount-field';
import { CheckboxField } from '@/components/form/checkbox-field';
import { ChoicesField, Option } from '@/components/form/choice-fields';
import { FieldRow, GroupFrame } from '@/components/form/field-frame';
import { Form } from '@/components/form/form';
import { FormActions } from '@/components/form/form-actions';
import { SelectField } from '@/components/form/select-field';
import { NumberField, TextField } from '@/components/form/text-fields';
import { useField } from '@/components/form/use-field';
import { useKeptForm } from '@/components/form/use-kept-form';
import { Dialog } from '@/components/ui/dialog';
import { useToast } from '@/hooks/toast';
import { useAction } from '@/hooks/use-cases';

const BLANK = {
  name: '',
  minutes: 30,
  bufferMinutes: 0,
  priceCents: null,
  isVideo: false,
  providerIds: [],
  branchIds: [],
  bookedBy: 'staff' as const,
  formIds: [],
  isRetired: false,
};

function ColourField({ control }: { control: Control<VisitTypeForm> }): ReactNode {
  const field = useField({ control, name: 'colour', label: 'Colour in the calendar' });
  return (
    <GroupFrame field={field}>
      <div className="grid grid-cols-2 gap-2 sm:grid-cols-4">
        {codesOf(VISIT_COLOURS).map((colour) => (
          <Option
            key={colour}
            type="radio"
            name={field.id}
            checked={field.value === colour}
            onChange={() => field.onChange(colour)}
            label={
              <>
                <Swatch colour={colour} /> {VISIT_COLOURS[colour]}
              </>
            }
          />
        ))}
      </div>
    </GroupFrame>
  );
}

interface TypeDialogProps {
  /** Left out for a new one. */
  type?: VisitType;
  practice: Output<typeof visitTypes.listVisitTypes>;
  onClose: () => void;
}

export function TypeDialog({
  type,
  practice: { data, providers, branches, forms, currency },
  onClose,
}: TypeDialogProps): ReactNode {
  const [create, update, toast] = [
    useAction(createVisitType),
    useAction(updateVisitType),
    useToast(),
  ];
  const unused = codesOf(VISIT_COLOURS).find(
    (colour) => !data.some((each) => each.colour === colour),
  );
  const { priceCents, ...start } = type ?? { ...BLANK, colour: unused ?? 'blue' };
  const price = priceCents === null ? '' : plainAmount(priceCents, currency);
  const form = useKeptForm(
    visitTypeForm(currency),
    { ...start, price },
    { name: type?.id, version: type?.version },
  );
  const { control } = form;
  const [isVideo, providerIds] = useWatch({ control, name: ['isVideo', 'providerIds'] });
  const roomless = providers.filter(
    ({ id, hasMeetingUrl }) =>
      !hasMeetingUrl && (providerIds.length === 0 || providerIds.includes(id)),
  );
  /** One that has gone since stays in sight, or it would narrow the type unseen. */
  const withGone = (options: Options, chosen: string[], words: string): Options => ({
    ...Object.fromEntries(chosen.map((id) => [id, words])),
    ...options,
  });
  return (
    <Dialog
      wide
      title={type ? `Edit ${type.name}` : 'Add a visit type'}
      description={type && 'Visits that are booked keep their length, buffer and price.'}
      onClose={onClose}
    >
      <Form
        form={form}
        onSubmit={async ({ price: typed, ...fields }) => {
          const body = { ...fields, priceCents: amountIn(typed, currency) };
          await (type
            ? update.mutateAsync({ visitTypeId: type.id, body: { ...body, version: form.version } })
            : create.mutateAsync({ body }));
          toast({ type: 'success', title: type ? 'Visit type saved' : 'Visit type added' });
          onClose();
        }}
      >
        <TextField control={control} name="name" label="Name" />
        <FieldRow>
          <NumberField control={control} name="minutes" label="Length" unit="minutes" />
          <NumberField
            control={control}
            name="bufferMinutes"
            label="Kept free after"
            unit="minutes"
          />
          <AmountField
            control={control}
            name="price"
            label="Price (optional)"
            currency={currency}
          />
        </FieldRow>
        <ColourField control={control} />
        <CheckboxField
          control={control}
          name="isVideo"
          label="This is a video visit"
          hint={
            isVideo && roomless.length > 0
              ? `Patients cannot book it with ${roomless.map(({ name }) => name).join(', ')} until a meeting link is added under Calendar, Hours and time off.`
              : undefined
          }
        />
        <SelectField control={control} name="bookedBy" label="Who may book it" options={BOOKERS} />
        <ChoicesField
          control={control}
          name="providerIds"
          label="Who offers it"
          hint="With none ticked, every provider does."
          options={withGone(namesOf(providers), start.providerIds, 'A former provider')}
        />
        {(branches.length > 1 || start.branchIds.length > 0) && (
          <ChoicesField
            control={control}
            name="branchIds"
            label="Where"
            hint="With none ticked, at every branch."
            options={withGone(namesOf(branches), start.branchIds, 'A deleted branch')}
          />
        )}
        <ChoicesField
          control={control}
          name="formIds"
          label="Forms to send with each booking"
          hint={forms.length === 0 ? 'The practice has published no forms yet.' : undefined}
          options={withGone(namesOf(forms), start.formIds, 'An archived form')}
        />
        {type && (
          <CheckboxField
            control={control}
            name="isRetired"
            label="Retired"
            hint="Nobody can book it any more."
          />
        )}
        <FormActions submit={type ? 'Save' : 'Add visit type'} cancel={onClose} />
      </Form>
    </Dialog>
  );
}
