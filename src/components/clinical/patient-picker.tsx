import { useState, type ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { PATIENT_STATUSES } from '@core/chart/patients/chart';
import type { PatientSummary } from '@core/chart/patients/contract';
import { getPatientDetail, queryPatients } from '@core/chart/patients/use-cases';
import { fullName, type PersonName } from '@core/people/name';
import { formatDate } from '@core/time/format';
import { Option } from '@/components/form/choice-fields';
import { GroupFrame } from '@/components/form/field-frame';
import { useField, type FieldProps } from '@/components/form/use-field';
import { SearchBox } from '@/components/ui/filters';
import { errorMessage } from '@/hooks/error-message';
import { useRead } from '@/hooks/use-cases';

const SHOWN = 4;

type Pickable = PersonName &
  Pick<PatientSummary, 'patientId' | 'birthDate'> &
  Partial<Pick<PatientSummary, 'status'>> & { oldIds?: string[] };

function isClosed({ status }: Pickable): boolean {
  return status === 'deleted' || status === 'ended';
}

interface PatientPickerProps<Values extends FieldValues> extends Pick<
  FieldProps<Values>,
  'control' | 'name'
> {
  preset?: Pickable;
  isOptional?: boolean;
  label?: string;
  /** Offered until something is searched for. */
  suggested?: Pickable[];
  /** The id of a patient who is not offered. */
  except?: string;
}

/** Its value is a patient's id, or empty. */
export function PatientPicker<Values extends FieldValues>({
  control,
  name,
  preset,
  isOptional,
  label = isOptional ? 'Patient, if any' : 'Patient',
  suggested = [],
  except,
}: PatientPickerProps<Values>): ReactNode {
  const field = useField({ control, name, label });
  const [search, setSearch] = useState('');
  const [picked, setPicked] = useState(preset);
  const chosenId = typeof field.value === 'string' ? field.value : '';
  // A form that was kept through a login knows its patient by id alone.
  const isUnnamed = chosenId !== '' && chosenId !== picked?.patientId;
  const named = useRead(getPatientDetail, { patientId: chosenId }, { enabled: isUnnamed });
  const chosen = isUnnamed ? named.data : picked;
  const { data, error } = useRead(
    queryPatients,
    { body: { search, pageSize: SHOWN } },
    { enabled: search !== '', keepPrevious: true },
  );
  const found = (search ? (data?.data ?? []) : suggested).filter(
    ({ patientId }) => patientId !== except,
  );
  // Whoever is chosen stays in sight, whatever is searched for next.
  const isAmongFound = found.some(({ patientId }) => patientId === chosen?.patientId);
  const listed: Pickable[] = chosen && !isAmongFound ? [chosen, ...found] : found;
  return (
    <GroupFrame field={field}>
      <div className="flex">
        <SearchBox label="Name, phone or birth date" onSearch={setSearch} />
      </div>
      {listed.map((patient) => (
        <Option
          key={patient.patientId}
          type="radio"
          name={field.id}
          checked={field.value === patient.patientId}
          disabled={isClosed(patient)}
          onChange={() => {
            setPicked(patient);
            field.onChange(patient.patientId);
          }}
          label={
            <>
              <span className="font-medium">{fullName(patient)}</span>{' '}
              <span className="text-muted">
                ·{' '}
                {patient.status && isClosed(patient)
                  ? PATIENT_STATUSES[patient.status]
                  : `Born ${formatDate(patient.birthDate)}`}
                {patient.oldIds?.map((oldId) => ` · Id ${oldId}`)}
              </span>
            </>
          }
        />
      ))}
      {isOptional && chosen && (
        <Option
          type="radio"
          name={field.id}
          label="No patient"
          checked={chosenId === ''}
          onChange={() => field.onChange('')}
        />
      )}
      <output className="text-muted empty:hidden">
        {error && errorMessage(error)}
        {search &&
          data &&
          found.length === 0 &&
          'Nobody matches. Check the spelling, or add them under Patients.'}
        {search &&
          data?.hasMore &&
          `The first ${SHOWN} of ${data.total}. Keep typing to narrow it down.`}
      </output>
    </GroupFrame>
  );
}
