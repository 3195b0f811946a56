import type { ReactNode } from 'react';
import { ButtonLink } from '@/components/ui/button';
import { NextVisitCard } from '@/features/calendar/patient/next-visit-card';
import { OwnDueLabsCard } from '@/features/care/plans/due-labs-cards';
import { PATIENT_ACTIONS } from '@/features/dashboard/actions';
import { QuickActions } from '@/features/dashboard/quick-actions';
import { IntakeProgressCard, MedicationsCard } from '@/features/intake/summary-cards';
import { LatestResultsCard } from '@/features/labs/latest-results-card';
import { CheckInNotice } from '@/features/progress/check-in/check-in-notice';
import { NotSharedNotice } from '@/features/sharing/not-shared-notice';

export function PatientHome(): ReactNode {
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
