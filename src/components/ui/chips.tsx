import { X } from 'lucide-react';
import type { ReactNode } from 'react';

interface ChipsProps {
  label: string;
  items: { text: string; note?: string }[];
  onRemove: (place: number) => void;
}

/** What has been chosen so far. */
export function Chips({ label, items, onRemove }: ChipsProps): ReactNode {
  return (
    <ul aria-label={label} aria-live="polite" className="flex flex-wrap gap-1.5 empty:hidden">
      {items.map(({ text, note }, place) => (
        <li
          key={text}
          className="flex min-w-0 items-center rounded-lg bg-navy-soft pl-2.5 text-navy"
        >
          <span className="py-1 wrap-anywhere">
            {text} {note && <span className="text-xs text-muted">({note})</span>}
          </span>
          <button
            type="button"
            aria-label={`Remove ${text}`}
            onClick={() => onRemove(place)}
            className="grid size-8 shrink-0 place-items-center rounded-lg hover:bg-navy/10"
          >
            <X size={14} aria-hidden />
          </button>
        </li>
      ))}
    </ul>
  );
}
