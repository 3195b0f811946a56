import { eventsOf } from '@core/record/intake/medications/medication-changes';
import type { Course } from '@core/record/intake/medications/progress';
import { daysBetween, type CalendarDate } from '@core/time/calendar-date';
import { formatDate } from '@core/time/format';
import type { Design } from './trial';

/** Something that happened to a medication, or to an item of the care plan. */
export interface TreatmentEvent {
  name: string;
  /** Null for an item of the plan. */
  medicationId: string | null;
  date: CalendarDate;
  kind: 'started' | 'changed' | 'stopped';
}

/** A published care plan's treatments and steps. */
export interface PlannedItems {
  date: CalendarDate;
  items: { name: string; dose: string }[];
}

/** A start that was written down a few days off is still the trial's own. */
const SAME_START_DAYS = 3;

export function nameKey(name: string): string {
  return name.trim().toLowerCase().replace(/\s+/g, ' ');
}

function isNamedIn(text: string, name: string): boolean {
  return ` ${nameKey(text)} `.includes(` ${nameKey(name)} `);
}

function eventsOfPlans(oldestFirst: PlannedItems[]): TreatmentEvent[] {
  return oldestFirst.flatMap(({ date, items }, place) =>
    items.flatMap(({ name, dose }): TreatmentEvent | [] => {
      const before = (oldestFirst[place - 1]?.items ?? []).filter(
        (each) => nameKey(each.name) === nameKey(name),
      );
      if (before.some((each) => nameKey(each.dose) === nameKey(dose))) return [];
      return { name, medicationId: null, date, kind: before.length > 0 ? 'changed' : 'started' };
    }),
  );
}

/** Oldest first. For an item that the medication list has too, the list's dates hold. */
export function treatmentEvents(courses: Course[], plans: PlannedItems[]): TreatmentEvent[] {
  const listed = courses.flatMap((course) =>
    eventsOf(course).flatMap(({ name, date, kind }): TreatmentEvent | [] =>
      date && (kind === 'started' || kind === 'changed' || kind === 'stopped')
        ? { name, medicationId: course.id, date, kind }
        : [],
    ),
  );
  const planned = eventsOfPlans(plans).filter(({ name, date }) =>
    courses.every(
      (course) => nameKey(course.name) !== nameKey(name) || (course.stoppedOn ?? date) < date,
    ),
  );
  return [...listed, ...planned].toSorted((a, b) => a.date.localeCompare(b.date));
}

export function isAbout(
  { title, medicationId }: Pick<Design, 'title' | 'medicationId'>,
  event: TreatmentEvent,
): boolean {
  if (medicationId && event.medicationId) return medicationId === event.medicationId;
  return isNamedIn(title, event.name) || isNamedIn(event.name, title);
}

export function isOwnStart(design: Design, event: TreatmentEvent): boolean {
  const isNear = Math.abs(daysBetween(design.startedOn, event.date)) <= SAME_START_DAYS;
  return isNear && event.kind !== 'stopped' && isAbout(design, event);
}

/** When the medication was last taken. One that is entered anew as it stops, as at a renewal, goes on. */
export function stopOf(
  { id, name, stoppedOn }: Pick<Course, 'id' | 'name' | 'stoppedOn'>,
  events: TreatmentEvent[],
): CalendarDate | null {
  if (!stoppedOn) return null;
  const others = events.filter(({ medicationId }) => medicationId !== id);
  const nextId = others.find(
    (event) =>
      event.kind === 'started' &&
      event.medicationId &&
      nameKey(event.name) === nameKey(name) &&
      Math.abs(daysBetween(stoppedOn, event.date)) <= SAME_START_DAYS,
  )?.medicationId;
  if (!nextId) return stoppedOn;
  const stop = others.find((event) => event.medicationId === nextId && event.kind === 'stopped');
  if (stop && stop.date <= stoppedOn) return stoppedOn;
  return stopOf({ id: nextId, name, stoppedOn: stop?.date ?? null }, others);
}

const LISTED = { started: 'was started', changed: 'changed dose', stopped: 'was stopped' };

export function describeEvent({ name, medicationId, date, kind }: TreatmentEvent): string {
  const inPlan = kind === 'started' ? 'was added to the care plan' : 'changed in the care plan';
  return `${medicationId ? `${name} ${LISTED[kind]}` : `“${name}” ${inPlan}`} on ${formatDate(date)}.`;
}
