import type { ReactNode } from 'react';
import { NoteRoutes } from '@/features/care/notes/note-routes';
import { PlanRoutes } from '@/features/care/plans/plan-routes';
import { MedicationsCard } from '@/features/intake/summary-cards';
import { ChangesCard } from '@/features/progress/changes/changes-card';

export function Notes(): ReactNode {
  return <NoteRoutes beside={<ChangesCard />} />;
}

export function Plans(): ReactNode {
  return <PlanRoutes beside={<MedicationsCard />} />;
}
