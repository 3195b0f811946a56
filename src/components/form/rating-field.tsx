import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { ClearAnswer } from './choice-fields';
import { GroupFrame } from './field-frame';
import { NumberTile } from './number-tile';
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
            <NumberTile key={score} field={field} value={score} />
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
