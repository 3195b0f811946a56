import type { ReactNode } from 'react';
import { formatStart } from '@core/care/calendar/format';
import { listChartAppointments } from '@core/care/calendar/use-cases';
import { DeskRow } from '@/components/clinical/desk-row';
import { useRecord } from '@/hooks/record';
import { useRead } from '@/hooks/use-cases';

export const NEXT_VISIT = { period: 'upcoming', pageSize: 1 } as const;

export function NextVisitRow(): ReactNode {
  const visits = useRead(listChartAppointments, {
    patientId: useRecord().patientId,
    ...NEXT_VISIT,
  });
  return (
    <DeskRow label="Next visit" to="/visits" query={visits}>
      {({ data: [next] }) => {
        if (!next) return 'Nothing is booked';
        const visit = `${formatStart(next.appointmentDate, next.startTime)} with ${next.providerName}`;
        return next.status === 'requested' ? `${visit}, not yet confirmed` : visit;
      }}
    </DeskRow>
  );
}
