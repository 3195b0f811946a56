import type { ReactNode } from 'react';
import { hasRight, type StaffContext } from '@core/auth/session';
import { listPatientRequests, queryPatients } from '@core/patients/use-cases';
import { Loaded } from '@/components/ui/loaded';
import { useRead } from '@/platform/use-cases';
import { StatCard } from './stat-card';

function PatientCounts(): ReactNode {
  const patients = useRead(queryPatients, { body: { pageSize: 1 } });
  const requests = useRead(listPatientRequests, { pageSize: 1 });
  return (
    <>
      <Loaded query={patients}>
        {({ total }) => (
          <StatCard
            label="Patients"
            value={total}
            link={{ to: '/patients', label: 'View patients' }}
          />
        )}
      </Loaded>
      <Loaded query={requests}>
        {({ total }) => (
          <StatCard
            label="Requests to join"
            value={total}
            link={{ to: '/patients', label: 'Review requests' }}
          />
        )}
      </Loaded>
    </>
  );
}

export function StaffDashboard({ context }: { context: StaffContext }): ReactNode {
  return (
    <div className="grid gap-4 sm:grid-cols-3">
      {hasRight(context, 'view-patients') && <PatientCounts />}
      <StatCard label="Practice ID" value={context.practice.practiceId}>
        <p className="text-muted">Patients and providers use it to ask to join.</p>
      </StatCard>
    </div>
  );
}
