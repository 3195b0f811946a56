import type { FieldErrors } from '../rules/field-errors';
import type { CalendarDate } from '../time/calendar-date';
import { formatDate } from '../time/format';
import type { DosePeriod, MedicationFacts, MedicationForm } from './medication';

type Dose = Pick<DosePeriod, 'dose' | 'frequency'>;

/** Filling in a dose that was left blank is not a change of dose. */
export function altersDose(before: Dose, after: Dose): boolean {
  const altered = (field: keyof Dose): boolean =>
    before[field] !== null && before[field] !== after[field];
  return altered('dose') || altered('frequency');
}

/** The dose may have begun after the server's today, in a later time zone, or have ended before it. */
function nearestDay(
  today: CalendarDate,
  { startedOn, stoppedOn, doses }: MedicationFacts,
): CalendarDate {
  const began = doses.at(-1)?.from ?? startedOn;
  if (began !== null && began > today) return began;
  return stoppedOn !== null && stoppedOn < today ? stoppedOn : today;
}

/** An edit that does not say otherwise counts as a change made today, which loses nothing. */
export function editMedication(
  current: MedicationFacts | null,
  { doseEdit, doseChangedOn, ...details }: MedicationForm,
  today: CalendarDate,
): MedicationFacts {
  const dose = { dose: details.dose, frequency: details.frequency };
  const earlier = current?.doses ?? [];
  if (current && altersDose(current, dose) && doseEdit !== 'mistyped') {
    const from = doseChangedOn ?? nearestDay(today, { ...details, doses: earlier });
    return { ...details, doses: [...earlier, { ...dose, from }] };
  }
  return {
    ...details,
    doses: [...earlier.slice(0, -1), { ...dose, from: earlier.at(-1)?.from ?? null }],
  };
}

/** Start, changes of dose and stop must come in that order. */
export function datesOutOfOrder({
  startedOn,
  stoppedOn,
  doses,
}: MedicationFacts): FieldErrors | null {
  const changes = doses.flatMap(({ from }) => from ?? []);
  const [first, previous, latest] = [changes[0], changes.at(-2), changes.at(-1)];
  if (startedOn && stoppedOn && stoppedOn < startedOn) {
    return { stoppedOn: 'The stop date cannot be before the start date' };
  }
  if (previous && latest && latest < previous) {
    return { doseChangedOn: `Choose ${formatDate(previous)} or later, when the dose last changed` };
  }
  if (startedOn && first && first < startedOn) {
    return { startedOn: `The start cannot be after the change of dose on ${formatDate(first)}` };
  }
  if (stoppedOn && latest && stoppedOn < latest) {
    return { stoppedOn: `The stop cannot be before the change of dose on ${formatDate(latest)}` };
  }
  return null;
}
