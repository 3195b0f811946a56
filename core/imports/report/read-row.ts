import { skip } from '../assemble';
import { reasonForNoValue } from '../no-value';
import type { Skip } from '../preview';
import { isDate, isNumber, isRange, looksLikeUnit } from './cell-kinds';
import {
  dateInHeading,
  isComparatorColumn,
  isOutOfRangeColumn,
  isPanelColumn,
  type ColumnRole,
} from './columns';
import type { Entry, Header } from './entry';
import { fluidNamedIn } from './fluids';
import { splitHeading } from './tests-across';

export const OUT_OF_LINE = 'it does not line up with the header';

/** A cell that holds another column's kind of thing means that the row has shifted. */
function hasShifted(
  { value = '', unit = '', range = '', flag = '' }: Entry,
  isShort: boolean,
): boolean {
  if (isDate(value) || isDate(unit) || isDate(flag)) return true;
  if (value.length > 1 && looksLikeUnit(value) && !/\d/.test(value) && !reasonForNoValue(value))
    return true;
  if ((isNumber(unit) && unit !== '1') || isRange(unit) || isRange(flag)) return true;
  if (isNumber(flag) && !/^-?[01]$/.test(flag)) return true;
  if (range.length > 1 && looksLikeUnit(range) && !/^\d|^n\/a$/i.test(range)) return true;
  return isShort && /\d\s?[-–]\s?\d/.test(value);
}

function withUnitInName(entry: Entry, named: string): Entry {
  return entry.unit ? { ...entry, name: named } : { ...entry, ...splitHeading(named) };
}

/**
 * Where results run across the top, a column that repeats belongs to the result on its left. A single
 * unit or range holds for them all, and a single flag cannot.
 */
function detailsOf(index: number, cells: string[], roles: ColumnRole[]): Partial<Entry> {
  const next = roles.indexOf(roles[index] ?? 'ignored', index + 1);
  const countOf = (role: ColumnRole | undefined): number =>
    roles.filter((each) => each === role).length;
  const details: Partial<Entry> = countOf(roles[index]) > 1 ? { flag: undefined } : {};
  for (const role of ['unit', 'range', 'low', 'high', 'flag'] as const) {
    if (countOf(role) < 2) continue;
    const own = roles.indexOf(role, index);
    details[role] = (next === -1 || own < next ? cells[own] : '') || undefined;
  }
  return details;
}

/** Databases keep the `<` of `<0.5` in a column of its own. */
function withComparators(cells: string[], { roles, headings }: Header): string[] {
  const isSign = (index: number): boolean =>
    roles[index] === 'ignored' && /^(?:[<>]=?|[≤≥])$/.test(cells[index] ?? '');
  const named = headings.findIndex(isComparatorColumn);
  return cells.map((cell, index) => {
    const role = roles[index] ?? '';
    if (!['value', 'onDate', 'ofTest'].includes(role) || !/^[-−.,]?\d/.test(cell)) return cell;
    const sign = [index - 1, role === 'value' ? named : -1].find(isSign);
    return sign === undefined ? cell : `${cells[sign]}${cell}`;
  });
}

/** The results in one row: one, or several where dates or tests run across the top. */
export function readRow(where: string, written: string[], header: Header): (Entry | Skip)[] {
  const { roles, headings } = header;
  // An apostrophe keeps a spreadsheet from taking 3-5 for a date, and can stay in what it saves.
  const cells = withComparators(
    written.map((cell) => cell.replace(/^'(?=[\d<>+\-.])/, '')),
    header,
  );
  if (cells.slice(roles.length).some(Boolean)) return [skip(where, OUT_OF_LINE)];
  const row: Entry = { where };
  roles.forEach((role, index) => {
    const cell = cells[index] ?? '';
    if (cell === '' || (role !== 'patientName' && row[role])) return;
    row[role] = [row[role], cell].filter(Boolean).join(' ');
    if (role === 'value' && isOutOfRangeColumn(headings[index] ?? '')) row.flag ??= 'abnormal';
  });
  const panel = cells.filter(
    (_, index) => roles[index] === 'ignored' && isPanelColumn(headings[index] ?? ''),
  );
  const fluid = fluidNamedIn(panel.join(' '));
  if (fluid && !/blood|serum|plasma/i.test(row.name ?? '')) row.specimen ??= fluid;
  const valueHeading = headings[roles.indexOf('value')] ?? '';
  const unitInHeading = withUnitInName({ where }, valueHeading).unit;
  const isShort = cells.length < roles.length;

  const across = roles.flatMap((role, index): Entry[] => {
    const [value = '', heading = ''] = [cells[index], headings[index]];
    if (value === '') return [];
    const own = { ...row, value, ...detailsOf(index, cells, roles) };
    if (role === 'onDate')
      return [withUnitInName({ ...own, date: dateInHeading(heading) ?? heading }, row.name ?? '')];
    return role === 'ofTest' ? [withUnitInName(own, heading)] : [];
  });
  const entries =
    across.length > 0 && !row.value
      ? across
      : [withUnitInName({ unit: unitInHeading, ...row }, row.name ?? ''), ...across];
  return entries.some((entry) => hasShifted(entry, isShort)) ? [skip(where, OUT_OF_LINE)] : entries;
}
