import { Search } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { codesOf, type Options } from '@core/rules/choice';
import { LINE_LENGTH } from '@core/rules/text';

const TYPING_PAUSE_MS = 200;
const LABEL =
  'grid min-w-32 grow basis-32 grid-cols-1 gap-1 text-xs font-medium text-muted sm:grow-0 sm:basis-40';
const CONTROL = 'control w-full font-normal text-ink';

export function FilterBar({ children }: { children: ReactNode }): ReactNode {
  return <div className="flex flex-wrap items-end gap-3 border-b p-4 sm:px-6">{children}</div>;
}

/** What is searched for stays out of the address, and so out of the browser's history. */
export function SearchBox({
  label,
  hint = label,
  initial = '',
  onSearch,
}: {
  label: string;
  /** In the empty box, where the label is too long for a phone. */
  hint?: string;
  initial?: string;
  onSearch: (text: string) => void;
}): ReactNode {
  const [text, setText] = useState<string | null>(null);
  const search = useEffectEvent(onSearch);
  useEffect(() => {
    if (text === null) return undefined;
    const timer = setTimeout(() => search(text.trim()), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return (
    <div className="relative grow basis-48">
      <Search
        size={16}
        className="pointer-events-none absolute top-1/2 left-3 -translate-y-1/2 text-muted"
        aria-hidden
      />
      <input
        type="search"
        aria-label={label}
        placeholder={hint}
        autoComplete="off"
        maxLength={LINE_LENGTH}
        value={text ?? initial}
        onChange={(event) => setText(event.target.value)}
        // Inside a form, Enter would submit it with whoever was chosen before this search.
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        className="control w-full pl-9"
      />
    </div>
  );
}

interface FilterProps {
  label: string;
  value: string | undefined;
  onChange: (value: string) => void;
}

/** `any` names the choice that filters nothing. */
export function SelectFilter({
  label,
  value,
  onChange,
  options,
  any,
}: FilterProps & { options: Options; any?: string }): ReactNode {
  return (
    <label className={LABEL}>
      {label}
      <select
        value={value ?? ''}
        onChange={(event) => onChange(event.target.value)}
        className={CONTROL}
      >
        {any && <option value="">{any}</option>}
        {codesOf(options).map((code) => (
          <option key={code} value={code}>
            {options[code]}
          </option>
        ))}
      </select>
    </label>
  );
}

/** Uncontrolled, because a year passes through 0002 and 0020 on its way to 2026. */
export function DateFilter({ label, value, onChange }: FilterProps): ReactNode {
  return (
    <label className={LABEL}>
      {label}
      <input
        type="date"
        max="9999-12-31"
        defaultValue={value}
        onChange={(event) => onChange(event.target.value)}
        className={CONTROL}
      />
    </label>
  );
}
