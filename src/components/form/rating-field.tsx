import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { ClearAnswer } from './choice-fields';
import { GroupFrame } from './field-frame';
import { useField, type FieldProps } from './use-field';

const SCORES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

interface RatingFieldProps<Values extends FieldValues> extends FieldProps<Values> {
  lowest: string;
  highest: string;
}

export function RatingField<Values extends FieldValues>({
  lowest,
  highest,
  ...props
}: RatingFieldProps<Values>): ReactNode {
  const field = useField(props);
  return (
    <div className="relative [&_legend]:pr-12">
      <GroupFrame field={field}>
        <div className="grid grid-cols-10 gap-0.5 sm:gap-1">
          {SCORES.map((score) => (
            <label
              key={score}
              className="relative grid h-11 place-items-center rounded-md border bg-white outline-offset-1 outline-navy hover:border-edge has-checked:border-navy has-checked:bg-navy has-checked:font-medium has-checked:text-white has-focus-visible:outline-2 sm:h-10"
            >
              <input
                type="radio"
                name={field.id}
                checked={field.value === score}
                onChange={() => field.onChange(score)}
                className="absolute inset-0 size-full cursor-pointer opacity-0"
              />
              {score}
            </label>
          ))}
        </div>
        <p className="flex justify-between gap-4 text-xs text-muted">
          <span>1: {lowest}</span>
          <span className="text-right">10: {highest}</span>
        </p>
      </GroupFrame>
      <ClearAnswer field={field} />
    </div>
  );
}
