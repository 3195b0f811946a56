import type { ReactNode } from 'react';
import { preferencesForm, type Preferences } from '@core/account/preferences/contract';
import { UNIT_SYSTEMS } from '@core/account/preferences/unit-systems';
import { getPreferences, updatePreferences } from '@core/account/preferences/use-cases';
import { deviceTimeZone } from '@core/time/time-zone';
import { Form } from '@/components/form/form';
import { SelectField } from '@/components/form/select-field';
import { SubmitButton } from '@/components/form/submit-button';
import { describeTimeZone, timeZoneOptions } from '@/components/form/time-zones';
import { useKeptForm } from '@/components/form/use-kept-form';
import { inPerson } from '@/components/slices/audience';
import { Card } from '@/components/ui/card';
import { Loaded } from '@/components/ui/loaded';
import { useSession } from '@/hooks/session';
import { useToast } from '@/hooks/toast';
import { useAction, useRead } from '@/hooks/use-cases';

function PreferencesForm({ saved }: { saved: Preferences }): ReactNode {
  const [update, toast] = [useAction(updatePreferences), useToast()];
  const isPatient = inPerson(useSession().context);
  const form = useKeptForm(
    preferencesForm,
    {
      units: saved.units,
      timeZone: saved.isTimeZoneChosen ? saved.timeZone : null,
    },
    { name: 'preferences', version: saved.version },
  );
  return (
    <Form
      form={form}
      onSubmit={async (values) => {
        const chosen = isPatient ? values : { units: values.units };
        await update.mutateAsync({ body: { ...chosen, version: form.version } });
        toast({ type: 'success', title: 'Preferences saved' });
      }}
    >
      <SelectField
        control={form.control}
        name="units"
        label="Units"
        hint="For weight, glucose and other wearable data."
        options={UNIT_SYSTEMS}
      />
      {isPatient && (
        <SelectField
          control={form.control}
          name="timeZone"
          label="Time zone"
          hint="Decides the day of a reading whose device does not give your local time."
          blank={`Same as this device: ${describeTimeZone(deviceTimeZone())}`}
          options={timeZoneOptions(saved.timeZone)}
        />
      )}
      <div>
        <SubmitButton>Save preferences</SubmitButton>
      </div>
    </Form>
  );
}

export function PreferencesCard(): ReactNode {
  const preferences = useRead(getPreferences, {}, { cache: 'never' });
  return (
    <Card title="Preferences">
      <Loaded query={preferences}>{(saved) => <PreferencesForm saved={saved} />}</Loaded>
    </Card>
  );
}
