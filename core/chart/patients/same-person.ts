import type { PersonName } from '@core/people/name';
import type { CalendarDate } from '@core/time/calendar-date';
import { letters, personKey } from './duplicates';

type Person = PersonName & { birthDate: CalendarDate };

/** One may be missing, or an initial. */
function middleNamesAgree(one: Person, other: Person): boolean {
  const [a, b] = [letters(one.middleName ?? ''), letters(other.middleName ?? '')];
  return (
    a === b || [a, b].some((name) => name.length <= 1 && a.startsWith(name) && b.startsWith(name))
  );
}

/**
 * Whether two records may be joined without the practice looking. Twins share everything but their
 * given names, so those must agree in full. A last name may have changed.
 */
export function isSurelyOnePerson(one: Person, other: Person): boolean {
  return (
    one.birthDate === other.birthDate &&
    letters(one.firstName) === letters(other.firstName) &&
    middleNamesAgree(one, other)
  );
}

/** Remembers people, to tell when a list names one of them again. Twins who differ only in their middle names are two. */
export function createRoll<Listed extends Person>(
  known: Listed[] = [],
): {
  find(person: Person): Listed | undefined;
  add(person: Listed): void;
} {
  const byKey = new Map<string, Listed[]>();
  const alike = (person: Person): Listed[] => byKey.get(personKey(person)) ?? [];
  const add = (person: Listed): void =>
    void byKey.set(personKey(person), [...alike(person), person]);
  for (const person of known) add(person);
  return { add, find: (person) => alike(person).find((other) => middleNamesAgree(person, other)) };
}
