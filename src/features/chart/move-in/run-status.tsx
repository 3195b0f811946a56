import type { ReactNode } from 'react';
import type { RunSummary } from '@core/chart/move-in/contract';
import {
  OUTCOMES,
  RUN_STATUSES,
  UNSTARTED,
  type Outcome,
  type RunStatus,
} from '@core/chart/move-in/run';
import { codesOf } from '@core/rules/choice';
import { Badge, type Tone } from '@/components/ui/badge';

const TONES: Partial<Record<RunStatus, Tone>> = {
  asking: 'warning',
  unreadable: 'danger',
  checked: 'info',
  importing: 'info',
  stopped: 'warning',
  done: 'success',
};

const IN_A_DRY_RUN: Partial<Record<Outcome, string>> = {
  added: 'To add',
  waiting: 'Will wait for a person',
};

export function nameOfOutcome(outcome: Outcome, { status }: RunSummary): string {
  return (UNSTARTED.includes(status) && IN_A_DRY_RUN[outcome]) || OUTCOMES[outcome];
}

/** Such as "Added: 40, left out: 2". */
export function describeCounts(run: RunSummary): string {
  return codesOf(OUTCOMES)
    .filter((outcome) => run.counts[outcome])
    .map(
      (outcome) =>
        `${nameOfOutcome(outcome, run)}: ${run.counts[outcome]?.toLocaleString('en-US')}`,
    )
    .join(' · ');
}

export function StatusBadge({ run: { status, counts } }: { run: RunSummary }): ReactNode {
  if (status === 'done' && counts.waiting) return <Badge tone="warning">Files wait</Badge>;
  return <Badge tone={TONES[status]}>{RUN_STATUSES[status]}</Badge>;
}
