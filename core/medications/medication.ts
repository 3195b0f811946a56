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

const MOST_DOSES = 200;

/** A course that arrives whole, with its earlier doses. */
export const importedMedication = z
  .object({
    ...details,
    doses: z
      .array(
        z.object({
          dose: line(),
          frequency: line(),
          from: optionalDate(notInFuture('Record a change of dose once it has happened')),
        }),
        'Enter a list',
      )
      .check(
        z.minLength(1, 'Give a dose, even a blank one'),
        z.maxLength(MOST_DOSES, `Give at most ${MOST_DOSES} doses`),
      ),
  })
  .check(
    z.refine(
      ({ doses }) =>
        doses.every(({ from }, index) =>
          index === 0 ? from === null : from !== null && from >= (doses[index - 1]?.from ?? from),
        ),
      { path: ['doses'], error: 'Give each dose after the first its date, in order' },
    ),
  );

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

type Course = Pick<MedicationFacts, 'name' | 'startedOn' | 'stoppedOn'>;

/** Whatever the dose: a second entry for something that is taken now would read as a double dose. */
export function isListed(course: Course, list: readonly Course[], today: CalendarDate): boolean {
  return list.some(
    (listed) =>
      listed.name.toLowerCase() === course.name.toLowerCase() &&
      ((isCurrent(listed, today) && isCurrent(course, today)) ||
        (listed.startedOn === course.startedOn &&
          (course.startedOn !== null || listed.stoppedOn === course.stoppedOn))),
  );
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
