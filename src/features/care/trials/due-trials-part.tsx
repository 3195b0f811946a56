import type { ReactNode } from 'react';
import { listDueTrials } from '@core/care/trials/use-cases';
import { InboxPart } from '@/components/care/inbox-part';
import { MakeTask } from '@/components/care/make-task';
import { useRight } from '@/hooks/session';
import { DecideButton } from './trial-buttons';
import { TrialItem } from './trial-item';

const PICTURES_A_PAGE = 2;

export function DueTrialsPart(): ReactNode {
  const mayDecide = useRight('edit-charts');
  return (
    <InboxPart
      title="Trials to review"
      list={listDueTrials}
      input={(page) => ({ page, pageSize: PICTURES_A_PAGE })}
    >
      {({ data }) => (
        <ul className="divide-y">
          {data.map(({ patientId, patientName, ...trial }) => (
            <TrialItem
              key={trial.id}
              trial={trial}
              name={`${patientName}: ${trial.title}`}
              to={`/patients/${patientId}/trials/${trial.id}`}
              size="medium"
              actions={
                <span className="flex items-center gap-1">
                  <MakeTask
                    about={{ patientId, patientName }}
                    title="Follow up on a trial"
                    source={{ kind: 'trial', id: trial.id }}
                  />
                  {mayDecide && <DecideButton patientId={patientId} trial={trial} />}
                </span>
              }
            />
          ))}
        </ul>
      )}
    </InboxPart>
  );
}
