import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { formatStartIn } from '@core/care/calendar/format';
import type { Openings, OpeningsQuery } from '@core/care/calendar/openings';
import type { UseCase } from '@core/client/use-case';
import { addDays, type CalendarDate } from '@core/time/calendar-date';
import { wallClockAt } from '@core/time/wall-clock';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Notice } from '@/components/ui/notice';
import { errorMessage } from '@/hooks/error-message';
import { useRead } from '@/hooks/use-cases';
import { OpeningPicker } from './opening-picker';

interface MoveDialogProps<In> {
  visit: { startsAt: string; providerName: string };
  timeZone: string;
  read: UseCase<In, Openings>;
  input: (query: OpeningsQuery) => NoInfer<In>;
  onMove: (startsAt: string) => Promise<unknown>;
  onClose: () => void;
}

/** The first day of a week that has the visit in its middle, unless that day has passed. */
function weekAround(startsAt: string, timeZone: string): CalendarDate {
  const today = wallClockAt(new Date(), timeZone).date;
  const first = addDays(wallClockAt(new Date(startsAt), timeZone).date, -3);
  return first > today ? first : today;
}

/** For a patient, in the app or behind an emailed link. */
export function MoveDialog<In>({
  visit,
  timeZone,
  read,
  input,
  onMove,
  onClose,
}: MoveDialogProps<In>): ReactNode {
  const [startDate, setStartDate] = useState(() => weekAround(visit.startsAt, timeZone));
  const [chosen, setChosen] = useState('');
  const times = useRead(read, input({ timeZone, startDate }), {
    keepPrevious: true,
    cache: 'never',
  });
  const move = useMutation({
    mutationFn: onMove,
    onSuccess: onClose,
    onError: () => times.refetch(),
  });
  return (
    <Dialog
      title="Move this visit"
      description={`It is now on ${formatStartIn(timeZone, visit.startsAt)}, with ${visit.providerName}.`}
      onClose={onClose}
    >
      <OpeningPicker
        query={times}
        timeZone={timeZone}
        chosen={chosen}
        onWeek={setStartDate}
        onPick={({ startsAt }) => setChosen(startsAt)}
      />
      {move.error && <Notice tone="error">{errorMessage(move.error)}</Notice>}
      <div className="flex flex-wrap justify-end gap-2">
        <Button variant="secondary" onClick={onClose}>
          Keep it
        </Button>
        <Button disabled={!chosen} busy={move.isPending} onClick={() => move.mutate(chosen)}>
          {chosen ? `Move to ${formatStartIn(timeZone, chosen)}` : 'Choose a time'}
        </Button>
      </div>
    </Dialog>
  );
}
