import type { ReactNode } from 'react';
import type { CalendarProvider } from '@core/care/calendar/hours-contract';
import { meetingLinkForm } from '@core/care/calendar/rules';
import { setMeetingLink } from '@core/care/calendar/use-cases';
import { Form } from '@/components/form/form';
import { SubmitButton } from '@/components/form/submit-button';
import { TextField } from '@/components/form/text-fields';
import { useKeptForm } from '@/components/form/use-kept-form';
import { Card } from '@/components/ui/card';
import { useToast } from '@/hooks/toast';
import { useAction } from '@/hooks/use-cases';

export function MeetingLinkCard({
  provider: { id, name, meetingUrl },
}: {
  provider: CalendarProvider;
}): ReactNode {
  const [save, toast] = [useAction(setMeetingLink), useToast()];
  const form = useKeptForm(meetingLinkForm, { meetingUrl }, { name: `meeting link ${id}` });
  return (
    <Card
      title="Video visits"
      description={`Patients of ${name} get this link in their emails and calendar files.`}
    >
      <Form
        form={form}
        onSubmit={async (body) => {
          await save.mutateAsync({ providerId: id, body });
          toast({ type: 'success', title: body.meetingUrl ? 'Link saved' : 'Link removed' });
        }}
      >
        <TextField
          control={form.control}
          name="meetingUrl"
          label="Meeting link"
          hint="Every patient gets the same link, so turn on its waiting room."
          inputMode="url"
          autoCapitalize="none"
          spellCheck={false}
        />
        <div>
          <SubmitButton variant="secondary">Save link</SubmitButton>
        </div>
      </Form>
    </Card>
  );
}
