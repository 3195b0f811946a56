import type { MetricCode } from '../../../metrics/catalogue';
import { readDateParts } from '../../../time/written-date';
import { BIRTH_DATE } from '../../person-headings';
import { readLabels } from '../../report/labels';
import type { WearableChoices } from '../preview';
import { splitTime } from '../written-time';
import { appTableOf } from './apps';
import {
  keyOf,
  meaningOf,
  metricOf,
  unitIn,
  unitNamed,
  type Meaning,
  type WearableRole,
} from './headings';
import { cellAt, type Layout, type WrittenValue } from './layout';

export interface TableStart {
  fileName: string;
  above: string[][];
  headings: string[];
  /** The first rows under the header. */
  below: string[][];
}

interface Column extends Meaning {
  index: number;
  heading: string;
  example: string;
}

const NOTHING = /^(?:|-+|–|n\/?a|#n\/a|nan|null|none|no data)$/i;
const ZERO = /^0+(?:[.,]0+)?$/;

function holdsDates({ example }: Column): boolean {
  const date = splitTime(example)?.date ?? '';
  return !/^[\d.,]{1,7}$/.test(date) && readDateParts(date, 'month-first') !== null;
}

const BORN = new RegExp(`^${BIRTH_DATE}$`);

/** Mends what headings alone get wrong, from the cells beneath them. */
function withEvidence(columns: Column[], below: string[][]): Column[] {
  const has = (role: WearableRole): boolean => columns.some((column) => column.role === role);
  const dated = columns.filter(
    (column) =>
      ['date', 'time', 'ignored'].includes(column.role) &&
      !BORN.test(keyOf(column.heading)) &&
      holdsDates(column),
  );
  // "Day" can hold Monday, beside a "Date".
  const date =
    dated.find(({ role }) => role === 'date') ??
    dated.find(({ role }) => role === 'time') ??
    (has('start') || has('sleep-end') ? undefined : dated[0]) ??
    columns.find(({ role }) => role === 'date');
  const isLong = has('value') && (has('metric') || columns.some(isNameColumn));
  return columns.map((column): Column => {
    const { role, heading, index } = column;
    const as = (other: WearableRole): Column => ({ ...column, role: other });
    if (column === date) return as('date');
    if (role === 'date') return as('ignored');
    if (role === 'metric' || role === 'value') return isLong ? column : as('ignored');
    if (isLong && !has('metric') && isNameColumn(column)) return as('metric');
    // An "Id" that repeats is a person's, and not the row's.
    const ids = keyOf(heading) === 'id' ? below.map((cells) => cells[index]).filter(Boolean) : [];
    return new Set(ids).size < ids.length ? as('person') : column;
  });
}

/** All of a row's columns together, since two people can share a last name. */
function personIn(cells: string[]): string | undefined {
  const name = cells.filter((cell) => !/\d/.test(cell)).join(' ');
  return [name, ...cells.filter((cell) => /\d/.test(cell))].filter(Boolean).join(' #') || undefined;
}

function isNameColumn({ heading }: Column): boolean {
  return keyOf(heading) === 'name';
}

function columnsOf(table: TableStart, choices: WearableChoices): Column[] {
  const { headings, below, fileName } = table;
  const own = new Map(Object.entries(appTableOf(headings, fileName)?.columns ?? {}));
  const chosen = new Map(Object.entries(choices.columns ?? {}));
  const guessed = headings.map((heading, index) => ({
    ...(own.get(keyOf(heading)) ?? meaningOf(heading)),
    index,
    heading: heading || `Column ${index + 1}`,
    example: below.map((cells) => cells[index]).find(Boolean) ?? '',
  }));
  return withEvidence(guessed, below).map((column) => {
    const role = chosen.get(column.heading) ?? column.role;
    const metric = metricOf(role);
    return role === column.role
      ? column
      : { ...column, role, unit: metric && unitIn(column.heading, metric) };
  });
}

/** Any dated table: a column for each metric, or a row for each value with its metric's name. */
export function mappedLayout(table: TableStart, choices: WearableChoices): Layout {
  const app = appTableOf(table.headings, table.fileName);
  const columns = columnsOf(table, choices);
  const byRole = new Map<WearableRole, Column[]>();
  for (const column of columns)
    byRole.set(column.role, [...(byRole.get(column.role) ?? []), column]);
  const metrics = [...new Set(columns.flatMap(({ role }) => metricOf(role) ?? []))];
  const named = new Map<string, Meaning>();
  const deletion = table.headings.findIndex((heading) => keyOf(heading) === app?.marksDeletedIn);

  function readRow(cells: string[]): ReturnType<Layout['read']> {
    if (cellAt(cells, deletion) === 'deleted') return { reason: 'it was deleted in the app' };
    const filled = (role: WearableRole): { text: string; unit?: string }[] =>
      (byRole.get(role) ?? [])
        .map(({ index, unit }) => ({ text: cellAt(cells, index), unit }))
        .filter(({ text }) => !NOTHING.test(text));
    const first = (role: WearableRole): string | undefined =>
      byRole.has(role) ? filled(role)[0]?.text : undefined;

    function valueOf(metric: MetricCode): WrittenValue | [] {
      // Of two columns for one metric, an app fills the one that it does not use with zeros.
      const whole = filled(metric);
      const cell = whole.find(({ text }) => !ZERO.test(text));
      if (cell) {
        const texts = metric === 'blood-pressure' ? cell.text.split(/ ?\/ ?/) : [cell.text];
        return { metric, texts, unit: cell.unit };
      }
      const parts =
        metric === 'blood-pressure'
          ? [...filled('systolic').slice(0, 1), ...filled('diastolic').slice(0, 1)]
          : metric === 'sleep' && (byRole.get('sleep-stage')?.length ?? 0) >= 3
            ? filled('sleep-stage')
            : whole.slice(0, 1);
      return parts[0] ? { metric, texts: parts.map(({ text }) => text), unit: parts[0].unit } : [];
    }

    const values = metrics.flatMap(valueOf);
    const [name, text, unit] = [first('metric'), first('value'), first('unit')];
    if (name && text) {
      const meaning = named.get(name) ?? meaningOf(name);
      named.set(name, meaning);
      const metric = metricOf(meaning.role);
      if (metric !== meaning.role) return { reason: 'not among the metrics that a record keeps' };
      values.push({ metric, texts: text.split(/ ?\/ ?(?=\d)/), unit: meaning.unit });
    }
    // A unit's column can speak for one value only. One that is unknown is kept, and then refused.
    const [only] = values;
    if (unit && only && (metrics.length === 1 || name) && values.length === 1)
      only.unit = unitNamed(only.metric, unit) ?? only.unit ?? unit;

    const [day, time] = [first('date'), first('time')];
    const clock = time && (splitTime(time)?.date === '' ? time : undefined);
    return {
      date: day && clock ? `${splitTime(day)?.date ?? day} ${clock}` : (day ?? time),
      start: first('start'),
      end: first('end'),
      sleepStart: first('sleep-start'),
      sleepEnd: first('sleep-end'),
      device: first('device'),
      person: byRole.has('person') ? personIn(filled('person').map(({ text }) => text)) : undefined,
      values,
    };
  }

  const labels = table.above.map((cells) => readLabels(cells) ?? {});
  const { patientName: name, birthDate: born } = labels.reduce(
    (all, each) => ({ ...all, ...each }),
    {},
  );
  return {
    format: app?.format ?? 'csv',
    isKnown: app !== undefined,
    columns: columns
      .filter(({ index, example }) => table.headings[index] || example)
      .map(({ heading, example, role }) => ({ heading, example, role })),
    // A last column of notes is often left off, and its absence can shift nothing.
    leastCells: table.headings.findLastIndex((each) => !/^(?:|notes?|comments?)$/i.test(each)) + 1,
    times: app?.isDaily ? 'day' : app?.isUtc && 'utc',
    owner: { name, born },
    read: readRow,
  };
}
