import { Search } from 'lucide-react';
import { Dialog } from 'radix-ui';
import { Suspense, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { LINE_LENGTH } from '@core/rules/text';
import { lazyScreen } from '@/components/slices/lazy-screen';
import type { ChartAction, Opened } from '@/components/slices/slice';
import { Recoverable } from '@/components/ui/recoverable';
import { useRight } from '@/hooks/session';

export const Results = lazyScreen(async () => (await import('./results')).Results);

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };
const LIST_ID = 'palette-results';

/** The field comes with the shell, so that no key is lost while the rest loads. */
export function Palette({ onOpen }: { onOpen: (opened: Opened) => void }): ReactNode {
  const [{ typed, active }, setEntry] = useState({ typed: '', active: 0 });
  const [asking, setAsking] = useState<ChartAction | null>(null);
  const panel = useRef<HTMLDivElement>(null);
  const anything = `Find ${useRight('view-patients') ? 'patients, ' : ''}pages and actions`;
  const label = asking ? `${asking.label}: for which patient?` : anything;

  function ask(action: ChartAction | null): void {
    setAsking(action);
    setEntry({ typed: '', active: 0 });
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing) return;
    const options = panel.current?.querySelectorAll<HTMLElement>('tr') ?? [];
    const step = STEPS[event.key];
    if (event.key === 'Backspace' && typed === '' && !event.repeat) ask(null);
    if (event.key !== 'Enter' && !step) return;
    event.preventDefault();
    if (!step) options[active]?.click();
    else if (options.length > 0) {
      const next = (active + step + options.length) % options.length;
      setEntry({ typed, active: next });
      options[next]?.scrollIntoView({ block: 'nearest' });
    }
  }

  return (
    <div ref={panel}>
      <Dialog.Title className="sr-only">{anything}</Dialog.Title>
      <div className="flex items-center gap-3 border-b pr-2 pl-4">
        <Search size={18} className="shrink-0 text-muted max-sm:hidden" aria-hidden />
        <input
          role="combobox"
          aria-expanded
          aria-haspopup="grid"
          aria-controls={LIST_ID}
          aria-activedescendant={`${LIST_ID}-${active}`}
          aria-label={label}
          placeholder={label}
          autoComplete="off"
          enterKeyHint="go"
          maxLength={LINE_LENGTH}
          value={typed}
          onChange={({ target }) => setEntry({ typed: target.value, active: 0 })}
          onKeyDown={onKeyDown}
          className="h-14 min-w-0 grow text-base text-ellipsis outline-none placeholder:text-muted"
        />
        <Dialog.Close className="min-h-9 rounded-lg px-2 text-muted hover:bg-canvas">
          Close
        </Dialog.Close>
      </div>
      <Recoverable part="The search">
        <Suspense>
          <Results id={LIST_ID} {...{ typed, active, asking, onOpen }} onAsk={ask} />
        </Suspense>
      </Recoverable>
    </div>
  );
}
