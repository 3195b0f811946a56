import type { ReactNode } from 'react';
import type { Trial } from '@core/care/trials/contract';
import { nameVerdict } from '@core/care/trials/describe';
import type { Verdict } from '@core/care/trials/trial';
import { Badge, type Tone } from '@/components/ui/badge';

const TONES: Record<Verdict, Tone> = {
  'too-early': 'info',
  'not-taken': 'neutral',
  'cannot-tell': 'neutral',
  met: 'success',
  'not-met': 'warning',
};

export function VerdictBadge({
  trial,
}: {
  trial: Pick<Trial, 'verdict' | 'change' | 'target'>;
}): ReactNode {
  return <Badge tone={TONES[trial.verdict]}>{nameVerdict(trial)}</Badge>;
}
