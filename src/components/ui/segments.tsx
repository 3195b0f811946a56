import type { ReactNode } from 'react';
import { codesOf, type Options } from '@core/rules/choice';

interface SegmentsProps<Code extends string> {
  label: string;
  options: Options<Code>;
  value: Code;
  onChange: (value: Code) => void;
}

/** A switch between a few views of the same thing. */
export function Segments<Code extends string>({
  label,
  options,
  value,
  onChange,
}: SegmentsProps<Code>): ReactNode {
  return (
    <fieldset aria-label={label} className="inline-flex rounded-lg bg-line/60 p-0.5">
      {codesOf(options).map((code) => (
        <button
          key={code}
          type="button"
          aria-pressed={code === value}
          onClick={() => onChange(code)}
          className="min-h-9 rounded-md px-3 font-medium whitespace-nowrap text-muted hover:text-ink aria-pressed:bg-white aria-pressed:text-navy aria-pressed:shadow-xs"
        >
          {options[code]}
        </button>
      ))}
    </fieldset>
  );
}
