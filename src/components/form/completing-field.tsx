import { useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { countOf } from '@core/time/format';
import { FieldFrame } from './field-frame';
import { wire, type InputOptions } from './line-field';
import { useField, type FieldProps } from './use-field';

export interface Completion {
  /** What the field holds once this is chosen. */
  text: string;
  /** Shown beside it, such as a code or a class. */
  detail?: string;
}

interface CompletingFieldProps<Values extends FieldValues, Item extends Completion>
  extends FieldProps<Values>, Pick<InputOptions, 'placeholder'> {
  /** For what the field holds now, the best first. */
  completions: readonly Item[];
  /** Called after the field has taken the text. */
  onChoose?: (completion: Item) => void;
  /** Called after the person has changed the text, which is then no longer what they chose. */
  onType?: (text: string) => void;
  /** For a field that adds to a list. It takes Enter while it holds text, so the form is not sent. */
  onEnter?: (text: string) => void;
  /** Under the field, such as the chosen code or why nothing is offered. */
  note?: ReactNode;
}

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

function keyOf({ text, detail }: Completion): string {
  return `${text}\n${detail}`;
}

function reveal(option: HTMLElement | null): void {
  option?.scrollIntoView({ block: 'nearest' });
}

/**
 * A text field that offers completions and accepts any text. Nothing is chosen until an arrow key
 * or a click has picked it out, so that Enter never swaps what was typed for a look-alike.
 */
export function CompletingField<Values extends FieldValues, Item extends Completion>({
  completions,
  onChoose,
  onType,
  onEnter,
  note,
  placeholder,
  ...props
}: CompletingFieldProps<Values, Item>): ReactNode {
  const field = useField(props);
  const [isWanted, setIsWanted] = useState(false);
  // Not a position, where a late answer could put something else.
  const [activeKey, setActiveKey] = useState<string | null>(null);
  const offered = isWanted && !field.isLocked ? completions : [];
  const activeAt = offered.findIndex((each) => keyOf(each) === activeKey);
  // Text that was put in from outside, to be completed, is told from what the person left there.
  const left = useRef(field.value);
  const listId = `${field.id}-list`;

  function show(isShown: boolean): void {
    setIsWanted(isShown);
    setActiveKey(null);
  }

  function choose(completion: Item): void {
    show(false);
    field.onChange(completion.text);
    onChoose?.(completion);
  }

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    if (event.nativeEvent.isComposing || field.isLocked) return;
    const [step, active] = [STEPS[event.key], offered[activeAt]];
    if (step) {
      event.preventDefault();
      const from = active || step > 0 ? activeAt : 0;
      const next = completions.at((from + step) % completions.length);
      setIsWanted(true);
      setActiveKey(next ? keyOf(next) : null);
    } else if (active && (event.key === 'Enter' || event.key === 'Tab')) {
      if (event.key === 'Enter') event.preventDefault();
      choose(active);
    } else if (event.key === 'Enter' && onEnter && event.currentTarget.value.trim()) {
      event.preventDefault();
      show(false);
      onEnter(event.currentTarget.value);
    } else if (event.key === 'Escape' || event.key === 'Enter') show(false);
  }

  return (
    <FieldFrame field={field}>
      <div className="relative">
        <input
          {...wire(field)}
          role="combobox"
          aria-autocomplete="list"
          aria-haspopup="grid"
          aria-expanded={offered.length > 0}
          aria-controls={listId}
          aria-activedescendant={activeAt < 0 ? undefined : `${listId}-${activeAt}`}
          autoComplete="off"
          spellCheck={false}
          placeholder={placeholder}
          onChange={({ target }) => {
            show(true);
            field.onChange(target.value);
            onType?.(target.value);
          }}
          onKeyDown={onKeyDown}
          onFocus={() => {
            if (field.value && field.value !== left.current) show(true);
          }}
          onBlur={() => {
            left.current = field.value;
            show(false);
            // It waits empty for the next entry, and moving on from there is no mistake.
            if (field.value) field.onBlur();
          }}
          className="control w-full"
        />
        <div
          hidden={offered.length === 0}
          role="presentation"
          tabIndex={-1}
          // The focus stays in the field.
          onMouseDown={(event) => event.preventDefault()}
          className="absolute inset-x-0 top-full z-30 mt-1 max-h-80 overflow-y-auto card shadow-lg"
        >
          <table id={listId} role="grid" aria-label="Suggestions" className="w-full">
            <tbody>
              {offered.map((completion, index) => (
                <tr
                  key={keyOf(completion)}
                  ref={index === activeAt ? reveal : undefined}
                  id={`${listId}-${index}`}
                  aria-selected={index === activeAt}
                  onClick={() => choose(completion)}
                  className="cursor-pointer align-baseline hover:bg-canvas aria-selected:bg-navy-soft aria-selected:text-navy"
                >
                  <td className="py-2 pl-3">{completion.text}</td>
                  <td className="px-3 py-2 text-right wrap-normal text-muted tabular-nums">
                    {completion.detail}
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      </div>
      <output className="sr-only">
        {offered.length > 0 && `${countOf(offered.length, 'suggestion')}. Use the arrow keys.`}
      </output>
      {note && <p className="text-muted">{note}</p>}
    </FieldFrame>
  );
}
