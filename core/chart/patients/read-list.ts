import type { Row } from '@core/files/csv';
import { demographics, type Demographics } from '@core/people/demographics';
import type { Gender } from '@core/people/gender';
import type { Sex } from '@core/people/sex';
import { generalInformation } from '@core/record/intake/general-information';
import { fieldErrorsOf } from '@core/rules/field-errors';
import type { CalendarDate } from '@core/time/calendar-date';
import {
  readDateParts,
  sortByDateOrder,
  toCalendarDate,
  type DateOrder,
} from '@core/time/written-date';
import { BadRow, isBlank, withoutNickname, type Cell, type Note } from './list-cells';
import type { ListField } from './list-columns';
import { readContact, type ListedContact } from './read-contact';

export type ListedPatient = Demographics & ListedContact;

interface ListTable {
  header: string[];
  /** A `ListField`, for the columns that are read here. */
  fields: string[];
}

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

function readSex(cell: Cell | undefined, note: Note): Sex | null {
  if (!cell) return null;
  const { text } = cell;
  const known = SEX_WORDS.find(([words]) => words.test(text));
  if (!known)
    note(`The sex at birth (${text}) is not understood, and is kept as imported text`, cell);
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
    return fields[index] === field && !isBlank(text, isContact) ? { index, heading, text } : [];
  });
}

/** One row of another system's patient list. Throws `BadRow` if it makes no chart. */
export function readPatientRow(
  table: ListTable,
  row: Row,
  { order, today }: { order: DateOrder; today: CalendarDate },
  note: Note,
): ListedPatient {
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
    for (const other of others.filter(({ text }) => text !== first?.text))
      note(
        `${other.heading} (${other.text}) is kept as imported text, since a chart holds only ${first?.heading}`,
        other,
      );
    return first;
  }
  const cell = (field: ListField): string => cellOf(field)?.text ?? '';
  const name = (field: ListField): string => withoutNickname(cellOf(field), note);
  const names = { firstName: name('firstName'), lastName: name('lastName') };
  const contact = readContact(cellOf, note);
  const parsed = demographics.safeParse({
    ...contact,
    ...(names.firstName || names.lastName ? names : splitName(name('fullName'))),
    middleName: name('middleName'),
    birthDate: readBirthDate(cell('birthDate'), order, today),
    ...readGender(cell('gender')),
    sex: readSex(cellOf('sex'), note),
  });
  if (parsed.success) return { ...contact, ...parsed.data };
  const errors = fieldErrorsOf(parsed.error.issues);
  const labelled = generalInformation
    .describe({})
    .flatMap(({ field, label }) => (errors[field] ? [`${label}: ${errors[field]}`] : []));
  throw new BadRow(labelled.join('; '));
}
