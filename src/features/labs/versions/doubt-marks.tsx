import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Output } from '@core/contract/endpoint';
import type { labVersions, ResultDoubt } from '@core/contract/lab-versions';
import { getResultNotices } from '@core/labs/version-use-cases';
import { Badge } from '@/components/ui/badge';
import { ButtonLink } from '@/components/ui/button';
import { Notice } from '@/components/ui/notice';
import { useRecord } from '@/platform/record';
import { useRead } from '@/platform/use-cases';

type Notices = UseQueryResult<Output<typeof labVersions.getResultNotices>>;

export function useNotices(): Notices {
  return useRead(getResultNotices, { patientId: useRecord().patientId });
}

export function isWithdrawnElsewhere({ results }: ResultDoubt): boolean {
  return results.some(({ standing }) => standing === 'withdrawal');
}

/** Gives the mark for a result that stands beside another until a person settles them. */
export function useDoubtBadge(): (resultId: string) => ReactNode {
  const doubts = useNotices().data?.doubts ?? [];
  const byId = new Map(doubts.flatMap((doubt) => doubt.results.map(({ id }) => [id, doubt])));
  return (resultId) => {
    const doubt = byId.get(resultId);
    return (
      doubt && (
        <Badge tone="warning">
          {isWithdrawnElsewhere(doubt) ? 'May be withdrawn' : 'To settle'}
        </Badge>
      )
    );
  };
}

/** Of the whole record, or with `among` only of these results. */
export function DoubtNotice({ among }: { among?: readonly { id: string }[] }): ReactNode {
  const [{ pathTo }, { data, error }] = [useRecord(), useNotices()];
  const ids = new Set(among?.map(({ id }) => id));
  const doubts = data?.doubts.filter(
    ({ results }) => !among || results.some(({ id }) => ids.has(id)),
  );
  if (doubts ? doubts.length === 0 : !error) return null;
  const open = (
    <ButtonLink to={pathTo('/labs/notices')} variant="secondary" size="small">
      Compare them
    </ButtonLink>
  );
  return doubts ? (
    <Notice tone="warning" title="Some results need settling" action={open}>
      They may be versions of the same result, so do not rely on either alone.
    </Notice>
  ) : (
    <Notice tone="error" title="Results that need settling could not be marked" action={open} />
  );
}

export function WithdrawnLink(): ReactNode {
  const [{ pathTo }, count] = [useRecord(), useNotices().data?.withdrawn.length];
  if (!count) return null;
  return (
    <Link to={pathTo('/labs/notices')} className="link">
      {count} withdrawn
    </Link>
  );
}
