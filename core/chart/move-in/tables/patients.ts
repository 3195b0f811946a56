import type { ImportedField } from '@core/care/imported/contract';
import { letters, likenessKeys } from '@core/chart/patients/duplicates';
import { BadRow } from '@core/chart/patients/list-cells';
import { fieldsOf, LIST_LABELS, type ListField } from '@core/chart/patients/list-columns';
import { readPatientRow, type ListedPatient } from '@core/chart/patients/read-list';
import { createRoll } from '@core/chart/patients/same-person';
import { fullName, type PersonName } from '@core/people/name';
import type { CalendarDate } from '@core/time/calendar-date';
import { readOldId } from './chart-row';
import { oneRowEach } from './one-row-each';
import { byHeadings, type TableKind } from './table-kind';

type Field = ListField | 'oldId';

export interface PatientRow {
  person: ListedPatient;
  oldId: string | null;
  /** What a new chart has no place for. */
  fields: ImportedField[];
  /** All but the name and the date of birth, for a chart that exists and is not changed. */
  details: ImportedField[];
  remarks: string[];
}

type Seen = PersonName & { birthDate: CalendarDate; row: number; oldId: string | null };

const NAMES: Field[] = ['firstName', 'middleName', 'lastName', 'fullName'];
const IDENTIFYING: string[] = ['oldId', ...NAMES, 'birthDate'];

const ID = byHeadings({
  oldId: {
    label: 'Id in the old system',
    headings: `(?:patient|client|pt)(?:unique|record)?(?:id|number|no) pid oldid (?:unique|record)?id mrn
      medicalrecord(?:number|no) (?:patient|client)mrn chart(?:id|number|no) account(?:number|no) externalid`,
  },
});

/** Tells of each row whether an earlier one is, or may be, the same person. */
function createMemory(): (person: ListedPatient, oldId: string | null, row: number) => string[] {
  const [roll, firstWith] = [createRoll<Seen>(), new Map<string, Seen>()];
  return (person, oldId, row) => {
    const same = roll.find(person);
    if (same && !oldId) throw new BadRow(`The same name and date of birth as row ${same.row}`);
    const { firstName, middleName, lastName, birthDate } = person;
    const seen = { firstName, middleName, lastName, birthDate, row, oldId };
    const keys = likenessKeys(person);
    const alike = same ?? keys.map((key) => firstWith.get(key)).find(Boolean);
    roll.add(seen);
    for (const key of keys) if (!firstWith.has(key)) firstWith.set(key, seen);
    return alike ? [`May be ${fullName(alike)} of row ${alike.row}`] : [];
  };
}

export function patientsTable(today: CalendarDate): TableKind<Field, PatientRow> {
  // A family's account number, say, would bring all their records to one of them.
  const ids = oneRowEach<Field>(
    (cells) =>
      [...NAMES.map((field) => letters(cells.peek(field))), cells.peek('birthDate')].join(),
    'That is someone else, so give each an id of their own',
  );
  return {
    labels: { ...ID.labels, ...LIST_LABELS },
    fieldsOf(header) {
      const [ids, fields] = [ID.fieldsOf(header), fieldsOf(header)];
      return header.map((_, at) => ids[at] ?? fields[at]);
    },
    needs: [['firstName', 'fullName'], ['lastName', 'fullName'], ['birthDate']],
    dates: ['birthDate'],
    worded: [],
    survey: ids.note,
    reader() {
      const remember = createMemory();
      return (cells) => {
        ids.check(cells);
        const { columns, row, remarks } = cells;
        const unsaved = new Set<number>();
        const person = readPatientRow(
          columns,
          row,
          { order: cells.orderOf('birthDate'), today },
          (remark, { index }) => {
            remarks.push(remark);
            unsaved.add(index);
          },
        );
        const oldId = readOldId(cells) || null;
        const isSpare = (field: string, index: number): boolean =>
          field === 'text' ||
          unsaved.has(index) ||
          (field === 'oldId' && index !== columns.fields.indexOf('oldId'));
        return {
          person,
          oldId,
          fields: cells.list(isSpare),
          details: cells.list(
            (field, index) => !IDENTIFYING.includes(field) || isSpare(field, index),
          ),
          remarks: [...remember(person, oldId, row.number), ...remarks],
        };
      };
    },
  };
}
