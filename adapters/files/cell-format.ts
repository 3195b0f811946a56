import { addDays } from '@core/time/calendar-date';

/** The built-in number formats that change what a cell means or shows (ECMA-376 Part 1, 18.8.30). */
export const BUILT_IN_FORMATS: Record<string, string> = {
  2: '0.00',
  4: '0.00',
  9: '0%',
  10: '0.00%',
  14: 'ymd',
  15: 'ymd',
  16: 'md',
  17: 'ym',
  18: 'h:mm',
  19: 'h:mm',
  20: 'h:mm',
  21: 'h:mm',
  22: 'ymd h:mm',
  46: 'h:mm',
};

const LAST_SERIAL_DAY = 2_958_465;
const DAY_SECONDS = 86_400;

/** Past fifteen digits a double holds only the noise of binary arithmetic. */
function withDecimals(number: number, format: string): string {
  const plain = String(Number(number.toPrecision(15)));
  const wanted = /\.(0+)/.exec(format)?.[1]?.length ?? 0;
  // Zeros are added as the format shows them, but a stored digit is never rounded away.
  return plain.includes('e') || (plain.split('.')[1]?.length ?? 0) >= wanted
    ? plain
    : number.toFixed(Math.min(wanted, 15));
}

function withoutLiterals(formatCode: string): string {
  return formatCode.replace(/"[^"]*"|\\.|\[(?!h\])[^\]]*\]|general/gi, '');
}

/** A cell that holds a time of day or a duration, with its date if it has one. Null for any other. */
export function showTime(number: number, formatCode: string, epoch: string): string | null {
  const format = withoutLiterals(formatCode);
  const hasTime = /h/i.test(format) || (/[dy]/i.test(format) && !Number.isInteger(number));
  if (!hasTime || !(number >= 0 && number <= LAST_SERIAL_DAY)) return null;
  const seconds = Math.round(number * DAY_SECONDS);
  const time = new Date(seconds * 1000).toISOString().slice(-13, -5);
  return seconds < DAY_SECONDS
    ? time
    : `${addDays(epoch, Math.floor(seconds / DAY_SECONDS))} ${time}`;
}

/** A stored number as its cell shows it: 0.054 may be 5.4%, and 45365 a date. */
export function showNumber(number: number, formatCode: string, epoch: string): string {
  const format = withoutLiterals(formatCode);
  if (/[dy]/i.test(format) && number >= 0 && number <= LAST_SERIAL_DAY)
    return addDays(epoch, Math.floor(number + 1e-7));
  if (/h/i.test(format)) {
    // What becomes of a titre typed as 1:40.
    const minutes = Math.round(number * 24 * 60);
    return `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, '0')} (stored as a time)`;
  }
  return format.includes('%')
    ? `${withDecimals(number * 100, format)}%`
    : withDecimals(number, format);
}
