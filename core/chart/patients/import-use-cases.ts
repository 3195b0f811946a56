import { calls, type UseCase } from '@core/client/use-case';
import type { CalendarDate } from '@core/time/calendar-date';
import type { DateOrder } from '@core/time/written-date';
import { patients, type PatientSummary } from './contract';
import { likenessKeys } from './duplicates';
import { readPatientList, type PatientList } from './read-list';
import { createRoll } from './same-person';

export const importPatients = calls(patients.importPatients);

export type ListedPatient = PatientList['patients'][number] & {
  /** Someone at the practice who may be the same person. */
  similar: PatientSummary | null;
  /** An earlier row of the file that may be the same person. */
  similarRow: PatientList['patients'][number] | null;
};

export interface PatientListPreview extends PatientList {
  patients: ListedPatient[];
  /** How many rows the practice already has, by name and date of birth. */
  known: number;
}

export const previewPatientList: UseCase<
  { bytes: Uint8Array; today: CalendarDate; dateOrder?: DateOrder },
  PatientListPreview
> =
  ({ api, files }) =>
  async ({ bytes, today, dateOrder }) => {
    const list = readPatientList(await files.decodeText(bytes), today, dateOrder);
    const { matches } = await api.call(patients.findDuplicates, {
      body: { people: list.patients },
    });
    const firstWith = new Map<string, ListedPatient['similarRow']>();
    const fresh = list.patients.flatMap((patient, index) => {
      const [similar = null] = matches[index] ?? [];
      if (createRoll(matches[index]).find(patient)) return [];
      const keys = likenessKeys(patient);
      const similarRow = keys.map((key) => firstWith.get(key)).find(Boolean) ?? null;
      for (const key of keys) if (!firstWith.has(key)) firstWith.set(key, patient);
      return [{ ...patient, similar, similarRow }];
    });
    return { ...list, patients: fresh, known: list.patients.length - fresh.length };
  };
