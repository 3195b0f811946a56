import type { ImportedField } from '@core/care/imported/contract';
import { BadRow, damageTo } from '@core/chart/patients/list-cells';
import { foldForSearch } from '@core/people/name';
import type { CalendarDate } from '@core/time/calendar-date';
import { readDateParts } from '@core/time/written-date';
import { describePerson, type Listed } from '../roster';
import type { Cells } from './cells';
import type { Fields } from './table-kind';

// What the tables have in common whose rows go to a chart that exists.

export type WhoField = 'oldId' | 'patientName' | 'firstName' | 'lastName' | 'birthDate';

export const WHO: Fields<WhoField> = {
  // A bare "ID" is as often the row's own, and would put it in a stranger's chart.
  oldId: {
    label: 'Patient’s id in the old system',
    headings: `(?:patient|client|pt)(?:unique|record)?(?:id|number|no) pid oldid mrn medicalrecord(?:number|no)
      (?:patient|client)mrn chart(?:id|number|no) account(?:number|no)`,
  },
  patientName: {
    label: 'Patient’s name, as a check',
    headings: '(?:patient|client)(?:full)?(?:name)? fullname',
  },
  firstName: { label: 'First name, as a check', headings: '(?:patient|client)?firstname' },
  lastName: { label: 'Last name, as a check', headings: '(?:patient|client)?(?:lastname|surname)' },
  birthDate: {
    label: 'Date of birth, as a check',
    headings: '(?:patient|client)?(?:dob|dateofbirth|birthdate)',
  },
};

export interface Who {
  oldId: string;
  /** Each part that the row gives. */
  names: string[];
  birthDate: string;
}

export interface ChartRow<Entry> {
  who: Who;
  /** The entry in a few words. */
  summary: string;
  /** Null if the row can only be kept as text. */
  entry: Entry | null;
  /** What makes it the same row in another file. */
  identity: unknown;
  fields: ImportedField[];
  remarks: string[];
}

/** A program that took the id for a number may have given it decimals, in one file and not in the next. */
export function idIn(cells: Cells<'oldId'>): string {
  return cells.take('oldId').replace(/^(\d+)\.00?$/, '$1');
}

export function readOldId(cells: Cells<'oldId'>): string {
  const oldId = idIn(cells);
  const damage = oldId.length > 255 ? 'It is too long' : damageTo(oldId);
  if (damage) throw cells.refuse('oldId', `is no id. ${damage}`);
  return oldId;
}

function readWho(cells: Cells<WhoField>): Who {
  const oldId = readOldId(cells);
  if (oldId === '') throw cells.refuse('oldId', '');
  const names = (['patientName', 'firstName', 'lastName'] as const).map((field) =>
    cells.take(field),
  );
  return { oldId, names: names.filter(Boolean), birthDate: cells.take('birthDate') };
}

/** Call it last, since what has not been taken by then is kept as text. */
export function toChartRow<Entry>(
  cells: Cells<WhoField>,
  summary: string,
  entry: Entry,
  identity: unknown = entry,
): ChartRow<Entry> {
  return {
    who: readWho(cells),
    summary,
    entry,
    identity,
    fields: cells.rest(),
    remarks: cells.remarks,
  };
}

/** The whole row as imported text. */
export function asTextOnly(cells: Cells<WhoField>, summary: string, why: string): ChartRow<never> {
  const fields = cells.list((field) => !(field in WHO));
  const remarks = [`${why}, so it is kept only as imported text`];
  return { who: readWho(cells), summary, entry: null, identity: fields, fields, remarks };
}

export function skipped(cells: Cells<'status'>): BadRow {
  return cells.refuse('status', 'is left out, as chosen');
}

function wordsOf(name: string): string[] {
  return foldForSearch(name).match(/[\p{L}\p{M}]+/gu) ?? [];
}

function isBornOn(text: string, birthDate: CalendarDate): boolean {
  const readings = (['month-first', 'day-first'] as const).flatMap(
    (order) => readDateParts(text, order) ?? [],
  );
  const [year = '', month, day] = birthDate.split('-');
  return readings.some(
    (parts) =>
      year.endsWith(parts.year) && parts.month === Number(month) && parts.day === Number(day),
  );
}

/** An id from another numbering would otherwise put a row in a stranger's chart. */
export function assertIsOf(chart: Listed, { oldId, names, birthDate }: Who): void {
  const given = wordsOf(names.join(' '));
  const agreeing = [chart.firstName, chart.lastName].filter((name) =>
    wordsOf(name).some((word) => given.includes(word)),
  );
  // With the date of birth the last name may have changed. The first name must agree, or a twin would pass.
  const isNamed =
    birthDate && given.length > 1
      ? agreeing.includes(chart.firstName)
      : agreeing.length >= Math.min(2, given.length);
  if ((birthDate && !isBornOn(birthDate, chart.birthDate)) || !isNamed)
    throw new BadRow(
      `The id ${oldId} is that of ${describePerson(chart)}, but the row says ${[...names, birthDate].filter(Boolean).join(', ')}`,
    );
}
