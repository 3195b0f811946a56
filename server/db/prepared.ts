import { sql, type Placeholder, type SQLWrapper } from 'drizzle-orm';
import { PgDialect } from 'drizzle-orm/pg-core';
import type { Database } from './database';

/** Values, or stand-ins for them. A condition that takes these serves prepared and plain statements alike. */
export type Given<Values> = { [Name in keyof Values]: Values[Name] | Placeholder };

interface Runnable<Result> {
  execute(values: Record<string, unknown>): Promise<Result>;
}

interface Preparable<Result> {
  prepare(name: string): Runnable<Result>;
}

type Build<Values, Shape, Result> = (
  db: Database,
  given: Given<Values>,
  shape: Shape,
) => Preparable<Result>;

// Each takes memory on every connection. Further ones are built and planned at each call.
const MOST_VARIANTS = 64;

let named = 0;

/**
 * A statement that is built and planned once, which otherwise costs more than running it.
 *
 * `build` sees a stand-in for each value, and so cannot keep one caller's for the next: call this
 * at the top of a module, where it has nothing else to see. A null or undefined value stays as it
 * is, so that a filter can be left out. `shape` is for choices among a few, such as a sort order.
 */
export function prepared<Values extends object, Result, Shape = void>(
  build: Build<Values, Shape, Result>,
): (db: Database, values: Values, shape: Shape) => Promise<Result> {
  const variants = new Map<string, { name: string; built: WeakMap<object, Runnable<Result>> }>();

  return (db, values, shape) => {
    const all = values as Record<string, unknown>;
    const present = Object.keys(all).filter((name) => (all[name] ?? null) !== null);
    const key = JSON.stringify([present, shape]);
    if (!variants.has(key) && variants.size < MOST_VARIANTS)
      variants.set(key, { name: `statement_${++named}`, built: new WeakMap() });

    const variant = variants.get(key);
    // A transaction has a session of its own, and its statements must run on that.
    const { session } = db._;
    let statement = variant?.built.get(session);
    if (!statement) {
      const standIns = Object.fromEntries(present.map((name) => [name, sql.placeholder(name)]));
      statement = build(db, { ...values, ...standIns }, shape).prepare(variant?.name ?? '');
      variant?.built.set(session, statement);
    }
    return statement.execute(all);
  };
}

const dialect = new PgDialect({ casing: 'snake_case' });

/** For `prepared`: the driver's own rows, where there are so many that Drizzle's mapping would be most of the work. */
export function unmapped<Row>(db: Database, statement: SQLWrapper): Preparable<{ rows: Row[] }> {
  const query = dialect.sqlToQuery(statement.getSQL());
  return {
    prepare: (name) =>
      db._.session.prepareQuery<{ execute: { rows: Row[] }; all: Row[]; values: unknown }>(
        query,
        undefined,
        name,
        false,
      ),
  };
}
