import type { Database } from './database';

/** For what is remembered of a database. A transaction gets one of its own, so what it has not committed reaches nobody else. */
export function perDatabase<Value>(make: () => Value): (db: Database) => Value {
  const values = new WeakMap<Database, Value>();
  return (db) => {
    const value = values.get(db) ?? make();
    values.set(db, value);
    return value;
  };
}
