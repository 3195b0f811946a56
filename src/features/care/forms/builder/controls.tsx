import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { LIMITS } from '@core/limits';
import type { Options } from '@core/rules/choice';
import { LINE_LENGTH } from '@core/rules/text';
import { Button } from '@/components/ui/button';
import { cn } from '@/components/ui/class-names';

// The builder edits one nested value that is saved as it changes, so these take a value and no form.

interface Control<Value> {
  label: string;
  value: Value | undefined;
  onChange: (value: Value) => void;
  /** In a row whose place says what it is. */
  isLabelHidden?: boolean;
  className?: string;
}

function Labelled({
  label,
  isLabelHidden,
  className,
  children,
}: Omit<Control<never>, 'value' | 'onChange'> & { children: ReactNode }): ReactNode {
  return (
    <label className={cn('grid min-w-0 grid-cols-1 content-start gap-1.5', className)}>
      <span className={isLabelHidden ? 'sr-only' : 'font-medium'}>{label}</span>
      {children}
    </label>
  );
}

export function Words({
  value = '',
  onChange,
  isLong,
  ...frame
}: Control<string> & { isLong?: boolean }): ReactNode {
  const shared = {
    value,
    dir: 'auto',
    placeholder: frame.isLabelHidden ? frame.label : undefined,
    onChange: ({ target }: { target: { value: string } }) => onChange(target.value),
  };
  return (
    <Labelled {...frame}>
      {isLong ? (
        <textarea
          {...shared}
          rows={1}
          maxLength={LIMITS.freeTextCharacters}
          className="field-sizing-content control w-full py-2"
        />
      ) : (
        <input {...shared} maxLength={LINE_LENGTH} className="control w-full" />
      )}
    </Labelled>
  );
}

function toAmount(text: string): number | undefined {
  return /^\s*-?(\d{1,9}\.?\d*|\.\d+)\s*$/.test(text) ? Number(text) : undefined;
}

/** With `isNeeded`, the last number stands while the field is empty. */
export function Amount({
  value,
  onChange,
  isNeeded,
  ...frame
}: Control<number | undefined> & { isNeeded?: boolean }): ReactNode {
  // "-" and "1." must survive until the number is whole.
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <Labelled {...frame}>
      <input
        value={typed ?? value ?? ''}
        placeholder={frame.isLabelHidden ? 'Points' : undefined}
        aria-invalid={Boolean(typed) && toAmount(typed ?? '') === undefined}
        onChange={({ target }) => {
          const amount = toAmount(target.value);
          setTyped(target.value);
          if (amount !== undefined || !isNeeded) onChange(amount);
        }}
        onBlur={() => setTyped(null)}
        className="control w-20"
      />
    </Labelled>
  );
}

export function Pick({
  value = '',
  onChange,
  options,
  ...frame
}: Control<string> & { options: Options | [string, string][] }): ReactNode {
  const pairs: [string, string][] = Array.isArray(options) ? options : Object.entries(options);
  return (
    <Labelled {...frame}>
      <select
        value={value}
        onChange={({ target }) => onChange(target.value)}
        className="control w-full"
      >
        {!pairs.some(([code]) => code === value) && <option value={value}>Choose</option>}
        {pairs.map(([code, words]) => (
          <option key={code} value={code}>
            {words}
          </option>
        ))}
      </select>
    </Labelled>
  );
}

export function Tick({
  label,
  value = false,
  onChange,
  about,
}: Control<boolean> & { about?: string }): ReactNode {
  return (
    <label className="flex min-h-8 cursor-pointer items-center gap-2">
      <input
        type="checkbox"
        checked={value}
        onChange={({ target }) => onChange(target.checked)}
        className="size-4 shrink-0 accent-navy"
      />
      <span>
        {label}
        {about && <span className="sr-only">: {about}</span>}
      </span>
    </label>
  );
}

interface RowsProps<Row> {
  title: string;
  hint?: string;
  /** One of them, such as "answer". */
  noun: string;
  rows: Row[];
  /** Null where there can be no more. */
  fresh: (() => Row) | null;
  onChange: (rows: Row[]) => void;
  children: (row: Row, change: (change: Partial<Row>) => void, name: string) => ReactNode;
}

/** A short list that is edited in place. */
export function Rows<Row>({
  title,
  hint,
  noun,
  rows,
  fresh,
  onChange,
  children,
}: RowsProps<Row>): ReactNode {
  return (
    <fieldset className="min-w-0 space-y-2">
      <legend className="font-medium">{title}</legend>
      {hint && <p className="text-muted">{hint}</p>}
      {rows.map((row, index) => (
        <div key={index} className="flex items-end gap-1">
          <div className="flex min-w-0 grow flex-wrap items-center gap-2">
            {children(
              row,
              (change) => onChange(rows.with(index, { ...row, ...change })),
              `${noun} ${index + 1}`,
            )}
          </div>
          <Button
            variant="quiet"
            size="icon"
            aria-label={`Remove ${noun.toLowerCase()} ${index + 1}`}
            onClick={() => onChange(rows.toSpliced(index, 1))}
          >
            <X size={16} aria-hidden />
          </Button>
        </div>
      ))}
      {fresh && (
        <Button variant="secondary" size="small" onClick={() => onChange([...rows, fresh()])}>
          Add {noun.toLowerCase()}
        </Button>
      )}
    </fieldset>
  );
}
