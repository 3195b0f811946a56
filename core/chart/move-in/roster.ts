import { letters } from '@core/chart/patients/duplicates';
import { isSurelyOnePerson } from '@core/chart/patients/same-person';
import { foldForSearch, fullName, type PersonName } from '@core/people/name';
import type { CalendarDate } from '@core/time/calendar-date';
import { formatDate } from '@core/time/format';

/** One of the practice's charts, as far as a file can name it. */
export interface Listed extends PersonName {
  patientId: string;
  birthDate: CalendarDate;
  oldIds: string[];
}

export interface Roster {
  withId(id: string): Listed | undefined;
  /** By a name in either order, as `joinedLetters` gives it. */
  withName(name: string): Listed[];
  bornOn(date: CalendarDate): Listed[];
  isSomeonesName(word: string): boolean;
}

export function joinedLetters(text: string): string {
  return foldForSearch(text).replace(/[^\p{L}\p{M}]/gu, '');
}

function spellingsOf({ firstName, middleName, lastName }: PersonName): string[] {
  const [first, middle, last] = [firstName, middleName ?? '', lastName].map(joinedLetters);
  const middles = ['', middle, middle?.slice(0, 1)];
  return [...middles.map((each) => `${first}${each}${last}`), `${last}${first}`];
}

function indexBy(charts: Listed[], keysOf: (chart: Listed) => string[]): Map<string, Listed[]> {
  const index = new Map<string, Listed[]>();
  for (const chart of charts)
    for (const key of new Set(keysOf(chart))) index.set(key, [...(index.get(key) ?? []), chart]);
  return index;
}

export function createRoster(charts: Listed[]): Roster {
  const byId = indexBy(charts, ({ oldIds }) => oldIds);
  const byName = indexBy(charts, spellingsOf);
  const byBirth = indexBy(charts, ({ birthDate }) => [birthDate]);
  const words = new Set(
    charts.flatMap((each) => [each.firstName, each.lastName].map(joinedLetters)),
  );
  return {
    withId: (id) => byId.get(id)?.[0],
    withName: (name) => byName.get(name) ?? [],
    bornOn: (date) => byBirth.get(date) ?? [],
    isSomeonesName: (word) => words.has(joinedLetters(word)),
  };
}

/** Whether a name that is written given names first is this patient's. A middle name may be missing from either. */
export function isNameOf(chart: Listed, name: string): boolean {
  const words = name.split(/\s+/);
  const part = (from: number, to?: number): string => words.slice(from, to).join(' ');
  const firstEnds = words.findIndex((_, at) => letters(part(0, at)) === letters(chart.firstName));
  const lastStarts = words.findIndex(
    (_, at) => at >= firstEnds && letters(part(at)) === letters(chart.lastName),
  );
  return (
    firstEnds > 0 &&
    lastStarts > 0 &&
    isSurelyOnePerson(chart, { ...chart, middleName: part(firstEnds, lastStarts) })
  );
}

export function describePerson(person: PersonName & { birthDate: CalendarDate }): string {
  return `${fullName(person)}, born ${formatDate(person.birthDate)}`;
}
