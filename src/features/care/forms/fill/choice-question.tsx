import type { ReactNode } from 'react';
import type { Item } from '@core/care/forms/definition';
import { ClearAnswer, Option, OptionList } from '@/components/form/choice-fields';
import { FieldFrame, GroupFrame } from '@/components/form/field-frame';
import { wire } from '@/components/form/line-field';
import { NumberTile } from '@/components/form/number-tile';
import type { Field } from '@/components/form/use-field';
import { listOf } from './filling';

const MOST_BUTTONS = 15;
const NOT_A_CODE = '\u2060';

export interface QuestionProps {
  item: Item;
  field: Field;
}

function Clearable({ item, field, children }: QuestionProps & { children: ReactNode }): ReactNode {
  return (
    <div className="relative [&_legend]:pr-12">
      <GroupFrame field={field}>{children}</GroupFrame>
      {!item.isRequired && !item.repeats && <ClearAnswer field={field} />}
    </div>
  );
}

export function ChoiceQuestion({
  item,
  field,
  isInGrid,
}: QuestionProps & { isInGrid: boolean }): ReactNode {
  const { options = [], repeats, isOpen } = item;
  if (options.length > MOST_BUTTONS && !repeats && !isOpen)
    return (
      <FieldFrame field={field}>
        <select {...wire(field)} className="control w-full">
          <option value="">Choose</option>
          {options.map(({ code, label }) => (
            <option key={code} value={code}>
              {label}
            </option>
          ))}
        </select>
      </FieldFrame>
    );

  const given = listOf(field.value).map(String);
  const chosen = given.filter((each) => options.some(({ code }) => code === each));
  const ownWords = given.find((each) => !chosen.includes(each)) ?? '';
  function toggle(code: string): void {
    const others = given.filter((each) => each !== code);
    field.onChange(repeats ? (chosen.includes(code) ? others : [...others, code]) : code);
  }
  const buttons = options.map(({ code, label }) => (
    <Option
      key={code}
      type={repeats ? 'checkbox' : 'radio'}
      name={field.id}
      label={label}
      checked={chosen.includes(code)}
      onChange={() => toggle(code)}
    />
  ));
  return (
    <Clearable item={item} field={field}>
      {isInGrid && options.length <= 5 ? (
        <div className="grid grid-cols-2 gap-2 sm:auto-cols-fr sm:grid-flow-col sm:grid-cols-none">
          {buttons}
        </div>
      ) : (
        <OptionList labels={options.map(({ label }) => label)}>{buttons}</OptionList>
      )}
      {isOpen && (
        <label className="grid gap-1 text-muted">
          Or in your own words
          <input
            value={ownWords.replaceAll(NOT_A_CODE, '')}
            autoComplete="off"
            onChange={({ target: { value } }) => {
              // Words that spell an option's code would choose it, and vanish as they are typed.
              const words = value.replaceAll(NOT_A_CODE, '');
              const marked = options.some(({ code }) => code === words)
                ? words + NOT_A_CODE
                : words;
              field.onChange(repeats ? [...chosen, marked] : marked);
            }}
            className="control w-full text-ink"
          />
        </label>
      )}
    </Clearable>
  );
}

export function ScaleQuestion({ item, field }: QuestionProps): ReactNode {
  const { min = 0, max = 10, minLabel, maxLabel } = item;
  const ends = [minLabel && `${min} is ${minLabel}`, maxLabel && `${max} is ${maxLabel}`];
  const hint = [field.hint, ends.filter(Boolean).join(', and ')].filter(Boolean).join(' ');
  return (
    <Clearable item={item} field={{ ...field, hint }}>
      <div className="grid grid-cols-[repeat(auto-fill,minmax(2.75rem,1fr))] gap-1.5">
        {Array.from({ length: Math.min(max - min, 100) + 1 }, (_, step) => min + step).map(
          (value) => (
            <NumberTile key={value} field={field} value={value} />
          ),
        )}
      </div>
    </Clearable>
  );
}
