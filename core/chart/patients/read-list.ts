import { readCsv, type Row, type Table } from '@core/files/csv';
import { assertIsText } from '@core/files/file-kind';
import { UnreadableFile } from '@core/files/unreadable-file';
import { LIMITS } from '@core/limits';
import { demographics, type Demographics } from '@core/people/demographics';
import type { Gender } from '@core/people/gender';
import type { Sex } from '@core/people/sex';
import { generalInformation } from '@core/record/intake/general-information';
import { fieldErrorsOf } from '@core/rules/field-errors';
import type { CalendarDate } from '@core/time/calendar-date';
import {
  findUsualOrder,
  readDateParts,
  sortByDateOrder,
  toCalendarDate,
  type DateOrder,
} from '@core/time/written-date';
import { isBlank, withoutExtension, withoutNickname, type Cell } from './list-cells';
import { fieldsOf, type ListField } from './list-columns';
import { readContact, type ListedContact } from './read-contact';
import { createRoll } from './same-person';

export interface PatientList {
  patients: (Demographics & ListedContact & { row: number })[];
  badRows: { row: number; reason: string }[];
  /** What is left out of a row that is saved. */
  remarks: { row: number; reason: string }[];
  ignoredColumns: string[];
  /** A date that could be read either way. Until an order is given, no row is read. */
  ambiguousDate: string | null;
}

type ListTable = Table & { fields: (ListField | undefined)[] };

class BadRow extends Error {}

const GENDER_WORDS: [RegExp, Gender | null][] = [
  [/^(f|female|woman)$/i, 'female'],
  [/^(m|male|man)$/i, 'male'],
  [/^(x|nb|non[- ]?binary)$/i, 'non-binary'],
  [/^(prefer not to say|declined|undisclosed)$/i, 'undisclosed'],
  [/^(o|other)$/i, 'other'],
  [/^(u|unk|unknown|)$/i, null],
];

const SEX_WORDS: [RegExp, Sex | null][] = [
  [/^(f|female|afab)$/i, 'female'],
  [/^(m|male|amab)$/i, 'male'],
  [/^intersex$/i, 'intersex'],
  [/^(prefer not to say|declined|undisclosed)$/i, 'undisclosed'],
  [/^(u|unk|unknown|)$/i, null],
];

/** In any other column, a word such as “None” means that nothing was given. */
const WORDS_AS_TYPED: ListField[] = [
  'firstName',
  'middleName',
  'lastName',
  'fullName',
  'preferredName',
  'birthDate',
  'gender',
  'sex',
  'country',
  'tags',
];

const OLDEST_AGE = 110;

function readGender(text: string): Pick<Demographics, 'gender' | 'genderOther'> {
  const known = GENDER_WORDS.find(([words]) =>
    words.test(text.normalize('NFKC').replace(/\.$/, '')),
  );
  return known ? { gender: known[1], genderOther: null } : { gender: 'other', genderOther: text };
}

function readSex(text: string, note: (remark: string) => void): Sex | null {
  const known = SEX_WORDS.find(([words]) => words.test(text));
  if (!known) note(`The sex at birth (${text}) is not understood, and is not saved`);
  return known?.[1] ?? null;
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
  const others = order === 'day-first' ? 'month-first' : 'day-first';
  if (!date && sortByDateOrder([text])[others].length > 0)
    throw new BadRow(
      `Date of birth: “${text}” is not a date with the ${order.replace('-', ' ')}, as the others have it`,
    );
  if (!date) throw new BadRow(`Date of birth: “${text}” is not a date`);
  return date;
}

function cellsOf({ header, fields }: ListTable, { cells }: Row, field: ListField): Cell[] {
  const isContact = !WORDS_AS_TYPED.includes(field);
  return header.flatMap((heading, index) => {
    const text = cells[index] ?? '';
    return fields[index] === field && !isBlank(text, isContact) ? { heading, text } : [];
  });
}

