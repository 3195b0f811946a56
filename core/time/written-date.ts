import { addDays, isCalendarDate, isInFuture, type CalendarDate } from './calendar-date';

export const DATE_ORDERS = { 'month-first': 'Month, then day', 'day-first': 'Day, then month' };

export type DateOrder = keyof typeof DATE_ORDERS;

/** The year may have two digits: which century that means depends on what the date is of. */
export interface DateParts {
  year: string;
  month: number;
  day: number;
}

const MONTHS =
  'january february march april may june july august september october november december'.split(
    ' ',
  );

const TIME = /(?:[t ]|, ?)\d{1,2}:\d{2}.*$/;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /;
const IN_DIGITS = /^(\d{1,2})[-/. ] ?(\d{1,2})[-/. ] ?(\d{4}|\d{2})$/;

const SPELLINGS = [
  /^(?<year>\d{4})[-/. ] ?(?<month>\d{1,2}|[a-z]{3,})[-/. ] ?(?<day>\d{1,2})\.?$/,
  /^(?<year>\d{4})(?<month>\d{2})(?<day>\d{2})$/,
  /^(?<day>\d{1,2})(?:st|nd|rd|th|\.)?[-/ ]?(?<month>[a-z]{3,})\.?,?[-/ ]?(?<year>\d{4}|\d{2})$/,
  /^(?<month>[a-z]{3,})\.?[-/ ](?<day>\d{1,2})(?:st|nd|rd|th)?(?:, ?|[-/ ])(?<year>\d{4}|\d{2})$/,
];

// A date cell that has lost its format shows the days since this one.
const SPREADSHEET_EPOCH = '1899-12-30';

function bare(text: string): string {
  return text.trim().toLowerCase().replace(WEEKDAY, '').replace(TIME, '');
}

function monthNumber(month: string): number {
  return Number(month) || MONTHS.findIndex((name) => name.startsWith(month)) + 1;
}

export function readDateParts(text: string, order: DateOrder): DateParts | null {
  const written = bare(text);
  if (/^\d{5}(\.0+)?$/.test(written))
    return readDateParts(addDays(SPREADSHEET_EPOCH, Number(written)), order);

  const [, first, second, year] = IN_DIGITS.exec(written) ?? [];
  const inDigits =
    order === 'month-first'
      ? { year, month: first, day: second }
      : { year, month: second, day: first };
  const parts = year
    ? inDigits
    : SPELLINGS.map((spelling) => spelling.exec(written)?.groups).find(Boolean);
  return parts?.year && parts.month
    ? { year: parts.year, month: monthNumber(parts.month), day: Number(parts.day) }
    : null;
}

export function toCalendarDate(year: number, { month, day }: DateParts): CalendarDate | null {
  const date = [
    String(year).padStart(4, '0'),
    ...[month, day].map((part) => String(part).padStart(2, '0')),
  ].join('-');
  return isCalendarDate(date) ? date : null;
}

/** A two-digit year is in this century unless that would be in the future. */
export function readDate(text: string, order: DateOrder): CalendarDate | null {
  const parts = readDateParts(text, order);
  if (!parts) return null;
  const year = Number(parts.year);
  if (parts.year.length !== 2) return toCalendarDate(year, parts);
  const recent = toCalendarDate(2000 + year, parts);
  return recent && !isInFuture(recent) ? recent : toCalendarDate(1900 + year, parts);
}

/** What a text can mean: one date, none, or two while the order of day and month is open. */
export function readingsOf(text: string, order: DateOrder | undefined): CalendarDate[] {
  const orders: DateOrder[] = order ? [order] : ['month-first', 'day-first'];
  return [...new Set(orders.flatMap((each) => readDate(text, each) ?? []))];
}

/** Those of these dates that can be read only day first, only month first, and either way. */
export function sortByDateOrder(texts: string[]): Record<DateOrder | 'either', string[]> {
  const found: Record<DateOrder | 'either', string[]> = {
    'day-first': [],
    'month-first': [],
    either: [],
  };
  for (const text of texts) {
    const [first = 99, second = 99] = IN_DIGITS.exec(bare(text))?.slice(1, 3).map(Number) ?? [];
    if (first > 12 && first <= 31 && second <= 12) found['day-first'].push(text);
    else if (second > 12 && second <= 31 && first <= 12) found['month-first'].push(text);
    else if (first <= 12 && second <= 12 && first !== second) found.either.push(text);
  }
  return found;
}

/** The order that a column of dates proves, or else one of its dates that could be read either way. */
export function findDateOrder(texts: string[]): { order: DateOrder } | { ambiguous: string } {
  const {
    'day-first': [dayFirst],
    'month-first': [monthFirst],
    either,
  } = sortByDateOrder(texts);
  if (!dayFirst !== !monthFirst) return { order: dayFirst ? 'day-first' : 'month-first' };
  const open = either[0] ?? dayFirst;
  return open ? { ambiguous: open } : { order: 'month-first' };
}

// Three dates in five show their order, so one alone among this many is likelier a slip.
const MANY_OPEN_DATES = 4;

/** By the clear majority, so that one mistyped date cannot turn all the others round. */
export function findUsualOrder(texts: string[]): ReturnType<typeof findDateOrder> {
  const {
    'day-first': { length: dayFirst },
    'month-first': { length: monthFirst },
    either,
  } = sortByDateOrder(texts);
  if (dayFirst === 1 && either[0] && either.length >= MANY_OPEN_DATES && monthFirst === 0)
    return { ambiguous: either[0] };
  if (
    Math.max(dayFirst, monthFirst) >= 2 * Math.min(dayFirst, monthFirst) &&
    dayFirst !== monthFirst
  )
    return { order: dayFirst > monthFirst ? 'day-first' : 'month-first' };
  return findDateOrder(texts);
}

/** The order that a heading such as "Date (dd/mm/yyyy)" states. */
export function orderInHeadings(headings: string[]): DateOrder | undefined {
  const [, dayFirst, monthFirst] =
    /(dd[-/.]mm[-/.]yy)|(mm[-/.]dd[-/.]yy)/i.exec(headings.join()) ?? [];
  return dayFirst ? 'day-first' : monthFirst ? 'month-first' : undefined;
}
