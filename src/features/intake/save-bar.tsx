import { CloudCheck, CloudOff } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DraftStatus } from '@core/sections/draft-keeper';
import { SubmitButton } from '@/components/form/submit-button';
import { ConfirmButton } from '@/components/ui/confirm';

import { StickyBar } from '@/components/ui/sticky-bar';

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

interface SaveBarProps {
  label: string;
  status: DraftStatus;
  onDiscard: () => Promise<void>;
}

export function SaveBar({ label, status, onDiscard }: SaveBarProps): ReactNode {
  return (
    <StickyBar>
      <SubmitButton>{label}</SubmitButton>
      <output className="flex min-w-0 flex-1 items-center gap-1.5 text-xs text-muted">
        {WORDS[status]}
      </output>
      {status !== 'none' && (
        <ConfirmButton
          variant="quiet"
          size="small"
          question={{
            title: 'Discard your changes?',
            description: 'What you typed since the last save will be lost.',
            confirmLabel: 'Discard',
            destructive: true,
            onConfirm: onDiscard,
          }}
        >
          Discard
        </ConfirmButton>
      )}
    </StickyBar>
  );
}
