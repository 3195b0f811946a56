import { codesOf } from '@core/rules/choice';
import { DAY_PARTS } from '@core/record/doses/day-parts';
import { GROUPS, type Line, type Schedule } from './contract';

/** One dose across a week. A dose that changes has a row for before and one for after. */
export interface WeekRow extends Line {
  /** For each day, whether it falls then. */
  on: boolean[];
}

export function isCounted({ group }: Pick<Line, 'group'>): boolean {
  return group in DAY_PARTS || group === 'untimed';
}

export function toWeekRows(days: Schedule['days']): WeekRow[] {
  const rows = new Map<string, WeekRow>();
  days.forEach(({ lines }, index) => {
    for (const line of lines) {
      const { group, medicationId, name, directions, clock, place } = line;
      const key = JSON.stringify([group, medicationId, name, directions, clock, place]);
      const row = rows.get(key) ?? { ...line, on: days.map(() => false) };
      row.on[index] = true;
      row.notes = [...new Set([...row.notes, ...line.notes])];
      row.warnings = [...new Set([...row.warnings, ...line.warnings])];
      rows.set(key, row);
    }
  });
  const all = [...rows.values()];
  const isOnOtherDays = ({ medicationId, name }: WeekRow): boolean =>
    all.some(
      (row) => row.group !== 'not-today' && row.medicationId === medicationId && row.name === name,
    );
  return codesOf(GROUPS).flatMap((group) =>
    all.filter((row) => row.group === group && !(group === 'not-today' && isOnOtherDays(row))),
  );
}
