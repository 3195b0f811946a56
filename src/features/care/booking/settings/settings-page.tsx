import type { ReactNode } from 'react';
import { bookingSettingsForm, type BookingSettings } from '@core/care/booking/settings-contract';
import { getBookingSettings, setBookingSettings } from '@core/care/booking/use-cases';
import { CheckboxField } from '@/components/form/checkbox-field';
import { Form } from '@/components/form/form';
import { SubmitButton } from '@/components/form/submit-button';
import { NumberField, TextField } from '@/components/form/text-fields';
import { useKeptForm } from '@/components/form/use-kept-form';
import { Card } from '@/components/ui/card';
import { Loaded } from '@/components/ui/loaded';
import { Notice } from '@/components/ui/notice';
import { Page, TO_SETTINGS } from '@/components/ui/page';
import { Settled } from '@/components/ui/settled';
import { useToast } from '@/hooks/toast';
import { useAction, useRead } from '@/hooks/use-cases';
import { TypesCard } from './types-card';

function Standing({
  settings: { isPublic, baseUrl, address, typesOffered, sendsMail },
}: {
  settings: BookingSettings;
}): ReactNode {
  if (!isPublic) return null;
  return (
    <Notice tone={typesOffered > 0 && sendsMail ? 'success' : 'warning'} title="The page is on">
      <a href={baseUrl + address} target="_blank" rel="noreferrer" className="link break-all">
        {baseUrl + address}
      </a>
      {typesOffered === 0 && (
        <p>
          It has nothing to offer yet. It needs a visit type that is open to new patients, and a
          provider with working hours.
        </p>
      )}
      {!sendsMail && (
        <p>
          This server sends no email, so visitors will not get the link that confirms a booking.
        </p>
      )}
    </Notice>
  );
}

function SettingsForm({ settings }: { settings: BookingSettings }): ReactNode {
  const [save, toast] = [useAction(setBookingSettings), useToast()];
  const { isPublic, address, leadHours, noticeHours, version } = settings;
  const form = useKeptForm(
    bookingSettingsForm,
    { isPublic, address, leadHours, noticeHours },
    { version },
  );
  const { control } = form;
  return (
    <Form
      form={form}
      onSubmit={async (body) => {
        await save.mutateAsync({ body: { ...body, version: form.version } });
        toast({ type: 'success', title: 'Booking rules saved' });
      }}
    >
      <CheckboxField
        control={control}
        name="isPublic"
        label="Let anyone book on the public page"
        hint="It shows the practice’s open visit types, their providers and their free times."
      />
      <TextField
        control={control}
        name="address"
        label="Address of the page"
        hint={`It follows ${settings.baseUrl}`}
        autoCapitalize="none"
        spellCheck={false}
      />
      <NumberField
        control={control}
        name="leadHours"
        label="Patients can book until"
        unit="hours before a visit"
      />
      <NumberField
        control={control}
        name="noticeHours"
        label="Patients can move or cancel until"
        hint="After that they must call, and a cancellation at their wish is marked late. The reminder goes out a day before this runs out."
        unit="hours before a visit"
      />
      <div>
        <SubmitButton>Save</SubmitButton>
      </div>
    </Form>
  );
}

export function BookingSettingsPage(): ReactNode {
  const query = useRead(getBookingSettings, {}, { cache: 'never' });
  return (
    <Page narrow title="Visit types and booking" back={TO_SETTINGS}>
      <Settled>
        <TypesCard />
        <Card title="Online booking">
          <Loaded query={query}>
            {(settings) => (
              <>
                <Standing settings={settings} />
                <SettingsForm settings={settings} />
              </>
            )}
          </Loaded>
        </Card>
      </Settled>
    </Page>
  );
}
