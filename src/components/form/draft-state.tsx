import { CloudCheck, CloudOff } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DraftStatus } from '@core/editing/draft-keeper';

const WORDS: Record<DraftStatus, ReactNode> = {
  none: null,
  sending: <span aria-hidden>Keeping draft…</span>,
  kept: (
    <>
      <CloudCheck size={16} className="shrink-0" aria-hidden /> Draft kept
    </>
  ),
  unsent: (
    <span className="flex items-center gap-1.5 font-medium text-warning">
      <CloudOff size={16} className="shrink-0" aria-hidden /> Draft not sent. Keep this page open.
    </span>
  ),
};

export function DraftState({ status }: { status: DraftStatus }): ReactNode {
  return (
    <output className="flex min-h-4 min-w-0 flex-1 items-center gap-1.5 text-xs text-muted">
      {WORDS[status]}
    </output>
  );
}
