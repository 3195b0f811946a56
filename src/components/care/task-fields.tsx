import type { ReactNode } from 'react';
import { useWatch, type Control, type FieldValues, type Path } from 'react-hook-form';
import type { TaskAssignee } from '@core/care/tasks/contract';
import { namesOf } from '@core/rules/choice';
import { CheckboxField } from '@/components/form/checkbox-field';
import { FieldRow } from '@/components/form/field-frame';
import { SelectField } from '@/components/form/select-field';
import { DateField } from '@/components/form/text-fields';
import { useRight } from '@/hooks/session';

interface TaskFieldsProps<Values extends FieldValues> {
  control: Control<Values>;
  names: [assigneeId: Path<Values>, dueOn: Path<Values>, isClinical: Path<Values>];
  staff: TaskAssignee[];
}

/** Who is to do a task, by when, and who may see it. */
export function TaskFields<Values extends FieldValues>({
  control,
  names: [assigneeId, dueOn, isClinical],
  staff,
}: TaskFieldsProps<Values>): ReactNode {
  const seesCharts = useRight('view-charts');
  const [chosen, isTicked]: unknown[] = useWatch({ control, name: [assigneeId, isClinical] });
  const shutOut =
    isTicked === true && staff.find(({ id, seesCharts: may }) => id === chosen && !may);
  return (
    <>
      <FieldRow>
        <SelectField
          control={control}
          name={assigneeId}
          label="For"
          blank="Anyone"
          options={namesOf(staff)}
        />
        <DateField control={control} name={dueOn} label="Due on" />
      </FieldRow>
      {seesCharts && (
        <CheckboxField
          control={control}
          name={isClinical}
          label="Clinical: only for staff who may view charts"
          hint={
            shutOut
              ? `${shutOut.name} may not view charts. Untick this if the task says nothing about anyone’s health.`
              : undefined
          }
        />
      )}
    </>
  );
}
