import { and, inArray, notInArray, or } from 'drizzle-orm';
import type { PatientSummary } from '@core/chart/patients/contract';
import { likenessKeys, personKey, type Identifiers } from '@core/chart/patients/duplicates';
import { foldForSearch } from '@core/people/name';
import type { Database } from '@server/db/database';
import { patients } from '@server/db/schema/patients';
import { atPractice } from './patient-filter';
import { selectSummaries } from './query-patients';

const MOST_MATCHES = 3;

/** For each person, those of the practice's patients who may be them, the surest first. Archived ones count. */
export async function findDuplicates(
  db: Database,
  practiceId: string,
  people: Identifiers[],
  now: Date,
  exceptIds: string[] = [],
): Promise<PatientSummary[][]> {
  const sharesDateOrName = or(
    inArray(
      patients.birthDate,
      people.map(({ birthDate }) => birthDate),
    ),
    inArray(
      patients.lastNameKey,
      people.map(({ lastName }) => foldForSearch(lastName)),
    ),
  );
  const alike = new Map<string, PatientSummary[]>();
  for (const candidate of await selectSummaries(
    db,
    and(atPractice(practiceId), sharesDateOrName, notInArray(patients.id, exceptIds)),
    now,
  )) {
    for (const key of [personKey(candidate), ...likenessKeys(candidate)]) {
      const sharing = alike.get(key) ?? [];
      if (sharing.length < MOST_MATCHES) alike.set(key, [...sharing, candidate]);
    }
  }
  return people.map((person) => {
    const matches = [personKey(person), ...likenessKeys(person)].flatMap(
      (key) => alike.get(key) ?? [],
    );
    return [...new Set(matches)].slice(0, MOST_MATCHES);
  });
}