function readRow(
  table: ListTable,
  row: Row,
  { order, today }: { order: DateOrder; today: CalendarDate },
  note: (remark: string) => void,
): Demographics & ListedContact {
  if (row.cells.slice(table.header.length).some(Boolean))
    throw new BadRow('It has more cells than the header, so its columns may have shifted');
  // Of a mobile and a home phone, the later column is the second phone.
  const [phone, ...spare] = cellsOf(table, row, 'phone');
  const digits = (each?: Cell): string | undefined => each?.text.replace(/\D/g, '');
  const phones: Partial<Record<ListField, Cell[]>> = {
    phone: phone ? [phone] : [],
    secondPhone: [...spare, ...cellsOf(table, row, 'secondPhone')].filter(
      (each) => digits(each) !== digits(phone),
    ),
  };
  function cellOf(field: ListField): Cell | undefined {
    const [first, ...others] = phones[field] ?? cellsOf(table, row, field);
    for (const { heading, text } of others.filter((other) => other.text !== first?.text))
      note(`${heading} (${text}) is not saved, since a chart holds only ${first?.heading}`);
    return first;
  }
  const cell = (field: ListField): string => cellOf(field)?.text ?? '';
  const name = (field: ListField): string => withoutNickname(cell(field), note);
  const names = { firstName: name('firstName'), lastName: name('lastName') };
  const contact = readContact(cellOf, note);
  const parsed = demographics.safeParse({
    ...contact,
    ...(names.firstName || names.lastName ? names : splitName(name('fullName'))),
    middleName: name('middleName'),
    birthDate: readBirthDate(cell('birthDate'), order, today),
    ...readGender(cell('gender')),
    sex: readSex(cell('sex'), note),
    email: cell('email'),
    phone: withoutExtension(cell('phone'), note),
  });
  if (parsed.success) return { ...contact, ...parsed.data };
  const errors = fieldErrorsOf(parsed.error.issues);
  const labelled = generalInformation
    .describe({})
    .flatMap(({ field, label }) => (errors[field] ? [`${label}: ${errors[field]}`] : []));
  throw new BadRow(labelled.join('; '));
}

function findTable(text: string): ListTable {
  assertIsText(text, 'Save the list as CSV and choose that file.');
  const table = readCsv(text, (cells) => new Set(fieldsOf(cells).filter(Boolean)).size);
  const fields = fieldsOf(table?.header ?? []);
  const hasNames =
    fields.includes('fullName') || (fields.includes('firstName') && fields.includes('lastName'));
  if (!table || !hasNames || !fields.includes('birthDate')) {
    throw new UnreadableFile(
      'No header row was found. The file needs columns named First name, Last name and Date of birth.',
    );
  }
  if (table.rows.length > LIMITS.bulkRows) {
    throw new UnreadableFile(
      `This file has more than ${LIMITS.bulkRows.toLocaleString('en-US')} rows. Split it, and import each part.`,
    );
  }
  return { ...table, fields };
}

/** Reads another system's patient list. Throws `UnreadableFile` when there is no such list in the text. */
export function readPatientList(
  text: string,
  today: CalendarDate,
  givenOrder?: DateOrder,
): PatientList {
  const table = findTable(text);
  const found = findUsualOrder(
    table.rows.map((row) => cellsOf(table, row, 'birthDate')[0]?.text ?? ''),
  );
  const order = 'order' in found ? found.order : givenOrder;
  const list: PatientList = {
    patients: [],
    badRows: [],
    remarks: [],
    ignoredColumns: table.header.filter((heading, at) => heading !== '' && !table.fields[at]),
    ambiguousDate: 'ambiguous' in found ? found.ambiguous : null,
  };
  if (!order) return list;

  const firstRows = createRoll<PatientList['patients'][number]>();
  for (const row of table.rows) {
    try {
      const remarks: string[] = [];
      const patient = readRow(table, row, { order, today }, (remark) => remarks.push(remark));
      const earlier = firstRows.find(patient)?.row;
      if (earlier) throw new BadRow(`The same name and date of birth as row ${earlier}`);
      firstRows.add({ ...patient, row: row.number });
      list.patients.push({ ...patient, row: row.number });
      list.remarks.push(...remarks.map((reason) => ({ row: row.number, reason })));
    } catch (error) {
      if (!(error instanceof BadRow)) throw error;
      list.badRows.push({ row: row.number, reason: error.message });
    }
  }
  return list;
}
