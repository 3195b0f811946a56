import { Check, TriangleAlert, X } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { formatShortDay, formatTime } from '@core/care/calendar/format';
import { GROUPS, type Line } from '@core/care/today/contract';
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

function Marks({ line, date }: { line: Line; date: CalendarDate }): ReactNode {
  const [mark, tappedAt] = [useAction(markDose), useRef({ taken: 0, skipped: 0 })];
  const { medicationId, slot, name, group, place } = line;
  if (!medicationId || !slot) return null;

  const tap = async (status: DoseStatus): Promise<void> => {
    if (Date.now() - tappedAt.current[status] < SETTLE_MS) return;
    tappedAt.current[status] = Date.now();
    const next = line.status === status ? null : status;
    await mark.mutateAsync({ body: { medicationId, date, slot, status: next } });
  };
  const label = [name, GROUPS[group], place && `dose ${place.nth}`].filter(Boolean).join(', ');
  return (
    <fieldset aria-label={label} className="flex shrink-0 gap-2">
      {codesOf(DOSE_STATUSES).map((status) => {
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

export function DoseRow({ line, date }: { line: Line; date: CalendarDate }): ReactNode {
  const { group, medicationId, lastTakenOn, notes, warnings } = line;
  return (
    <li className="space-y-1 py-2 wrap-anywhere">
      <div className="flex items-center justify-between gap-3">
        <p className="min-w-0 *:block">
          <DoseName line={line} />
        </p>
        <Marks line={line} date={date} />
        {!medicationId && (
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
      {notes.map((text) => (
        <p key={text} className="text-xs text-muted">
          {text}
        </p>
      ))}
    </li>
  );
}
