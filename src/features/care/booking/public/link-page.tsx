import { useMutation } from '@tanstack/react-query';
import { CalendarOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation, useSearchParams } from 'react-router-dom';
import type { Linked } from '@core/care/booking/link-contract';
import { confirmByLink, openVisitLink, releaseByLink } from '@core/care/booking/public-use-cases';
import { formatStartIn } from '@core/care/calendar/format';
import { AuthCard } from '@/components/ui/auth-card';
import { Button, ButtonLink } from '@/components/ui/button';
import { Notice } from '@/components/ui/notice';
import { errorMessage } from '@/hooks/error-message';
import { useAction, useRead, useUseCase } from '@/hooks/use-cases';
import { visitorsZone } from './choice';
import { LinkedVisitCard } from './linked-visit';
import { isGone, Trouble } from './trouble';

function titleOf({ hold, visits }: Linked): string {
  if (hold) return hold.reason === 'offer' ? 'A time has come free' : 'Confirm your booking';
  const isBooked = visits.every(({ status }) => status === 'booked');
  if (visits.length > 1) return isBooked ? 'Your visits are booked' : 'Your visits';
  return isBooked ? 'Your visit is booked' : 'Your visit';
}

/** Opening it changes nothing, since mail scanners open links and run their scripts. */
function Visits({ token }: { token: string }): ReactNode {
  const [from, timeZone, input] = [
    useSearchParams()[0].get('from'),
    visitorsZone(),
    { body: { token } },
  ];
  const query = useRead(openVisitLink, input, { enabled: token !== '' });
  const [confirm, giveUp] = [useAction(confirmByLink), useUseCase(releaseByLink)];
  const release = useMutation({ mutationFn: () => giveUp(input) });
  const again = from && (
    <ButtonLink to={`/book/${encodeURIComponent(from)}`}>Choose another time</ButtonLink>
  );
  const outcome = { icon: CalendarOff, tone: 'warning' } as const;

  if (!token)
    return (
      <AuthCard
        title="This link is not whole"
        description="Open it again from the email."
        outcome={outcome}
      />
    );
  if (release.isSuccess)
    return (
      <AuthCard
        title="The time was given up"
        description={!from && 'You keep your place on the waiting list.'}
        outcome={outcome}
      >
        {again}
      </AuthCard>
    );
  if (!query.data || isGone(query.error))
    return (
      <Trouble query={query} title="This link has expired">
        <p className="text-center text-muted">{errorMessage(query.error)}</p>
        {again}
      </Trouble>
    );

  const { practiceName, hold, visits } = query.data;
  const failure = confirm.error ?? release.error;
  const description = (
    <>
      <p>{practiceName}</p>
      {hold && <p>Held for you until {formatStartIn(timeZone, hold.expiresAt)}.</p>}
      {hold?.replaces && (
        <p>It would replace the visit on {formatStartIn(timeZone, hold.replaces)}.</p>
      )}
    </>
  );
  return (
    <AuthCard wide title={titleOf(query.data)} description={description}>
      <ul className="space-y-3">
        {visits.map((visit) => (
          <LinkedVisitCard key={visit.id} visit={visit} token={token} />
        ))}
      </ul>
      {hold && failure && (
        <Notice tone="error" action={again}>
          {errorMessage(failure)}
        </Notice>
      )}
      {hold && (
        <div className="grid gap-2">
          <Button busy={confirm.isPending} onClick={() => confirm.mutate(input)}>
            {hold.reason === 'offer' ? 'Book this time' : 'Confirm booking'}
          </Button>
          <Button variant="quiet" busy={release.isPending} onClick={() => release.mutate()}>
            {visits.length > 1 ? 'Give up these times' : 'Give up this time'}
          </Button>
        </div>
      )}
    </AuthCard>
  );
}

export function LinkPage(): ReactNode {
  const token = useLocation().hash.slice(1);
  return <Visits key={token} token={token} />;
}
