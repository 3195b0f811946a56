import { foldForSearch, fullName, type PersonName } from '../people/name';
import { withoutPhonePunctuation } from '../rules/person';
import { isCalendarDate, type CalendarDate } from '../time/calendar-date';

/** What a search looks through. It is stored, so a change here needs a migration. */
export function searchTextOf(
  person: PersonName & { email: string | null; phone: string | null },
): string {
  return foldForSearch([fullName(person), person.email, person.phone].filter(Boolean).join(' '));
}

export interface PatientSearch {
  /** Each must be found, in any order. */
  words: string[];
  birthDate: CalendarDate | null;
}

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const MONTH = `(?<month>${MONTHS.join('|')})[a-z]*\\.?`;

const DATE_SPELLINGS = [
  /\b(?<year>\d{4})[-/](?<month>\d{1,2})[-/](?<day>\d{1,2})\b/,
  /\b(?<month>\d{1,2})[-/.](?<day>\d{1,2})[-/.](?<year>\d{4})\b/,
  new RegExp(`\\b${MONTH} (?<day>\\d{1,2}),? (?<year>\\d{4})\\b`),
  new RegExp(`\\b(?<day>\\d{1,2}) ${MONTH},? (?<year>\\d{4})\\b`),
];

function takeDate(text: string): [rest: string, date: CalendarDate | null] {
  for (const spelling of DATE_SPELLINGS) {
    const { year = '', month = '', day = '' } = spelling.exec(text)?.groups ?? {};
    const monthNumber = String(MONTHS.indexOf(month) + 1 || month);
    const date = `${year}-${monthNumber.padStart(2, '0')}-${day.padStart(2, '0')}`;
    if (isCalendarDate(date)) return [text.replace(spelling, ' '), date];
  }
  return [text, null];
}

export function parseSearch(typed: string): PatientSearch {
  const [rest, birthDate] = takeDate(foldForSearch(typed).replace(/\s+/g, ' '));
  const words = rest
    .split(/[ ,]+/)
    .map((word) => (/^[\d()+.-]+$/.test(word) ? withoutPhonePunctuation(word) : word))
    // Most numbers are stored without their country code.
    .map((word) => word.replace(/^\+1(?=\d*$)/, ''))
    .filter(Boolean);
  return { words, birthDate };
}
