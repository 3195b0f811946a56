import type { ReactNode } from 'react';
import { CurrentPlans } from '@/features/care/plans/current-plans';
import { MedicationsCard, SectionSummaryCard } from '@/features/intake/summary-cards';
import { AllLatestCard } from '@/features/labs/all-latest-card';
import { PrintSheet } from '@/features/patients/print-sheet';

export function PrintedSummary(): ReactNode {
  return (
    <PrintSheet title="Health summary">
      <SectionSummaryCard
        title="Concerns and goals"
        sections={['presenting-concerns', 'goals-of-treatment']}
      />
      <MedicationsCard />
      <SectionSummaryCard title="Medical history" sections={['medical-history']} />
      <AllLatestCard />
    </PrintSheet>
  );
}

export function PrintedPlan(): ReactNode {
  return (
    <PrintSheet title="Care plan">
      <CurrentPlans />
    </PrintSheet>
  );
}
