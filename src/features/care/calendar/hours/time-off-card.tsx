import { Plus, TreePalm } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { formatTime, formatTimes } from '@core/care/calendar/format';
import type { CalendarProvider, TimeOff } from '@core/care/calendar/hours-contract';
import { timeOffForm } from '@core/care/calendar/rules';
import { addTimeOff, listAllTimeOff, removeTimeOff } from '@core/care/calendar/use-cases';
import type { CalendarDate } from '@core/time/calendar-date';
import { countOf, formatDate } from '@core/time/format';
import { CheckboxField } from '@/components/form/checkbox-field';
import { FieldRow } from '@/components/form/field-frame';
import { Form } from '@/components/form/form';
import { FormActions } from '@/components/form/form-actions';
import { DateField, TimeField } from '@/components/form/text-fields';
import { useKeptForm } from '@/components/form/use-kept-form';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { ConfirmButton } from '@/components/ui/confirm';
import { Dialog } from '@/components/ui/dialog';
import { EmptyState } from '@/components/ui/empty-state';
import { Loaded } from '@/components/ui/loaded';
import { useRight } from '@/hooks/session';
import { useToast } from '@/hooks/toast';
import { useAction, useRead } from '@/hooks/use-cases';

const TIME_TO_ACT_MS = 15_000;

interface Props {
  provider: CalendarProvider;
  today: CalendarDate;
}

function describe(off: TimeOff): string {
  const [first, last] = [formatDate(off.startDate), formatDate(off.endDate)];
  if (off.startTime === '00:00' && off.endTime === '24:00')
    return first === last ? first : `${first} to ${last}`;
  if (first === last) return `${first}, ${formatTimes(off)}`;
  const until = off.endTime === '24:00' ? last : `${last}, ${formatTime(off.endTime)}`;
  return `${first}, ${formatTime(off.startTime)} to ${until}`;
}

function AddTimeOff({ provider, today, onClose }: Props & { onClose: () => void }): ReactNode {
  const [add, toast] = [useAction(addTimeOff), useToast()];
  const form = useKeptForm(
    timeOffForm,
    {
      providerId: provider.id,
      isForEveryone: false,
      startDate: today,
      endDate: today,
      startTime: '',
      endTime: '',
    },
    { name: `time off ${provider.id}` },
  );
  const { control } = form;
  return (
    <Dialog
      title="Add time off"
      description={`For ${provider.name}. Leave the times empty for whole days.`}
      onClose={onClose}
    >
      <Form
        form={form}
        onSubmit={async (body) => {
          const { visitsAffected, startDate } = await add.mutateAsync({ body });
          const title = 'Time off added';
          toast(
            visitsAffected === 0
              ? { type: 'success', title }
              : {
                  type: 'warning',
                  title,
                  description: `It overlaps ${countOf(visitsAffected, 'visit')}, still in the calendar.`,
                  link: {
                    label: 'Open the agenda',
                    to: `/calendar?view=agenda&date=${startDate}${body.isForEveryone ? '' : `&providerId=${provider.id}`}`,
                  },
                  durationMs: TIME_TO_ACT_MS,
                },
          );
          onClose();
        }}
      >
        <FieldRow>
          <DateField control={control} name="startDate" label="First day" />
          <TimeField control={control} name="startTime" label="From (optional)" />
        </FieldRow>
        <FieldRow>
          <DateField control={control} name="endDate" label="Last day" />
          <TimeField control={control} name="endTime" label="Until (optional)" />
        </FieldRow>
        <CheckboxField
          control={control}
          name="isForEveryone"
          label="For every provider, as on a holiday"
        />
        <FormActions submit="Add time off" cancel={onClose} />
      </Form>
    </Dialog>
  );
}

export function TimeOffCard({ provider, today }: Props): ReactNode {
  const [mayManage, remove] = [useRight('manage-appointments'), useAction(removeTimeOff)];
  const [isAdding, setAdding] = useState(false);
  const absences = useRead(listAllTimeOff, { providerId: provider.id, startDate: today });
  const add = mayManage && (
    <Button variant="secondary" size="small" onClick={() => setAdding(true)}>
      <Plus size={16} aria-hidden /> Add time off
    </Button>
  );
  return (
    <Card flush title="Time off" action={add}>
      <Loaded query={absences}>
        {(list) =>
          list.length === 0 ? (
            <EmptyState icon={TreePalm} title="None planned" />
          ) : (
            <ul className="divide-y">
              {list.map((off) => (
                <li
                  key={off.id}
                  className="flex items-center justify-between gap-4 px-4 py-2.5 sm:px-6"
                >
                  {describe(off)}
                  {mayManage && (
                    <ConfirmButton
                      variant="quiet"
                      size="small"
                      question={{
                        title: 'Remove this time off?',
                        description: `${describe(off)} can then be booked again.`,
                        confirmLabel: 'Remove',
                        onConfirm: () => remove.mutateAsync({ timeOffId: off.id }),
                      }}
                    >
                      Remove
                    </ConfirmButton>
                  )}
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
      {isAdding && (
        <AddTimeOff provider={provider} today={today} onClose={() => setAdding(false)} />
      )}
    </Card>
  );
}
