import type { ComponentProps, ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { NONE } from '@core/record/intake/answer-types';
import { codesOf, type Options } from '@core/rules/choice';
import { cn } from '@/components/ui/class-names';
import { GroupFrame } from './field-frame';
import { useField, type Field, type FieldProps } from './use-field';

export function Option({
  label,
  ...input
}: ComponentProps<'input'> & { label: ReactNode }): ReactNode {
  return (
    <label className="flex min-h-11 cursor-pointer items-center gap-2.5 rounded-lg border bg-white px-3 py-2 hover:border-edge has-checked:border-navy has-checked:bg-navy-soft has-disabled:cursor-default has-disabled:opacity-60 sm:min-h-10">
      <input {...input} className="size-4 shrink-0 accent-navy" />
      <span className="min-w-0">{label}</span>
    </label>
  );
}

/** Short answers share a line; long ones get columns. */
export function OptionList({
  labels,
  children,
}: {
  labels: string[];
  children: ReactNode;
}): ReactNode {
  const areShort = labels.every((label) => label.length <= 18);
  return (
    <div className={cn('gap-2', areShort ? 'flex flex-wrap' : 'grid grid-cols-1 sm:grid-cols-2')}>
      {children}
    </div>
  );
}

/** A radio button cannot be unticked, and "not answered" is an answer of its own. */
export function ClearAnswer({ field }: { field: Field }): ReactNode {
  if (field.value === null || field.value === undefined) return null;
  return (
    <button
      type="button"
      onClick={() => field.onChange(null)}
      className="absolute -top-0.5 right-0 min-h-6 px-1 text-xs text-muted underline hover:text-ink"
    >
      Clear<span className="sr-only">: {field.label}</span>
    </button>
  );
}

export function Radios({
  field,
  answers,
  required,
}: {
  field: Field;
  answers: [unknown, string][];
  required?: boolean;
}): ReactNode {
  return (
    <div className="relative [&_legend]:pr-12">
      <GroupFrame field={field}>
        <OptionList labels={answers.map(([, label]) => label)}>
          {answers.map(([value, label]) => (
            <Option
              key={String(value)}
              type="radio"
              name={field.id}
              label={label}
              checked={field.value === value}
              onChange={() => field.onChange(value)}
              onBlur={field.onBlur}
            />
          ))}
        </OptionList>
      </GroupFrame>
      {!required && <ClearAnswer field={field} />}
    </div>
  );
}

interface WithOptions<Values extends FieldValues> extends FieldProps<Values> {
  options: Options;
}

export function ChoiceField<Values extends FieldValues>({
  options,
  required,
  ...props
}: WithOptions<Values> & { required?: boolean }): ReactNode {
  return <Radios field={useField(props)} answers={Object.entries(options)} required={required} />;
}

/** `inverted` is for a field that stores the opposite of the question, such as "no known allergies". */
export function YesNoField<Values extends FieldValues>({
  inverted = false,
  no = 'No',
  ...props
}: FieldProps<Values> & { inverted?: boolean; no?: string }): ReactNode {
  return (
    <Radios
      field={useField(props)}
      answers={[
        [!inverted, 'Yes'],
        [inverted, no],
      ]}
    />
  );
}

export function ChoicesField<Values extends FieldValues>({
  options,
  ...props
}: WithOptions<Values>): ReactNode {
  const field = useField(props);
  const isChosen = (code: string): boolean =>
    Array.isArray(field.value) && field.value.includes(code);
  function toggle(toggled: string): void {
    // Ticking "none" unticks the others, and the reverse.
    const stays = (code: string): boolean => isChosen(code) && code !== NONE && toggled !== NONE;
    field.onChange(
      codesOf(options).filter((code) => (code === toggled ? !isChosen(code) : stays(code))),
    );
  }
  return (
    <GroupFrame field={field}>
      <OptionList labels={Object.values(options)}>
        {codesOf(options).map((code) => (
          <Option
            key={code}
            type="checkbox"
            label={options[code]}
            checked={isChosen(code)}
            onChange={() => toggle(code)}
            onBlur={field.onBlur}
          />
        ))}
      </OptionList>
    </GroupFrame>
  );
}
