import type { ImportedField } from '@core/care/imported/contract';
import { BadRow, isBlank } from '@core/chart/patients/list-cells';
import type { CalendarDate } from '@core/time/calendar-date';
import { readDate, readDateParts, toCalendarDate, type DateOrder } from '@core/time/written-date';
import type { WrittenRow } from './open-table';

/** How a table's columns were understood. */
export interface Columns {
  header: string[];
  /** For each column, a field of its table, or `text` or `omit`. */
  fields: string[];
  orders: Partial<Record<string, DateOrder>>;
}

// How databases write that there is no date.
const NO_DATE = /^(?:0000-00-00|\\N$)/;
const YEARS_AHEAD = 10;

/** Reads a year of two digits as this century's, unless that is far off. */
export function readComingDate(
  text: string,
  order: DateOrder,
  today: CalendarDate,
): CalendarDate | null {
  const parts = readDateParts(text, order);
  const year = 2000 + Number(parts?.year);
  return parts?.year.length === 2 && year <= parseInt(today) + YEARS_AHEAD
    ? toCalendarDate(year, parts)
    : readDate(text, order);
}

function withLineBreaks(written: string): string {
  return written
    .replace(/\r\n?/g, '\n')
    .replace(/[^\P{Cc}\n\t]|\p{Cs}/gu, '')
    .trim()
    .normalize();
}

/** One row. It remembers what could not be saved, so that nothing is dropped. */
export class Cells<Field extends string> {
  readonly remarks: string[] = [];
  readonly columns: Columns;
  readonly row: WrittenRow;
  readonly #taken = new Set<number>();

  constructor(columns: Columns, row: WrittenRow) {
    this.columns = columns;
    this.row = row;
  }

  #at(index: number): string {
    const text = this.row.cells[index] ?? '';
    return isBlank(text, false) || NO_DATE.test(text) ? '' : text;
  }

  #fieldAt(index: number): ImportedField {
    const text = this.row.written[index] ?? '';
    const label = this.columns.header[index] || `Column ${index + 1}`;
    return {
      label,
      text: text.includes('\n') ? withLineBreaks(text) : (this.row.cells[index] ?? ''),
    };
  }

  /** Its text, which is still kept as imported text unless it is taken too. */
  peek(field: Field): string {
    return this.#at(this.columns.fields.indexOf(field));
  }

  take(field: Field): string {
    this.#taken.add(this.columns.fields.indexOf(field));
    return this.peek(field);
  }

  /** Every column of the field, with its line breaks. */
  takeProse(field: Field): ImportedField[] {
    return this.columns.fields.flatMap((each, index) => {
      if (each !== field) return [];
      this.#taken.add(index);
      return this.#at(index) ? this.#fieldAt(index) : [];
    });
  }

  /** What `read` makes of it. If that is nothing, the cell is kept as text, with a remark. */
  takeAs<Value>(field: Field, read: (text: string) => Value | null | undefined): Value | null {
    const text = this.peek(field);
    const value = text === '' ? null : (read(text) ?? null);
    if (value !== null) this.take(field);
    else if (text !== '')
      this.remarks.push(
        `${this.headingOf(field)} (${text.slice(0, 60)}) is not understood, and is kept as imported text`,
      );
    return value;
  }

  takeDate(field: Field): CalendarDate | null {
    return this.takeAs(field, (text) => readDate(text, this.orderOf(field)));
  }

  orderOf(field: Field): DateOrder {
    return this.columns.orders[field] ?? 'month-first';
  }

  headingOf(field: Field): string {
    return this.#fieldAt(this.columns.fields.indexOf(field)).label;
  }

  refuse(field: Field, problem: string): BadRow {
    const text = this.peek(field).slice(0, 60);
    return new BadRow(`${this.headingOf(field)}${text ? `: “${text}” ${problem}` : ' is blank'}`);
  }

  /** The cells that are not blank, not left out by a person, and pass the test. */
  list(isWanted: (field: string, index: number) => boolean): ImportedField[] {
    return this.columns.fields.flatMap((field, index) =>
      field !== 'omit' && this.#at(index) !== '' && isWanted(field, index)
        ? this.#fieldAt(index)
        : [],
    );
  }

  /** What has found no other place. */
  rest(): ImportedField[] {
    return this.list((_, index) => !this.#taken.has(index));
  }
}
