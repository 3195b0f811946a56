import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { detailsForm, RELATIONS, type Details } from '@core/care/booking/rules';
import { ChoiceField } from '@/components/form/choice-fields';
import { FieldRow } from '@/components/form/field-frame';
import { Form } from '@/components/form/form';
import { SubmitButton } from '@/components/form/submit-button';
import { DateField, EmailField, PhoneField, TextField } from '@/components/form/text-fields';
import { useZodForm } from '@/components/form/use-zod-form';
import { Button } from '@/components/ui/button';
import { nameOfPlace } from './choice';

const NOBODY = { firstName: '', lastName: '', birthDate: '' };

interface DetailsStepProps {
  isForChildren: boolean;
  /** Each person's time, in words. */
  times: string[];
  /** From before the visitor went back to an earlier step. */
  typed: Details | null;
  onLeave: (typed: Details) => void;
  onChangeTime: (place: number) => void;
  onSubmit: (details: Details) => Promise<unknown>;
  onFailure: (error: unknown) => void;
}

export function DetailsStep({
  isForChildren,
  times,
  typed,
  onLeave,
  onChangeTime,
  onSubmit,
  onFailure,
}: DetailsStepProps): ReactNode {
  // A parent's own name must not come back as a child's.
  const people = Boolean(typed?.guardian) === isForChildren ? typed?.visits : undefined;
  const form = useZodForm(detailsForm, {
    email: typed?.email ?? '',
    phone: typed?.phone ?? '',
    guardian: isForChildren
      ? (typed?.guardian ?? { firstName: '', lastName: '', relation: 'parent' })
      : null,
    visits: times.map((_, place) => people?.[place] ?? NOBODY),
  });
  const { control } = form;
  const leave = useEffectEvent(() => onLeave(form.getValues()));
  useEffect(() => () => leave(), []);
  // The browser would fill in the parent's own details.
  const own = (token: string): string => (isForChildren ? 'off' : token);
  return (
    <Form
      form={form}
      className="gap-6"
      failureTitle="Nothing is booked yet"
      onSubmit={onSubmit}
      onFailure={onFailure}
    >
      {times.map((time, place) => (
        <fieldset key={place} className="grid min-w-0 grid-cols-1 gap-4">
          <legend className="mb-2 text-base font-medium">
            {isForChildren ? nameOfPlace(place, times.length) : 'You'}
          </legend>
          <p className="flex items-center justify-between gap-2 rounded-lg bg-navy-soft py-1 pr-1 pl-3">
            {time}
            <Button variant="quiet" size="small" onClick={() => onChangeTime(place)}>
              Change<span className="sr-only"> {time}</span>
            </Button>
          </p>
          <FieldRow>
            <TextField
              control={control}
              name={`visits.${place}.firstName`}
              label="First name"
              autoComplete={own('given-name')}
            />
            <TextField
              control={control}
              name={`visits.${place}.lastName`}
              label="Last name"
              autoComplete={own('family-name')}
            />
          </FieldRow>
          <DateField
            control={control}
            name={`visits.${place}.birthDate`}
            label="Date of birth"
            autoComplete={own('bday')}
          />
        </fieldset>
      ))}
      <fieldset className="grid min-w-0 grid-cols-1 gap-4">
        <legend className="mb-2 text-base font-medium">
          {isForChildren ? 'You' : 'How to reach you'}
        </legend>
        {isForChildren && (
          <>
            <FieldRow>
              <TextField
                control={control}
                name="guardian.firstName"
                label="Your first name"
                autoComplete="given-name"
              />
              <TextField
                control={control}
                name="guardian.lastName"
                label="Your last name"
                autoComplete="family-name"
              />
            </FieldRow>
            <ChoiceField
              required
              control={control}
              name="guardian.relation"
              label="You are their"
              options={RELATIONS}
            />
          </>
        )}
        <EmailField
          control={control}
          name="email"
          label="Email"
          hint="We send a link here, with which you confirm the booking."
          autoComplete="email"
        />
        <PhoneField control={control} name="phone" label="Phone" autoComplete="tel" />
      </fieldset>
      <SubmitButton>Email me the link</SubmitButton>
    </Form>
  );
}
