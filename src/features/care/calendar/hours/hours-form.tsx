import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFieldArray, useWatch } from 'react-hook-form';
import type { CalendarProvider, CalendarSetup } from '@core/care/calendar/hours-contract';
import { WEEKDAYS, workingHoursForm } from '@core/care/calendar/rules';
import { setWorkingHours } from '@core/care/calendar/use-cases';
import { namesOf } from '@core/rules/choice';
import { Form } from '@/components/form/form';
import { SelectField } from '@/components/form/select-field';
import { SubmitButton } from '@/components/form/submit-button';
import { TimeField } from '@/components/form/text-fields';
import { useKeptForm } from '@/components/form/use-kept-form';
import { Button } from '@/components/ui/button';
import { useToast } from '@/hooks/toast';
import { useAction } from '@/hooks/use-cases';

export function HoursForm({
  provider,
  branches,
}: {
  provider: CalendarProvider;
  branches: CalendarSetup['branches'];
}): ReactNode {
  const [save, toast] = [useAction(setWorkingHours), useToast()];
  const form = useKeptForm(
    workingHoursForm,
    { hours: provider.hours },
    { name: provider.id, version: provider.version },
  );
  const { control } = form;
  const { fields, append: appendHours, remove } = useFieldArray({ control, name: 'hours' });
  // The times are filled in, and focusing one would open a phone's picker.
  const append: typeof appendHours = (added) => appendHours(added, { shouldFocus: false });
  const hours = useWatch({ control, name: 'hours' });
  // Rows that are merged with a colleague's come last. A row does not move while it is typed in.
  const inOrder = fields
    .map((field, index) => ({ ...field, index }))
    .toSorted((a, b) => (a.startTime || '24').localeCompare(b.startTime || '24'));

  /** An empty day starts as a copy of the nearest day before it. */
  function add(weekday: number): void {
    const sameDay = hours.findLast((shift) => shift.weekday === weekday);
    const before = Math.max(
      0,
      ...hours.map((shift) => shift.weekday).filter((each) => each < weekday),
    );
    const branchId = sameDay?.branchId ?? provider.branchIds[0] ?? branches[0]?.id ?? '';
    if (sameDay) append({ weekday, branchId, startTime: sameDay.endTime, endTime: '' });
    else if (before)
      append(
        hours.filter((shift) => shift.weekday === before).map((shift) => ({ ...shift, weekday })),
      );
    else append({ weekday, branchId, startTime: '09:00', endTime: '17:00' });
  }
  return (
    <Form
      form={form}
      className="gap-3"
      onSubmit={async (body) => {
        await save.mutateAsync({
          providerId: provider.id,
          body: { ...body, version: form.version },
        });
        toast({ type: 'success', title: 'Working hours saved' });
      }}
    >
      {WEEKDAYS.map((name, place) => (
        <fieldset
          key={name}
          aria-label={name}
          className="grid min-w-0 grid-cols-1 gap-2 border-b pb-3 sm:grid-cols-[7rem_1fr]"
        >
          <div className="flex items-center justify-between sm:flex-col sm:items-start sm:justify-start sm:pt-2">
            <p className="font-medium">{name}</p>
            <button
              type="button"
              aria-label={`Add hours on ${name}`}
              className="inline-flex min-h-8 items-center gap-1 font-medium text-navy hover:underline"
              onClick={() => add(place + 1)}
            >
              <Plus size={14} aria-hidden /> Add hours
            </button>
          </div>
          <div className="min-w-0 space-y-2 max-sm:[&_input]:px-1.5 [&_label]:sr-only">
            {!fields.some(({ weekday }) => weekday === place + 1) && (
              <p className="text-muted sm:pt-2">Not working</p>
            )}
            {inOrder.map(
              ({ id, weekday, index }) =>
                weekday === place + 1 && (
                  <div key={id} className="flex gap-1">
                    <div className="grid min-w-0 grow grid-cols-2 gap-2 max-sm:*:nth-3:col-span-2 sm:grid-cols-3">
                      <TimeField
                        control={control}
                        name={`hours.${index}.startTime`}
                        label={`${name} from`}
                      />
                      <TimeField
                        control={control}
                        name={`hours.${index}.endTime`}
                        label={`${name} until`}
                      />
                      {branches.length > 1 && (
                        <SelectField
                          control={control}
                          name={`hours.${index}.branchId`}
                          label={`${name} at`}
                          options={namesOf(branches)}
                        />
                      )}
                    </div>
                    <Button
                      variant="quiet"
                      size="icon"
                      aria-label={`Remove these hours on ${name}`}
                      onClick={() => remove(index)}
                    >
                      <X size={16} aria-hidden />
                    </Button>
                  </div>
                ),
            )}
          </div>
        </fieldset>
      ))}
      <div>
        <SubmitButton>Save hours</SubmitButton>
      </div>
    </Form>
  );
}
