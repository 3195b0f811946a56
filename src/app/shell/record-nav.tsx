import type { ReactNode } from 'react';
import { Link, useMatch } from 'react-router-dom';
import { cn } from '@/components/ui/class-names';
import { TAB } from '@/components/ui/tabs';
import { useRecord } from '@/hooks/record';
import { useRecordTabs } from './record-tabs';

/**
 * The parts of the open tab. A page further in has a link back, which stands in their place.
 * On a phone they keep to one row, and a name of two words takes two lines if it must.
 */
export function RecordParts({ base }: { base?: string }): ReactNode {
  const tab = useRecordTabs(base).find(({ isOpen }) => isOpen);
  if (!tab || tab.parts.length < 2) return null;
  return (
    <nav
      aria-label={`Parts of ${tab.label}`}
      className="mb-4 flex flex-wrap gap-y-1 sm:gap-x-1 print:hidden [main:has([data-back])_&]:hidden"
    >
      {tab.parts.map(({ to, label, isOpen }) => (
        <Link
          key={to}
          to={to}
          aria-current={isOpen ? 'page' : undefined}
          className="flex min-h-9 items-center justify-center rounded-lg px-1 text-center text-[13px]/4 font-medium text-muted hover:bg-line/60 hover:text-ink aria-[current]:bg-white aria-[current]:text-navy aria-[current]:inset-ring aria-[current]:inset-ring-navy/40 max-sm:max-w-32 max-sm:grow max-sm:basis-[min-content] sm:min-h-8 sm:px-3"
        >
          {label}
        </Link>
      ))}
    </nav>
  );
}

/** On a phone the tabs take two rows, so that none is out of sight. */
export function ChartTabs(): ReactNode {
  const base = useRecord().pathTo('');
  const summary = { to: base, label: 'Summary', isOpen: useMatch(base) !== null };
  return (
    <>
      <nav
        aria-label="Chart"
        className="mb-3 grid grid-cols-4 shadow-[inset_0_-1px_var(--color-line)] sm:flex sm:flex-wrap sm:gap-x-4 lg:gap-x-7 print:hidden"
      >
        {[summary, ...useRecordTabs(base)].map(({ to, label, isOpen }) => (
          <Link
            key={to}
            to={to}
            aria-current={isOpen ? 'true' : undefined}
            className={cn(TAB, 'min-h-10 justify-center sm:min-h-11')}
          >
            {label}
          </Link>
        ))}
      </nav>
      <RecordParts base={base} />
    </>
  );
}
