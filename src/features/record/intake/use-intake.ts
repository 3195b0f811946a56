import type { UseQueryResult } from '@tanstack/react-query';
import type { Output } from '@core/contract/endpoint';
import type { SectionKey } from '@core/contract/parts';
import type { intake, IntakeSection } from '@core/record/intake/contract';
import { getIntake } from '@core/record/intake/use-cases';
import { useRecord } from '@/hooks/record';
import { useRead } from '@/hooks/use-cases';

export function useIntake(): UseQueryResult<Output<typeof intake.getIntake>> {
  return useRead(getIntake, { patientId: useRecord().patientId });
}

export function isCompleted(section: IntakeSection): boolean {
  return !section.withheld && section.version > 0;
}

/** The first section still to do, looking on from `after` and then from the start. */
export function nextToDo(sections: IntakeSection[], after?: SectionKey): IntakeSection | undefined {
  const start = sections.findIndex(({ key }) => key === after) + 1;
  return [...sections.slice(start), ...sections.slice(0, start)].find(
    (section) =>
      section.key !== after && !section.withheld && section.isAsked && !isCompleted(section),
  );
}

/** Where a section is filled in. Medications are added from their list. */
export function formPath(key: SectionKey): string {
  return key === 'medication-statements' ? `/intake/${key}` : `/intake/${key}/edit`;
}

/** The way back to all sections, which staff who may not view charts do not have. */
export function useBackToIntake(): { to: string; label: string } {
  const { isOwn, may, pathTo } = useRecord();
  if (!may('read', 'medical-history')) return { to: pathTo(''), label: 'Summary' };
  return { to: pathTo('/intake'), label: isOwn ? 'Health profile' : 'Intake' };
}
