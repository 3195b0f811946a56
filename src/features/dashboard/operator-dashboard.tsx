import type { ReactNode } from 'react';
import { getPlatformCounts } from '@core/platform/use-cases';
import { Loaded } from '@/components/ui/loaded';
import { useRead } from '@/platform/use-cases';
import { StatCard } from './stat-card';

export function OperatorDashboard(): ReactNode {
  return (
    <Loaded query={useRead(getPlatformCounts, {})}>
      {({ users, practices, patients }) => (
        <div className="grid gap-4 sm:grid-cols-3">
          <StatCard label="Total Users" value={users} />
          <StatCard label="Active Practices" value={practices} />
          <StatCard label="Patients" value={patients} />
        </div>
      )}
    </Loaded>
  );
}
