import * as z from 'zod/mini';
import { day, maybeText } from '../contract/shapes';
import { oneOf } from '../rules/choice';
import { notInFuture, optionalDate } from '../rules/date';
import { freeText, line, requiredLine } from '../rules/text';
import type { CalendarDate } from '../time/calendar-date';
import { formatDate } from '../time/format';

export const MEDICATION_KINDS = { medication: 'Medication', supplement: 'Supplement' } as const;

export const DOSE_EDITS = {
  changed: 'The dose changed',
  mistyped: 'It was entered wrongly',
} as const;

/** A dose holds from its date until the next one's. The first runs from the medication's start. */
const dosePeriod = z.object({ dose: maybeText, frequency: maybeText, from: z.nullable(day) });

export type DosePeriod = z.output<typeof dosePeriod>;

const details = {
  name: requiredLine('Enter the name of the medication or supplement'),
  kind: oneOf(MEDICATION_KINDS),
  dose: line(),
  frequency: line(),
  purpose: freeText(),
  startedOn: optionalDate(),
  stoppedOn: optionalDate(),
};

/** `dose` and `frequency` repeat the last of `doses`. */
export const medicationFacts = z.object({ ...details, doses: z.array(dosePeriod) });

export type MedicationFacts = z.output<typeof medicationFacts>;

export const medicationForm = z.object({
  ...details,
  doseEdit: z.nullable(oneOf(DOSE_EDITS)),
  doseChangedOn: optionalDate(notInFuture('Record a change of dose once it has happened')),
});

export type MedicationForm = z.output<typeof medicationForm>;

export const NEW_MEDICATION: MedicationForm = {
  name: '',
  kind: 'medication',
  dose: null,
  frequency: null,
  purpose: null,
  startedOn: null,
  stoppedOn: null,
  doseEdit: null,
  doseChangedOn: null,
};

export function isCurrent(
  medication: Pick<MedicationFacts, 'stoppedOn'>,
  today: CalendarDate,
): boolean {
  return medication.stoppedOn === null || medication.stoppedOn > today;
}

export function describeDose({ dose, frequency }: Pick<DosePeriod, 'dose' | 'frequency'>): string {
  return [dose, frequency].filter(Boolean).join(', ');
}

export function describeCourse({ startedOn, stoppedOn }: MedicationFacts): string {
  return [
    startedOn && `from ${formatDate(startedOn)}`,
    stoppedOn && `until ${formatDate(stoppedOn)}`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function describeMedication(medication: MedicationFacts): string {
  const { name, kind, purpose } = medication;
  return [
    kind === 'supplement' ? `${name} (supplement)` : name,
    describeDose(medication),
    purpose && `for ${purpose}`,
    describeCourse(medication),
  ]
    .filter(Boolean)
    .join(' · ');
}
