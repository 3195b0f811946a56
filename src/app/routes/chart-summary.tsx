import type { ReactNode } from 'react';
import { ExportCard } from '@/components/clinical/export-card';
import { ButtonLink } from '@/components/ui/button';
import { Disagreements } from '@/features/intake/disagreements';
import {
  IntakeProgressCard,
  MedicationsCard,
  SectionSummaryCard,
} from '@/features/intake/summary-cards';
import { LatestResultsCard } from '@/features/labs/latest-results-card';
import { ArchivedNotice } from '@/features/patients/archive-controls';
import { ContactCard } from '@/features/patients/contact-card';
import { InvitationNotice } from '@/features/patients/invitation-notice';
import { SharingNotice } from '@/features/patients/sharing-notice';
import { ChangesCard } from '@/features/progress/changes/changes-card';
import { useRecord } from '@/platform/record';

export function ChartSummary(): ReactNode {
  const { patientId, may, pathTo } = useRecord();
  const isClinical = may('read', 'labs');
  return (
    <div className="space-y-4 sm:space-y-6">
      <SharingNotice />
      <ArchivedNotice />
      <InvitationNotice />
      {isClinical ? (
        <>
          <Disagreements />
          <ChangesCard />
          <div className="grid grid-cols-1 items-start gap-4 sm:gap-6 lg:grid-cols-[3fr_2fr]">
            <div className="min-w-0 space-y-4 sm:space-y-6">
              <SectionSummaryCard
                title="Concerns and goals"
                sections={['presenting-concerns', 'goals-of-treatment']}
              />
              <LatestResultsCard />
            </div>
            <div className="min-w-0 space-y-4 sm:space-y-6">
              <MedicationsCard />
              <SectionSummaryCard title="Medical history" sections={['medical-history']} />
              <IntakeProgressCard />
              <ContactCard />
              <ExportCard patientId={patientId} isOwn={false} />
              <ButtonLink to={pathTo('/print')} variant="secondary">
                Print a summary
              </ButtonLink>
            </div>
          </div>
        </>
      ) : (
        <ContactCard />
      )}
    </div>
  );
}
