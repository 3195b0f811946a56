import type { ReactNode } from 'react';
import { Cards } from '@/components/slices/slices';
import { Requisition } from '@/features/care/orders/requisition';
import { CurrentPlans } from '@/features/care/plans/current-plans';
import {
  PrescriptionSheet,
  useRecordPrinting,
} from '@/features/care/prescriptions/prescription-sheet';
import { WeekSheet } from '@/features/care/today/week-sheet';
import { PrintSheet } from '@/features/chart/patients/print-sheet';
import { MedicationsCard, SectionSummaryCard } from '@/features/record/intake/summary-cards';
import { AllLatestCard } from '@/features/record/labs/all-latest-card';
import { ProblemsCard } from '@/features/record/problems/problems-card';
import { VitalsCard } from '@/features/record/vitals/vitals-card';

export function PrintedSummary(): ReactNode {
  return (
    <PrintSheet title="Health summary">
      <SectionSummaryCard
        title="Concerns and goals"
        sections={['presenting-concerns', 'goals-of-treatment']}
      />
      <ProblemsCard />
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

export function PrintedSchedule(): ReactNode {
  return (
    <PrintSheet title="Schedule">
      <WeekSheet />
    </PrintSheet>
  );
}

/** Only what the patient can already see, and so nothing of the note itself. */
export function PrintedVisit(): ReactNode {
  return (
    <PrintSheet title="After your visit" back={{ screen: '/notes', label: 'Visit notes' }}>
      <Cards at="visit-summary" />
      <CurrentPlans />
      <MedicationsCard />
      <VitalsCard />
    </PrintSheet>
  );
}

const ORDERS = { screen: '/orders', label: 'Orders' };

export function PrintedRequisition(): ReactNode {
  return (
    <PrintSheet title="Lab requisition" back={ORDERS} isForOutsiders>
      <Requisition />
    </PrintSheet>
  );
}

export function PrintedPrescription(): ReactNode {
  return (
    <PrintSheet
      title="Prescription"
      back={ORDERS}
      isForOutsiders
      recordPrinting={useRecordPrinting()}
    >
      <PrescriptionSheet />
    </PrintSheet>
  );
}
