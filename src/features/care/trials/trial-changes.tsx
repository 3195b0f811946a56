import type { ReactNode } from 'react';
import { describeMark } from '@core/care/trials/progress';
import { countOf } from '@core/time/format';
import { BriefGroup, ChangeLine, useChanges } from '@/components/clinical/changes';

export function TrialChanges(): ReactNode {
  const { trials } = useChanges().changes;
  return (
    <BriefGroup
      summary={`${countOf(trials.length, 'trial')} due or closed`}
      lines={trials.map((trial) => (
        <ChangeLine key={trial.id} name={trial.title} screen={`/trials/${trial.id}`}>
          {describeMark(trial)}
        </ChangeLine>
      ))}
    />
  );
}
