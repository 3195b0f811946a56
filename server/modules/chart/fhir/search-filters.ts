import { and, eq, gte, inArray, like, lt, or, sql, type SQL } from 'drizzle-orm';
import { alias, type PgColumn } from 'drizzle-orm/pg-core';
import { Temporal } from 'temporal-polyfill';
import type { Search } from '@core/chart/fhir/search-parameters';
import { foldForSearch } from '@core/people/name';
import { isCalendarDate } from '@core/time/calendar-date';
import type { Database } from '@server/db/database';
import { patients } from '@server/db/schema/patients';
import { invalid } from '@server/http/refusal';
import { isId } from '@server/http/target';

/** One value of a search parameter as a condition. Text in its place says why it cannot be used. */
export type Filter = (value: string) => SQL | string;

const NOTHING = sql`false`;
const MOST_ALTERNATIVES = 100;

function anyOf(...conditions: (SQL | undefined)[]): SQL {
  return or(...conditions) ?? NOTHING;
}

/** A repeated parameter must hold each time, and a comma means "or" (R4 search). */
export function conditionOf(filters: Record<string, Filter>, query: Search): SQL | undefined {
  function conditionFor(name: string, filter: Filter, written: string): SQL {
    const values = written
      .split(/(?<!\\),/)
      .map((value) => value.replace(/\\([,$|\\])/g, '$1').trim());
    if (values.length > MOST_ALTERNATIVES)
      throw invalid({ [name]: `Give at most ${MOST_ALTERNATIVES} values` });
    return anyOf(
      ...values.map((value) => {
        const condition = value ? filter(value) : 'Give a value on each side of a comma';
        if (typeof condition === 'string') throw invalid({ [name]: condition });
        return condition;
      }),
    );
  }

  return and(
    ...Object.entries(filters).flatMap(([name, filter]) =>
      (query[name] ?? []).map((written) => conditionFor(name, filter, written)),
    ),
  );
}

export function byId(column: PgColumn | SQL): Filter {
  return (value) => (isId(value) ? eq(sql`${column}`, value) : NOTHING);
}

/** The id of a chart that was joined to a record goes on working, and a record's finds its copies. */
export function byPatient(db: Database, column: PgColumn, baseUrl: string): Filter {
  const named = alias(patients, 'named');
  return (value) => {
    const id = value.replace(`${baseUrl}/`, '').replace(/^Patient\//, '');
    if (!isId(id)) return NOTHING;
    const record = db
      .select({ id: sql`coalesce(${named.joinedTo}, ${named.id})` })
      .from(named)
      .where(eq(named.id, id));
    const charts = db
      .select({ id: patients.id })
      .from(patients)
      .where(sql`${patients.id} = (${record}) or ${patients.copyOf} = (${record})`);
    return sql`${column} in ${charts}`;
  };
}

/** `code`, `system|code` or `system|`. */
export function byToken(
  system: string,
  match: (code: string) => SQL,
  anyCode: SQL = sql`true`,
): Filter {
  return (value) => {
    if (!value.includes('|')) return match(value);
    if (!value.startsWith(`${system}|`)) return NOTHING;
    const code = value.slice(system.length + 1);
    return code ? match(code) : anyCode;
  };
}

/** For a code that every row has. */
export function isAlways(...codes: string[]): (code: string) => SQL {
  return (code) => (codes.includes(code) ? sql`true` : NOTHING);
}

/** For a column whose values `codes` turns into FHIR's. */
export function storedAs(
  column: PgColumn | SQL,
  codes: Record<string, string>,
): (code: string) => SQL {
  return (code) =>
    inArray(
      sql`${column}`,
      Object.keys(codes).filter((stored) => codes[stored] === code),
    );
}

/** By the start of any word, without case or accents. */
export function byName(...folded: (PgColumn | SQL)[]): Filter {
  return (value) => {
    const start = foldForSearch(value).replace(/[\\%_]/g, '\\$&');
    if (!start) return NOTHING;
    return anyOf(
      ...folded.flatMap((name) =>
        ['', '% ', '%-'].map((before) => like(sql`${name}`, `${before}${start}%`)),
      ),
    );
  };
}

const DATE =
  /^(eq|ge|gt|le|lt)?([12]\d{3}(?:-\d\d){0,2})(T\d\d:\d\d(?::\d\d(?:\.\d{1,9})?)?(?:Z|[+-]\d\d:\d\d))?$/;
const UNITS: Record<number, string> = { 4: 'years', 7: 'months', 10: 'days' };

/** A value stands for the whole of its year, month, day, minute or second: from one moment until another. */
function spanOf(date: string, time: string | undefined): [string, string] | null {
  const day = `${date}-01-01`.slice(0, 10);
  if (!isCalendarDate(day)) return null;
  if (time === undefined)
    return [
      day,
      Temporal.PlainDate.from(day)
        .add({ [UNITS[date.length] ?? 'days']: 1 })
        .toString(),
    ];
  const from = Date.parse(date + time);
  if (date !== day || Number.isNaN(from)) return null;
  const length = time.includes('.') ? 1 : /^T\d\d:\d\d:/.test(time) ? 1000 : 60_000;
  return [new Date(from).toISOString(), new Date(from + length).toISOString()];
}

/** A value with a time is compared with `instant`, and one without with `day`. */
export function byDate(day: PgColumn | SQL, instant?: PgColumn): Filter {
  return (value) => {
    // An unescaped + in an address arrives as a space.
    const [, prefix = 'eq', date = '', time] = DATE.exec(value.replace(' ', '+')) ?? [];
    const [span, column] = [spanOf(date, time), time ? instant : day];
    if (!span || !column) {
      const forms = instant ? 'a date, or a time with its offset' : 'a date with no time';
      return `Give ${forms}, such as ge2026-03-14. The prefixes are eq, ge, gt, le and lt.`;
    }
    const [from, until] = span;
    const compared = sql`${column}`;
    if (prefix === 'eq') return sql`(${gte(compared, from)} and ${lt(compared, until)})`;
    const bound = prefix === 'ge' || prefix === 'lt' ? from : until;
    return prefix.startsWith('g') ? gte(compared, bound) : lt(compared, bound);
  };
}

export function byInstant(column: PgColumn): Filter {
  return byDate(sql`(${column} at time zone 'UTC')::date`, column);
}
