import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Detail } from '@/components/ui/details';
import { Loaded } from '@/components/ui/loaded';
import { useRecord } from '@/hooks/record';

interface DeskRowProps<Data> {
  label: string;
  /** The chart's page that says more. */
  to: string;
  query: UseQueryResult<Data>;
  children: (data: Data) => string;
}

/** One line of what the front desk wants to know when a patient calls or arrives. */
export function DeskRow<Data>({ label, to, query, children }: DeskRowProps<Data>): ReactNode {
  const { pathTo } = useRecord();
  return (
    <Detail label={label}>
      <Loaded query={query}>
        {(data) => (
          <Link to={pathTo(to)} className="link">
            {children(data)}
          </Link>
        )}
      </Loaded>
    </Detail>
  );
}
