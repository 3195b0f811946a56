import type { ReactNode } from 'react';
import { FieldFrame } from '@/components/form/field-frame';
import { wire } from '@/components/form/line-field';
import { wireSegmented } from '@/components/form/text-fields';
import { Button } from '@/components/ui/button';
import type { QuestionProps } from './choice-question';
import { listOf } from './filling';

const INPUT_TYPES: Record<string, string> = {
  date: 'date',
  time: 'time',
  'date-time': 'datetime-local',
};

function Input({ item, field, label }: QuestionProps & { label?: string }): ReactNode {
  const { type, isLong, unit, min = 0 } = item;
  const shared = { 'aria-label': label, autoComplete: 'off' };
  if (type in INPUT_TYPES)
    return (
      <input
        {...shared}
        {...wireSegmented(field)}
        type={INPUT_TYPES[type]}
        className="control w-full sm:max-w-64"
      />
    );
  if (type === 'text')
    return isLong ? (
      <textarea
        {...shared}
        {...wire(field)}
        dir="auto"
        className="field-sizing-content control min-h-18! w-full py-2"
      />
    ) : (
      <input {...shared} {...wire(field)} dir="auto" className="control w-full" />
    );
  return (
    <div className="flex items-center gap-2">
      {/* A phone's number pad has no minus sign. */}
      <input
        {...shared}
        {...wire(field)}
        inputMode={min < 0 ? 'text' : 'decimal'}
        className="control w-28"
      />
      {unit && <span className="text-muted">{unit}</span>}
    </div>
  );
}

export function TypedQuestion({ item, field }: QuestionProps): ReactNode {
  const given = listOf(field.value).map((each) => (typeof each === 'number' ? String(each) : each));
  const values = given.length > 0 ? given : [''];
  return (
    <FieldFrame field={field}>
      {values.map((value, index) => (
        <Input
          key={index}
          item={item}
          label={index > 0 ? `${field.label}, answer ${index + 1}` : undefined}
          field={{
            ...field,
            id: index > 0 ? `${field.id}-more-${index}` : field.id,
            value,
            onChange: (next) => field.onChange(item.repeats ? values.with(index, next) : next),
          }}
        />
      ))}
      {item.repeats && (
        <Button
          variant="quiet"
          size="small"
          className="justify-self-start"
          onClick={() => field.onChange([...values, ''])}
        >
          Add another answer<span className="sr-only">: {field.label}</span>
        </Button>
      )}
    </FieldFrame>
  );
}
