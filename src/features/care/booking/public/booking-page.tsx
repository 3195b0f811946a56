import { ChevronLeft, MailCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import type { BookingPage as Offered } from '@core/care/booking/public-contract';
import { getBookingPage, holdTimes } from '@core/care/booking/public-use-cases';
import { HOLD_MINUTES, type Details } from '@core/care/booking/rules';
import { formatStartIn, formatZone } from '@core/care/calendar/format';
import type { Opening } from '@core/care/calendar/openings';
import { ApiError } from '@core/client/errors';
import { countOf } from '@core/time/format';
import { AuthCard } from '@/components/ui/auth-card';
import { Button } from '@/components/ui/button';
import { Notice } from '@/components/ui/notice';
import { useRead, useUseCase } from '@/hooks/use-cases';
import { nameOfPlace, useChoice, visitorsZone } from './choice';
import { DetailsStep } from './details-step';
import { TimeStep } from './time-step';
import { Phone, Trouble } from './trouble';
import { VisitStep } from './visit-step';

/** `crypto.randomUUID` is missing from a page that is served without TLS. */
function newId(): string {
  const hex = [...crypto.getRandomValues(new Uint8Array(30))].map((byte) =>
    (byte % 16).toString(16),
  );
  return hex.join('').replace(/(.{8})(.{4})(.{3})(.{3})/, '$1-$2-4$3-8$4-');
}

function Steps({ page, address }: { page: Offered; address: string }): ReactNode {
  const [choice, hold, timeZone] = [useChoice(page), useUseCase(holdTimes), visitorsZone()];
  const { type, children, step, goTo } = choice;
  const [id] = useState(newId);
  const [typed, setTyped] = useState<Details | null>(null);
  const [sentTo, setSentTo] = useState<string | null>(null);
  const [isTaken, setTaken] = useState(false);
  const [near, setNear] = useState<Opening>();
  // Times belong to the choice for which they were found.
  const chosenFor = [type?.id, choice.branchId, choice.providerId, children].join();
  const [picked, setPicked] = useState<{ chosenFor: string; times: (Opening | undefined)[] }>();
  const times = Array.from({ length: children || 1 }, (_, place) =>
    picked?.chosenFor === chosenFor ? picked.times[place] : undefined,
  );
  const stepAfter = (chosen: typeof times): string =>
    chosen.includes(undefined) ? `time-${chosen.indexOf(undefined)}` : 'details';
  function setTime(place: number, time: Opening | undefined): void {
    setPicked({ chosenFor, times: times.with(place, time) });
    setTaken(!time);
    if (time) setNear(time);
    goTo(stepAfter(times.with(place, time)));
  }

  const footer = (
    <p>
      For anything urgent, call {page.practiceName} on <Phone number={page.phone} />, or the
      emergency services.
    </p>
  );
  if (!type || !step)
    return (
      <AuthCard wide title={`Book a visit at ${page.practiceName}`} footer={footer}>
        {page.visitTypes.length > 0 ? (
          <VisitStep page={page} choice={choice} onNext={() => goTo('time-0')} />
        ) : (
          <p>No visits can be booked online just now. Please call the practice.</p>
        )}
      </AuthCard>
    );

  if (step === 'sent')
    return (
      <AuthCard
        title="Check your email"
        outcome={{ icon: MailCheck, tone: 'success' }}
        description={
          <p>
            Open the link that we sent{' '}
            {sentTo && (
              <>
                to <strong className="text-ink">{sentTo}</strong>
              </>
            )}{' '}
            within {HOLD_MINUTES} minutes. Nothing is booked until you confirm it there.
          </p>
        }
        footer={footer}
      >
        <Button variant="secondary" onClick={() => goTo('details')}>
          {/* A phone may reload the page while its owner reads the email. */}
          {sentTo ? 'Correct the address, or send it again' : 'Start again'}
        </Button>
      </AuthCard>
    );

  const back = (
    <Button
      variant="quiet"
      size="small"
      className="-ml-3 justify-self-start"
      onClick={() => goTo(undefined)}
    >
      <ChevronLeft size={16} aria-hidden /> Change the visit
    </Button>
  );
  const visits = times.filter((time) => time !== undefined);
  const asked = times.findIndex((_, place) => step === `time-${place}`);
  const place = asked === -1 ? times.indexOf(undefined) : asked;
  if (place !== -1)
    return (
      <AuthCard
        wide
        title={children > 1 ? `${nameOfPlace(place, children)}: choose a time` : 'Choose a time'}
        description={`${type.name} at ${page.practiceName}`}
        footer={footer}
      >
        {isTaken && (
          <Notice tone="warning">
            Someone has just taken that time. Choose another, and what you typed is kept.
          </Notice>
        )}
        <TimeStep
          key={place}
          address={address}
          type={type}
          choice={choice}
          near={picked?.chosenFor === chosenFor ? near : undefined}
          others={visits.filter((time) => time !== times[place])}
          onPick={(time) => setTime(place, time)}
        />
        {back}
      </AuthCard>
    );

  const nameOf = ({ providerId }: Opening): string | undefined =>
    page.providers.find((each) => each.id === providerId)?.name;
  const notice =
    page.noticeHours > 0
      ? `up to ${countOf(page.noticeHours, 'hour')} before it`
      : 'until it starts';
  return (
    <AuthCard
      wide
      title="Who is coming?"
      description={`${type.name}. Times are in ${formatZone(timeZone)}. You can move or cancel a visit online ${notice}.`}
      footer={footer}
    >
      <DetailsStep
        isForChildren={children > 0}
        times={visits.map(
          (time) => `${formatStartIn(timeZone, time.startsAt)}, with ${nameOf(time)}`,
        )}
        typed={typed}
        onLeave={setTyped}
        onChangeTime={(index) => goTo(`time-${index}`)}
        onSubmit={async (details) => {
          const people = visits.flatMap((time, index) =>
            details.visits[index] ? { ...details.visits[index], ...time } : [],
          );
          await hold({ body: { ...details, id, address, visitTypeId: type.id, visits: people } });
          setSentTo(details.email);
          goTo('sent');
        }}
        onFailure={(error) => {
          const lost = times.findIndex(
            (_, index) => error instanceof ApiError && `visits.${index}.startsAt` in error.fields,
          );
          if (lost !== -1) setTime(lost, undefined);
        }}
      />
      {back}
    </AuthCard>
  );
}

export function BookingPage(): ReactNode {
  const { address = '' } = useParams();
  const query = useRead(getBookingPage, { address }, { steady: true });
  return query.data ? (
    <Steps page={query.data} address={address} />
  ) : (
    <Trouble query={query} title="There is no online booking here">
      <p className="text-center text-muted">Check the address, or call the practice.</p>
    </Trouble>
  );
}
