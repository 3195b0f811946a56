import type { ReactNode } from 'react';
import { getCheckInStatus } from '@core/check-ins/use-cases';
import { getLatestResults } from '@core/labs/use-cases';
import { getResultNotices } from '@core/labs/version-use-cases';
import { listCareLinks } from '@core/patients/use-cases';
import { listPlans } from '@core/plans/use-cases';
import { listOwnVisits } from '@core/schedule/use-cases';
import { getIntake, getMedicationStatements } from '@core/sections/use-cases';
import { RecordScope } from '@/components/clinical/record-scope';
import { ButtonLink } from '@/components/ui/button';
import { LoadedTogether } from '@/components/ui/loaded-together';
import { NextVisitCard } from '@/features/calendar/patient/next-visit-card';
import { OwnDueLabsCard } from '@/features/care/plans/due-labs-cards';
import { PATIENT_ACTIONS } from '@/features/dashboard/actions';
import { QuickActions } from '@/features/dashboard/quick-actions';
import { IntakeProgressCard, MedicationsCard } from '@/features/intake/summary-cards';
import { LatestResultsCard } from '@/features/labs/latest-results-card';
import { CheckInNotice } from '@/features/progress/check-in/check-in-notice';
import { NotSharedNotice } from '@/features/sharing/not-shared-notice';
import { planRead, useRound } from '@/platform/use-cases';

function Cards(): ReactNode {
  return (
    <>
      <NotSharedNotice />
      <CheckInNotice />
      <div className="grid grid-cols-1 items-start gap-4 sm:gap-6 lg:grid-cols-[2fr_3fr]">
        <div className="min-w-0 space-y-4 sm:space-y-6">
          <NextVisitCard />
          <OwnDueLabsCard />
          <IntakeProgressCard />
          <MedicationsCard />
          <ButtonLink to="/print" variant="secondary">
            Print a summary
          </ButtonLink>
        </div>
        <LatestResultsCard />
      </div>
      <QuickActions actions={PATIENT_ACTIONS} />
    </>
  );
}

export function PatientHome({ patientId }: { patientId: string }): ReactNode {
  const round = useRound([
    planRead(getLatestResults, { patientId }),
    planRead(getResultNotices, { patientId }),
    planRead(getIntake, { patientId }),
    planRead(getMedicationStatements, { patientId }),
    planRead(listPlans, { patientId }),
    planRead(listOwnVisits, { pageSize: 1 }),
    planRead(getCheckInStatus, { patientId }),
    planRead(listCareLinks, {}),
  ]);
  return (
    <RecordScope patientId={patientId}>
      <LoadedTogether round={round}>
        <Cards />
      </LoadedTogether>
    </RecordScope>
  );
}
