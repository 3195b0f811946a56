import { useState, type ReactNode } from 'react';
import type { LinkedVisit } from '@core/care/booking/link-contract';
import { cancelByLink, getLinkOpenings, moveByLink } from '@core/care/booking/public-use-cases';
import { formatLongDay, formatStartIn, formatTimes, formatZone } from '@core/care/calendar/format';
import { wallClockAt } from '@core/time/wall-clock';
import { MoveDialog } from '@/components/care/move-dialog';
import { Badge, type Tone } from '@/components/ui/badge';
import { Button, buttonClass } from '@/components/ui/button';
import { ConfirmButton } from '@/components/ui/confirm';
import { Heading } from '@/components/ui/heading';
import { useAction } from '@/hooks/use-cases';
import { visitorsZone } from './choice';
import { Phone } from './trouble';

const STATUSES: Record<LinkedVisit['status'], [words: string, tone: Tone]> = {
  held: ['Not booked yet', 'warning'],
  requested: ['Waiting for the practice', 'warning'],
  booked: ['Booked', 'success'],
  cancelled: ['Cancelled', 'neutral'],
  over: ['Over', 'neutral'],
};

function Changes({
  visit,
  token,
  until,
}: {
  visit: LinkedVisit;
  token: string;
  until: string;
}): ReactNode {
  const [move, cancel, timeZone] = [useAction(moveByLink), useAction(cancelByLink), visitorsZone()];
  const [isMoving, setMoving] = useState(false);
  const body = { token, visitId: visit.id };
  const whose = <span className="sr-only"> for {visit.firstName}</span>;
  return (
    <>
      <div className="grid grid-cols-2 gap-2">
        <Button variant="secondary" onClick={() => setMoving(true)}>
          Move{whose}
        </Button>
        <ConfirmButton
          question={{
            title: `Cancel the visit for ${visit.firstName}?`,
            description: `${formatStartIn(timeZone, visit.startsAt)}, with ${visit.providerName}. The practice will be told.`,
            confirmLabel: 'Cancel visit',
            cancelLabel: 'Keep it',
            destructive: true,
            onConfirm: () => cancel.mutateAsync({ body }),
          }}
        >
          Cancel{whose}
        </ConfirmButton>
      </div>
      {until < visit.startsAt && (
        <p className="text-muted">You can change it here until {formatStartIn(timeZone, until)}.</p>
      )}
      {isMoving && (
        <MoveDialog
          visit={visit}
          timeZone={timeZone}
          read={getLinkOpenings}
          input={(query) => ({ body: { ...body, ...query } })}
          onMove={(startsAt) => move.mutateAsync({ body: { ...body, startsAt } })}
          onClose={() => setMoving(false)}
        />
      )}
    </>
  );
}

export function LinkedVisitCard({
  visit,
  token,
}: {
  visit: LinkedVisit;
  token: string;
}): ReactNode {
  const { status, firstName, startsAt, meetingUrl, formsUrl, changeableUntil } = visit;
  const timeZone = visitorsZone();
  const [start, end] = [
    wallClockAt(new Date(startsAt), timeZone),
    wallClockAt(new Date(visit.endsAt), timeZone),
  ];
  const atPractice = formatStartIn(visit.timeZone, startsAt);
  const [words, tone] = STATUSES[status];
  return (
    <li className="grid grid-cols-1 gap-3 rounded-xl border p-4">
      <div className="flex items-center justify-between gap-2">
        <Heading className="min-w-0 text-base font-medium">{firstName}</Heading>
        <output>
          <Badge tone={tone}>{words}</Badge>
        </output>
      </div>
      <div aria-live="polite">
        <p className="font-medium">{formatLongDay(start.date)}</p>
        <p>
          {formatTimes({ startTime: start.time, endTime: end.time })} {formatZone(timeZone)}, with{' '}
          {visit.providerName}
        </p>
        {atPractice !== formatStartIn(timeZone, startsAt) && (
          <p className="text-muted">
            At the practice, that is {atPractice} {formatZone(visit.timeZone)}.
          </p>
        )}
        <p className="text-muted">{visit.isVideo ? 'By video' : visit.branchAddress}</p>
      </div>
      {formsUrl && (
        <a href={formsUrl} className={buttonClass({})}>
          Fill in the forms for {firstName}
        </a>
      )}
      {meetingUrl && (
        <a href={meetingUrl} rel="noreferrer" className={buttonClass({ variant: 'secondary' })}>
          Join the video visit
        </a>
      )}
      {changeableUntil ? (
        <Changes visit={visit} token={token} until={changeableUntil} />
      ) : (
        status !== 'held' && (
          <p className="text-muted">
            {status === 'booked' ? 'To move or cancel it now' : 'For another visit'}, call{' '}
            <Phone number={visit.branchPhone} />.
          </p>
        )
      )}
    </li>
  );
}
