import type { ReactNode } from 'react';
import { RecordScope } from '@/components/clinical/record-scope';
import { inPerson } from '@/components/slices/audience';
import { Cards, useReadsAt } from '@/components/slices/slices';
import { LoadedTogether } from '@/components/ui/loaded-together';
import { PATIENT_ACTIONS } from '@/features/chart/dashboards/actions';
import { QuickActions } from '@/features/chart/dashboards/quick-actions';
import { useSession } from '@/hooks/session';
import { useRound } from '@/hooks/use-cases';

export function PatientHome({ patientId }: { patientId: string }): ReactNode {
  const round = useRound(useReadsAt(['home-top', 'home-side', 'home-main'], patientId));
  const isInPerson = inPerson(useSession().context);
  const actions = PATIENT_ACTIONS.filter(({ to }) => isInPerson || to !== '/practices');
  return (
    <RecordScope patientId={patientId}>
      <LoadedTogether round={round}>
        <Cards at="home-top" />
        <div className="grid grid-cols-1 items-start gap-4 sm:gap-6 lg:grid-cols-[2fr_3fr]">
          <div className="min-w-0 space-y-4 sm:space-y-6">
            <Cards at="home-side" />
          </div>
          <div className="min-w-0 space-y-4 sm:space-y-6">
            <Cards at="home-main" />
          </div>
        </div>
        <QuickActions actions={actions} />
      </LoadedTogether>
    </RecordScope>
  );
}
