import { X } from 'lucide-react';
import { Suspense, useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import { ToolContext } from '@/components/care/visit-context';
import type { VisitTool } from '@/components/slices/slice';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { Recoverable } from '@/components/ui/recoverable';
import { PanelSpinner } from '@/components/ui/spinner';

const FIRST = 'input, select, textarea';

/** Its fields may come late, with their code or their data. */
function focusFirstField(panel: HTMLElement): () => void {
  const observer = new MutationObserver(tryFocus);
  function tryFocus(): void {
    const field = panel.querySelector<HTMLElement>(FIRST);
    if (!field) return;
    observer.disconnect();
    if (document.activeElement === panel) field.focus();
  }
  panel.focus();
  observer.observe(panel, { childList: true, subtree: true });
  tryFocus();
  return () => observer.disconnect();
}

interface PanelProps {
  tool: VisitTool;
  /** Changes each time that its button is pressed. */
  turn: number;
  /** A slow save closes it late, when the person may be typing elsewhere. */
  onClose: (hasMovedOn: boolean) => void;
  write: (text: string) => void;
}

export function ToolPanel({ tool, turn, onClose: onClosed, write }: PanelProps): ReactNode {
  const panel = useRef<HTMLDivElement>(null);
  function onClose(): void {
    const typingIn = document.activeElement?.closest(`main :is(${FIRST}, [data-tool])`);
    onClosed(Boolean(typingIn && !panel.current?.contains(typingIn)));
  }
  useEffect(() => (panel.current && turn > 0 ? focusFirstField(panel.current) : undefined), [turn]);
  const closeOnEscape = useEffectEvent(({ key, target }: KeyboardEvent) => {
    // While a field offers completions, Escape closes those.
    if (key === 'Escape' && !(target instanceof Element && target.matches('[aria-expanded=true]')))
      onClose();
  });
  useEffect(() => {
    const listening = new AbortController();
    panel.current?.addEventListener('keydown', (event) => closeOnEscape(event), {
      signal: listening.signal,
    });
    return () => listening.abort();
  }, []);
  const close = (
    <Button
      variant="quiet"
      size="icon"
      className="-my-2 -mr-2"
      aria-label={`Close ${tool.label}`}
      onClick={onClose}
    >
      <X size={18} aria-hidden />
    </Button>
  );
  return (
    <div ref={panel} data-tool tabIndex={-1} className="scroll-mt-40 outline-none">
      <Card title={tool.label} action={close} className="@container border-navy shadow-md">
        <ToolContext value={{ close: onClose, write }}>
          <Recoverable part={tool.label}>
            <Suspense fallback={<PanelSpinner />}>{tool.element}</Suspense>
          </Recoverable>
        </ToolContext>
      </Card>
    </div>
  );
}
