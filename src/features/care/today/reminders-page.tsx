import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { formatTime, formatZone } from '@core/care/calendar/format';
import { MOST_REMINDERS, reminderTime, type Reminders } from '@core/care/today/contract';
import { getReminders, setReminders } from '@core/care/today/use-cases';
import { Form } from '@/components/form/form';
import { FormActions } from '@/components/form/form-actions';
import { TimeField } from '@/components/form/text-fields';
import { useZodForm } from '@/components/form/use-zod-form';
import { ActionButton } from '@/components/ui/action-button';
import { Loaded } from '@/components/ui/loaded';
import { Page, TO_SETTINGS } from '@/components/ui/page';
import { useOnward } from '@/hooks/onward';
import { useToast } from '@/hooks/toast';
import { useAction, useRead } from '@/hooks/use-cases';

const PLACES = Array.from({ length: MOST_REMINDERS }, (_, index) => index);

const isTime = (text: string): boolean => text === '' || reminderTime.safeParse(text).success;
const schema = z.object({
  times: z.array(z.string().check(z.refine(isTime, 'Enter a whole time, or leave it blank'))),
});

function Times({ chosen }: { chosen: Reminders }): ReactNode {
  const [save, toast, navigate] = [useAction(setReminders), useToast(), useOnward()];
  const form = useZodForm(schema, { times: PLACES.map((index) => chosen.times[index] ?? '') });

  async function choose(wanted: string[]): Promise<void> {
    const { times } = await save.mutateAsync({ body: { times: wanted.filter(Boolean) } });
    const when = new Intl.ListFormat('en').format(times.map(formatTime));
    toast({ type: 'success', title: when ? `Reminders at ${when}` : 'Reminders are off' });
    await navigate('/');
  }

  return (
    <Form form={form} onSubmit={({ times }) => choose(times)}>
      <p>
        Reminders are {chosen.times.length > 0 ? 'on' : 'off'}. Times are in{' '}
        {formatZone(chosen.timeZone)}.
      </p>
      <div className="grid grid-cols-2 gap-4">
        {PLACES.map((index) => (
          <TimeField
            key={index}
            control={form.control}
            name={`times.${index}`}
            label={`Time ${index + 1}`}
          />
        ))}
      </div>
      <FormActions submit="Save" cancel="/">
        {chosen.times.length > 0 && <ActionButton action={() => choose([])}>Turn off</ActionButton>}
      </FormActions>
    </Form>
  );
}

export function RemindersPage(): ReactNode {
  return (
    <Page
      narrow
      title="Reminders"
      back={TO_SETTINGS}
      description="Get an email each day at the times that you choose. It says nothing about your health."
    >
      <Loaded query={useRead(getReminders, {}, { cache: 'never' })}>
        {(chosen) => (
          <div className="card p-4 sm:p-6">
            <Times chosen={chosen} />
          </div>
        )}
      </Loaded>
    </Page>
  );
}
