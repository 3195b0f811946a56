import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { listProxies } from '@core/record/family/use-cases';
import { Card } from '@/components/ui/card';
import { Loaded } from '@/components/ui/loaded';
import { useIsMinor } from '@/hooks/minor';
import { useRecord } from '@/hooks/record';
import { useRead } from '@/hooks/use-cases';
import { ProxyRows } from './proxy-rows';

function Guardians(): ReactNode {
  const { patientId, pathTo } = useRecord();
  return (
    <Card
      flush
      title="Guardians"
      action={
        <Link to={pathTo('/family')} className="link">
          Manage
        </Link>
      }
    >
      <Loaded query={useRead(listProxies, { patientId })}>
        {({ data }) => (
          <ProxyRows
            isBrief
            people={data.filter(({ role, status }) => role === 'guardian' && status !== 'ended')}
            empty="No parent or guardian is recorded."
          />
        )}
      </Loaded>
    </Card>
  );
}

/** Only on a child's chart, so that an adult's asks the server for nothing more. */
export function FamilyCard(): ReactNode {
  return useIsMinor() && <Guardians />;
}
