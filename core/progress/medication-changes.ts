import type { MedicationChange } from '../contract/progress';
import { describeDose, type MedicationFacts } from '../medications/medication';
import type { CalendarDate } from '../time/calendar-date';

/** A course's start, each change of dose, and its stop. */
export function eventsOf({
  name,
  startedOn,
  stoppedOn,
  doses,
}: MedicationFacts): MedicationChange[] {
  const dose = (index: number): string | null =>
    (doses[index] && describeDose(doses[index])) || null;
  return [
    { kind: startedOn ? 'started' : 'listed', name, date: startedOn, before: null, after: dose(0) },
    ...doses.slice(1).map(({ from }, index): MedicationChange => ({
      kind: 'changed',
      name,
      date: from,
      before: dose(index),
      after: dose(index + 1),
    })),
    ...(stoppedOn
      ? [
          {
            kind: 'stopped',
            name,
            date: stoppedOn,
            before: dose(doses.length - 1),
            after: null,
          } as const,
        ]
      : []),
  ];
}

function isSameName(a: { name: string }, b: { name: string }): boolean {
  return a.name.toLowerCase() === b.name.toLowerCase();
}

function isSameCourse(a: MedicationFacts, b: MedicationFacts): boolean {
  return isSameName(a, b) && a.startedOn === b.startedOn;
}

/** What was taken back leaves no event in today's list. */
function undone(then: MedicationFacts[], now: MedicationFacts[]): MedicationChange[] {
  return then.flatMap((old): MedicationChange | [] => {
    const change = { name: old.name, date: null, before: describeDose(old) || null };
    const countIn = (list: MedicationFacts[]): number =>
      list.filter((each) => isSameName(each, old)).length;
    const same = now.filter((each) => isSameCourse(each, old));
    if (same.length === 0 && countIn(now) < countIn(then))
      return { ...change, kind: 'removed', after: null };
    const [course] = same;
    return course && old.stoppedOn && same.every(({ stoppedOn }) => stoppedOn === null)
      ? { ...change, kind: 'resumed', after: describeDose(course) || null }
      : [];
  });
}

/**
 * What happened from `since` on, and what has been recorded since about earlier days: a patient
 * who says today that they stopped last spring is news. `then` is the list as it stood at the baseline.
 */
export function medicationChanges(
  then: MedicationFacts[],
  now: MedicationFacts[],
  since: CalendarDate,
): MedicationChange[] {
  const known = then.flatMap(eventsOf);
  const happened = now.flatMap(eventsOf).flatMap((event): MedicationChange | [] => {
    if (event.date !== null && event.date >= since) return event;
    const same = known.filter(
      (each) => isSameName(each, event) && each.kind === event.kind && each.date === event.date,
    );
    const [first] = same;
    if (!first) return event;
    if (same.some(({ after }) => after === event.after)) return [];
    return { ...event, kind: 'corrected', before: first.after };
  });
  return [
    ...happened.sort((a, b) => (b.date ?? '').localeCompare(a.date ?? '')),
    ...undone(then, now),
  ];
}
