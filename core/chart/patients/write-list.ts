import { writeCsv } from '@core/files/csv';
import { describeGender } from '@core/people/gender';
import { formatPhone } from '@core/people/phone';
import { describeSex } from '@core/people/sex';
import { PATIENT_STATUSES } from './chart';
import type { PatientSummary } from './contract';

const HEADER = [
  'Last name',
  'First name',
  'Middle name',
  'Date of birth',
  'Gender',
  'Email',
  'Phone',
  'Status',
  'Patient ID',
  'Withheld',
  'Sex at birth',
  'Preferred name',
  'Pronouns',
  'Tags',
];

/** Never bare digits, which a spreadsheet would round or show as 4.42E+11. */
export function phoneAsText(phone: string): string {
  if (phone.startsWith('+')) return phone;
  return phone.length === 10 && formatPhone(phone) !== phone
    ? formatPhone(phone)
    : phone.replace(/(?=\d{4}$)/, ' ');
}

/** Names and contact details, and nothing clinical. The import reads it back. */
export function writePatientList(patients: PatientSummary[]): string {
  const rows = patients.map((patient) => {
    const { lastName, firstName, middleName, birthDate, email, phone, status, patientId } = patient;
    const cells = [
      lastName,
      firstName,
      middleName,
      birthDate,
      describeGender(patient),
      email,
      phone && phoneAsText(phone),
      PATIENT_STATUSES[status],
      patientId,
      // In a column of its own, so that the import does not take it for an address.
      patient.withheld.includes('general-information')
        ? 'Email, phone, sex at birth, preferred name and pronouns'
        : null,
      describeSex(patient),
      patient.preferredName,
      patient.pronouns,
      patient.tags.join(', '),
    ];
    return cells.map((cell) => cell ?? '');
  });
  return writeCsv([HEADER, ...rows]);
}
