import { PATIENT_STATUSES } from '@core/chart/patients/chart';
import { queryPatients } from '@core/chart/patients/use-cases';
import { fullName } from '@core/people/name';
import { formatDate } from '@core/time/format';
import type { NamedPatient } from '@/components/slices/slice';
import { useDebounced } from '@/hooks/debounced';
import { useRight } from '@/hooks/session';
import { useRead } from '@/hooks/use-cases';

const MOST_PATIENTS = 8;

interface FoundPatients {
  patients: (NamedPatient & { detail: string })[];
  /** Until this is false, patients who match may still be on their way. */
  isSearching: boolean;
  more: number;
  error: Error | null;
}

export function useFoundPatients(typed: string): FoundPatients {
  const search = useDebounced(typed.trim());
  const isWanted = useRight('view-patients') && typed.trim() !== '';
  const query = useRead(
    queryPatients,
    { body: { search, pageSize: MOST_PATIENTS } },
    { enabled: isWanted && search !== '' },
  );
  // Those found for earlier letters are never offered: Enter would open the wrong chart.
  const found = isWanted && search === typed.trim() ? query.data : undefined;
  const listed = found?.data ?? [];
  const hasDouble = (one: (typeof listed)[number]): boolean =>
    listed.some(
      (other) =>
        other !== one && other.birthDate === one.birthDate && fullName(other) === fullName(one),
    );
  const patients = listed.map((patient) => ({
    id: patient.patientId,
    name: fullName(patient),
    detail: [
      `Born ${formatDate(patient.birthDate)}`,
      hasDouble(patient) && (patient.email ?? 'No email'),
      patient.status === 'archived' && PATIENT_STATUSES.archived,
    ]
      .filter(Boolean)
      .join(' · '),
  }));
  return {
    patients,
    isSearching: isWanted && !found && !query.error,
    more: (found?.total ?? 0) - patients.length,
    error: isWanted ? query.error : null,
  };
}
