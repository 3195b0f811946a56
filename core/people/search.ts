import { withoutPhonePunctuation } from '../rules/person';
import { isCalendarDate, type CalendarDate } from '../time/calendar-date';
import { foldForSearch, fullName, type PersonName } from './name';

/** What a search looks through. It is stored, so a change here needs a migration. */
export function searchTextOf(
  person: PersonName & {
    email: string | null;
    phone: string | null;
    preferredName?: string | null;
  },
): string {
  const { email, phone, preferredName } = person;
  return foldForSearch([fullName(person), email, phone, preferredName].filter(Boolean).join(' '));
}

export interface PatientSearch {
  /** Each must be found, in any order. */
  words: string[];
  birthDate: CalendarDate | null;
  /** A year of two digits may be in either century. */
  orBirthDate?: CalendarDate;
}

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const MONTH = `(?<month>${MONTHS.join('|')})[a-z]*\\.?`;

const DATE_SPELLINGS = [
  /\b(?<year>\d{4})[-/](?<month>\d{1,2})[-/](?<day>\d{1,2})\b/,
  /\b(?<month>\d{1,2})[-/.](?<day>\d{1,2})[-/.](?<year>\d{4})\b/,
  /(?<![\d-])(?<month>\d{1,2})([-/.])(?<day>\d{1,2})\2(?<year>\d\d)(?![\d.-])/,
  /(?<!\S)(?<month>\d\d)(?<day>\d\d)(?<year>(?:19|20)\d\d)(?!\S)/,
  /(?<!\S)(?<year>(?:19|20)\d\d)(?<month>\d\d)(?<day>\d\d)(?!\S)/,
  new RegExp(`\\b${MONTH} (?<day>\\d{1,2}),? (?<year>\\d{4})\\b`),
  new RegExp(`\\b(?<day>\\d{1,2}) ${MONTH},? (?<year>\\d{4})\\b`),
];

function takeDate(text: string): [rest: string, ...dates: CalendarDate[]] {
  for (const spelling of DATE_SPELLINGS) {
    const { year = '', month = '', day = '' } = spelling.exec(text)?.groups ?? {};
    const monthNumber = String(MONTHS.indexOf(month) + 1 || month);
    const dates = (year.length === 2 ? [`19${year}`, `20${year}`] : [year])
      .map((each) => `${each}-${monthNumber.padStart(2, '0')}-${day.padStart(2, '0')}`)
      .filter((date) => isCalendarDate(date));
    if (dates.length > 0) return [text.replace(spelling, ' '), ...dates];
  }
  return [text];
}

// Most numbers are stored without their country code.
const COUNTRY_CODE = /(?<!\S)1[ .-]?(?=\(?\d{3}\)?[ .-]?\d{3}[ .-]?\d{4}(?!\d))/;

export function parseSearch(typed: string): PatientSearch {
  const [rest, birthDate = null, orBirthDate] = takeDate(foldForSearch(typed).replace(/\s+/g, ' '));
  const words = rest
    .replace(COUNTRY_CODE, '')
    .split(/[ ,]+/)
    .map((word) => (/^[\d()+.-]+$/.test(word) ? withoutPhonePunctuation(word) : word))
    .map((word) => word.replace(/^\+1(?=\d*$)/, ''))
    .filter(Boolean);
  return { words, birthDate, ...(orBirthDate && { orBirthDate }) };
}
