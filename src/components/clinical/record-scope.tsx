import type { ReactNode } from 'react';
import { hasRight } from '@core/account/sessions/session';
import type { PatientDetail } from '@core/chart/patients/contract';
import { getPatientDetail } from '@core/chart/patients/use-cases';
import { rightFor } from '@core/contract/parts';
import { Loaded } from '@/components/ui/loaded';
import { RecordContext, type OpenRecord } from '@/hooks/record';
import { useSession } from '@/hooks/session';
import { useRead } from '@/hooks/use-cases';

export function isCopy({ deletedAt, sharingEndedAt }: PatientDetail): boolean {
  return deletedAt !== null || sharingEndedAt !== null;
}

/** Opens a record for the screens inside. Another patient gets new screens, never these with new data. */
export function RecordScope({
  patientId,
  children,
}: {
  patientId: string;
  children: ReactNode;
}): ReactNode {
  const { context } = useSession();
  const detail = useRead(getPatientDetail, { patientId });
  const isOwn = context.kind === 'patient';

  const open = (patient: PatientDetail): OpenRecord => ({
    patientId: patient.patientId,
    patient,
    isOwn,
    isReadOnly: isCopy(patient),
    pathTo: (screen) => (isOwn ? screen : `/patients/${patientId}${screen}`),
    may: (intent, part) =>
      (isOwn || hasRight(context, rightFor(part, intent))) &&
      (intent === 'read' || !(isCopy(patient) || patient.withheld.includes(part))),
  });
  return (
    <Loaded query={detail}>
      {(patient) => (
        <RecordContext key={patient.patientId} value={open(patient)}>
          {children}
        </RecordContext>
      )}
    </Loaded>
  );
}
