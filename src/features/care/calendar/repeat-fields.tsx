import type { ReactNode } from 'react';
import type { Control } from 'react-hook-form';
import { formatLongDay } from '@core/care/calendar/format';
import { isScheduleDate, type VisitForm } from '@core/care/calendar/rules';
import { addDays } from '@core/time/calendar-date';
import { FieldRow } from '@/components/form/field-frame';
import { SelectField } from '@/components/form/select-field';

const INTERVALS = Object.fromEntries(
  [1, 2, 3, 4, 6, 8, 12].map((weeks) => [
    weeks,
    weeks === 1 ? 'Every week' : `Every ${weeks} weeks`,
  ]),
);

const COUNTS = Object.fromEntries(
  Array.from({ length: 51 }, (_, index) => [index + 2, `${index + 2} visits`]),
);

export function RepeatFields({
  control,
  values,
}: {
  control: Control<VisitForm>;
  values: VisitForm;
}): ReactNode {
  const { appointmentDate, everyWeeks, count } = values;
  const days = 7 * Number(everyWeeks) * (Number(count) - 1);
  return (
    <>
      <FieldRow>
        <SelectField
          control={control}
          name="everyWeeks"
          label="Repeat"
          blank="Does not repeat"
          options={INTERVALS}
        />
        {everyWeeks ? (
          <SelectField control={control} name="count" label="In all" options={COUNTS} />
        ) : (
          <div className="max-sm:hidden" />
        )}
      </FieldRow>
      {everyWeeks && isScheduleDate(appointmentDate) && (
        <output className="-mt-2 text-muted">
          The last is on {formatLongDay(addDays(appointmentDate, days))}.
        </output>
      )}
    </>
  );
}
