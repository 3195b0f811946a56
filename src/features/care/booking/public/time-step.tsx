import { useState, type ReactNode } from 'react';
import type { PublicType } from '@core/care/booking/public-contract';
import { getPublicOpenings } from '@core/care/booking/public-use-cases';
import type { Opening } from '@core/care/calendar/openings';
import { wallClockAt } from '@core/time/wall-clock';
import { OpeningPicker } from '@/components/care/opening-picker';
import { useRead } from '@/hooks/use-cases';
import { visitorsZone, type Choice } from './choice';

interface TimeStepProps {
  address: string;
  type: PublicType;
  choice: Choice;
  /** Chosen for the other children. */
  others: Opening[];
  /** The time that was chosen last. A sibling's, or one in its place, is likely to be close to it. */
  near: Opening | undefined;
  onPick: (opening: Opening) => void;
}

export function TimeStep({
  address,
  type,
  choice: { providerId, branchId },
  others,
  near,
  onPick,
}: TimeStepProps): ReactNode {
  const timeZone = visitorsZone();
  const [startDate, setStartDate] = useState(
    near && wallClockAt(new Date(near.startsAt), timeZone).date,
  );
  const query = useRead(
    getPublicOpenings,
    { address, visitTypeId: type.id, providerId, branchId, timeZone, startDate },
    { keepPrevious: true, cache: 'never' },
  );
  function isClear(opening: Opening): boolean {
    return others.every((other) => {
      const minutesApart =
        Math.abs(Date.parse(other.startsAt) - Date.parse(opening.startsAt)) / 60_000;
      // One parent cannot be in two rooms, so even two providers see them in turn.
      return (
        minutesApart >=
        type.minutes + (other.providerId === opening.providerId ? type.bufferMinutes : 0)
      );
    });
  }
  /** Siblings see one provider, where that provider is free too. */
  function withSame(opening: Opening): Opening {
    const same = query.data?.openings.find(
      (each) =>
        each.startsAt === opening.startsAt &&
        each.providerId === others[0]?.providerId &&
        isClear(each),
    );
    return same ?? opening;
  }
  return (
    <OpeningPicker
      query={query}
      timeZone={timeZone}
      onWeek={setStartDate}
      isOffered={isClear}
      onPick={(opening) => onPick(withSame(opening))}
    />
  );
}
