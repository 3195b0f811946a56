import { assertIsText } from '../imports/file-kind';
import { UnreadableFile } from '../imports/unreadable-file';
import { LIMITS } from '../limits';
import type { Gender } from '../people/gender';
import { fieldErrorsOf } from '../rules/field-errors';
import {
  demographics,
  generalInformation,
  type Demographics,
} from '../sections/general-information';
import { readCsv, type Row, type Table } from '../tables/csv';
import type { CalendarDate } from '../time/calendar-date';
import { findDateOrder, readDateParts, toCalendarDate, type DateOrder } from '../time/written-date';
import { personKey } from './duplicates';
import { fieldOf, type ListField } from './list-columns';

export interface PatientList {
  patients: (Demographics & { row: number })[];
  badRows: { row: number; reason: string }[];
  ignoredColumns: string[];
  /** A date that could be read either way. Until an order is given, no row is read. */
  ambiguousDate: string | null;
}

class BadRow extends Error {}

const GENDER_WORDS: [RegExp, Gender | null][] = [
  [/^(f|female|woman)$/i, 'female'],
  [/^(m|male|man)$/i, 'male'],
  [/^(x|nb|non[- ]?binary)$/i, 'non-binary'],
  [/^(prefer not to say|declined|undisclosed)$/i, 'undisclosed'],
  [/^(o|other)$/i, 'other'],
  [/^(u|unk|unknown|)$/i, null],
];

const NOT_GIVEN = /^(n\/a|#n\/a|null|[-–—]+)$/i;
const OLDEST_AGE = 110;

function readGender(text: string): Pick<Demographics, 'gender' | 'genderOther'> {
  const known = GENDER_WORDS.find(([words]) =>
    words.test(text.normalize('NFKC').replace(/\.$/, '')),
  );
  return known ? { gender: known[1], genderOther: null } : { gender: 'other', genderOther: text };
}

function splitName(name: string): { firstName: string; lastName: string } {
  const isLastFirst = name.includes(',');
  const [one = '', other = '', ...more] = name.split(isLastFirst ? ',' : ' ');
  if (name !== '' && (more.length > 0 || other === ''))
    throw new BadRow(`Name: write “${name}” as “Last, First”`);
  return isLastFirst ? { firstName: other, lastName: one } : { firstName: one, lastName: other };
}

function readBirthDate(text: string, order: DateOrder, today: CalendarDate): CalendarDate {
  if (text === '') return '';
  const parts = readDateParts(text, order);
  const year = Number(parts?.year);
  const years = parts?.year.length === 2 ? [1900 + year, 2000 + year] : [year];
  const dates = parts ? years.flatMap((each) => toCalendarDate(each, parts) ?? []) : [];
  const [date, another] =
    years.length === 1
      ? dates
      : dates.filter((each) => each <= today && parseInt(today) - parseInt(each) <= OLDEST_AGE);
  if (another)
    throw new BadRow(
      `Date of birth: “${text}” could be in ${years.join(' or ')}. Write the year in full`,
    );
  if (!date) throw new BadRow(`Date of birth: “${text}” is not a date`);
  return date;
}

function cellOf({ header }: Table, { cells }: Row, field: ListField): string {
  return (
    cells.find(
      (cell, index) =>
        cell !== '' && !NOT_GIVEN.test(cell) && fieldOf(header[index] ?? '') === field,
    ) ?? ''
  );
}

function readRow(table: Table, row: Row, order: DateOrder, today: CalendarDate): Demographics {
  if (row.cells.slice(table.header.length).some(Boolean))
    throw new BadRow('It has more cells than the header, so its columns may have shifted');
  const cell = (field: ListField): string => cellOf(table, row, field);
  const names = { firstName: cell('firstName'), lastName: cell('lastName') };
  const parsed = demographics.safeParse({
    ...(names.firstName || names.lastName ? names : splitName(cell('fullName'))),
    middleName: cell('middleName'),
    birthDate: readBirthDate(cell('birthDate'), order, today),
    ...readGender(cell('gender')),
    email: cell('email'),
    // A spreadsheet that took the number for a number may have given it decimals.
    phone: cell('phone').replace(/^(\d+)[.,]00?$/, '$1'),
  });
  if (parsed.success) return parsed.data;
  const errors = fieldErrorsOf(parsed.error.issues);
  const labelled = generalInformation
    .describe({})
    .flatMap(({ field, label }) => (errors[field] ? [`${label}: ${errors[field]}`] : []));
  throw new BadRow(labelled.join('; '));
}

function findTable(text: string): Table {
  assertIsText(text, 'Save the list as CSV and choose that file.');
  const table = readCsv(
    text,
    (cells) => new Set(cells.flatMap((cell) => fieldOf(cell) ?? [])).size,
  );
  const fields = new Set(table?.header.map(fieldOf));
  const hasNames = fields.has('fullName') || (fields.has('firstName') && fields.has('lastName'));
  if (!table || !hasNames || !fields.has('birthDate')) {
    throw new UnreadableFile(
      'No header row was found. The file needs columns named First name, Last name and Date of birth.',
    );
  }
  if (table.rows.length > LIMITS.bulkRows) {
    throw new UnreadableFile(
      `This file has more than ${LIMITS.bulkRows.toLocaleString('en-US')} rows. Split it, and import each part.`,
    );
  }
  return table;
}

/** Reads another system's patient list. Throws `UnreadableFile` when there is no such list in the text. */
export function readPatientList(
  text: string,
  today: CalendarDate,
  givenOrder?: DateOrder,
): PatientList {
  const table = findTable(text);
  const found = findDateOrder(table.rows.map((row) => cellOf(table, row, 'birthDate')));
  const order = 'order' in found ? found.order : givenOrder;
  const list: PatientList = {
    patients: [],
    badRows: [],
    ignoredColumns: table.header.filter((heading) => heading !== '' && !fieldOf(heading)),
    ambiguousDate: 'ambiguous' in found ? found.ambiguous : null,
  };
  if (!order) return list;

  const firstRows = new Map<string, number>();
  for (const row of table.rows) {
    try {
      const patient = readRow(table, row, order, today);
      const earlier = firstRows.get(personKey(patient));
      if (earlier) throw new BadRow(`The same name and date of birth as row ${earlier}`);
      firstRows.set(personKey(patient), row.number);
      list.patients.push({ ...patient, row: row.number });
    } catch (error) {
      if (!(error instanceof BadRow)) throw error;
      list.badRows.push({ row: row.number, reason: error.message });
    }
  }
  return list;
}
