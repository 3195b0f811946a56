import { Check, TriangleAlert, X } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { formatShortDay, formatTime } from '@core/care/calendar/format';
import { GROUPS, type Line } from '@core/care/today/contract';
import { takePlannedDose } from '@core/care/today/use-cases';
import { DOSE_STATUSES, type DoseStatus } from '@core/record/doses/contract';
import { markDose } from '@core/record/doses/use-cases';
import { codesOf } from '@core/rules/choice';
import type { CalendarDate } from '@core/time/calendar-date';
import { ActionButton } from '@/components/ui/action-button';
import { ButtonLink } from '@/components/ui/button';
import { useAction } from '@/hooks/use-cases';

const LOOKS = {
  taken: { Icon: Check, pressed: 'border-success! bg-success-soft! text-success!' },
  skipped: { Icon: X, pressed: 'border-warning! bg-warning-soft! text-warning!' },
};

/** The second half of a double tap would take the mark back. */
const SETTLE_MS = 600;

/** The name, the directions as they were written, and which dose of the day this is. */
export function DoseName({ line }: { line: Line }): ReactNode {
  const { name, directions, clock, place, isSuggested } = line;
  const facts = [
    directions || 'No directions were entered',
    place && `dose ${place.nth} of ${place.of}`,
    isSuggested && 'suggested time',
  ];
  return (
    <>
      <span className="font-medium">
        {clock && `${formatTime(clock)}: `}
        {name}
      </span>{' '}
      <span className="text-muted">{facts.filter(Boolean).join(' · ')}</span>
    </>
  );
}

export function Warning({ children }: { children: ReactNode }): ReactNode {
  return (
    <p className="flex gap-1.5 font-medium text-warning">
      <TriangleAlert size={16} className="mt-0.5 shrink-0" aria-label="Warning" />
      <span className="min-w-0">{children}</span>
    </p>
  );
}

interface Dose {
  line: Line;
  date: CalendarDate;
}

function Marks({ line, date }: Dose): ReactNode {
  const [mark, takePlanned] = [useAction(markDose), useAction(takePlannedDose)];
  const tappedAt = useRef({ taken: 0, skipped: 0 });
  const { medicationId, slot, planned, name, group, place } = line;
  if (!slot && !planned) return null;

  const tap = async (status: DoseStatus): Promise<void> => {
    if (Date.now() - tappedAt.current[status] < SETTLE_MS) return;
    tappedAt.current[status] = Date.now();
    const next = line.status === status ? null : status;
    if (planned) await takePlanned.mutateAsync({ body: { ...planned, date } });
    else if (medicationId && slot)
      await mark.mutateAsync({ body: { medicationId, date, slot, status: next } });
  };
  // Skipping what was never begun must not put it on the list of what is taken.
  const statuses = planned ? (['taken'] as const) : codesOf(DOSE_STATUSES);
  const label = [name, GROUPS[group], place && `dose ${place.nth}`].filter(Boolean).join(', ');
  return (
    <fieldset aria-label={label} className="flex w-38 shrink-0 gap-2">
      {statuses.map((status) => {
        const { Icon, pressed } = LOOKS[status];
        const isPressed = line.status === status;
        return (
          <ActionButton
            key={status}
            aria-pressed={isPressed}
            className={`w-18 px-0! ${isPressed ? pressed : ''} *:flex-col *:gap-0 *:leading-4`}
            action={() => tap(status)}
          >
            {isPressed && <Icon size={14} aria-hidden />}
            {DOSE_STATUSES[status]}
          </ActionButton>
        );
      })}
    </fieldset>
  );
}

export function DoseRow({ line, date }: Dose): ReactNode {
  const { group, medicationId, planned, lastTakenOn, notes, warnings } = line;
  return (
    <li className="space-y-1 py-2 wrap-anywhere">
      <div className="flex items-center justify-between gap-3">
        <p className="min-w-0 *:block">
          <DoseName line={line} />
        </p>
        <Marks line={line} date={date} />
        {!medicationId && !planned && (
          <ButtonLink to="/plan" variant="secondary">
            Open the plan
          </ButtonLink>
        )}
      </div>
      {group === 'some-days' && medicationId && (
        <p>
          {lastTakenOn
            ? `Last marked as taken on ${formatShortDay(lastTakenOn)}.`
            : 'Mark it only on a day when it is due.'}
        </p>
      )}
      {warnings.map((text) => (
        <Warning key={text}>{text}</Warning>
      ))}
      {notes.map((text, index) => (
        <p key={text} className="text-xs text-muted">
          {text}
          {planned && index === 0 && ' Tapping Taken adds it.'}
        </p>
      ))}
    </li>
  );
}
