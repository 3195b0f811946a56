import { LRUCache } from 'lru-cache';
import type { Database } from './database';

// So that one connection that hangs does not hold up every request.
const LONGEST_WAIT_MS = 250;

interface Batch<Item, Result> {
  items: Item[];
  result: Promise<Result>;
}

function endOrTimeout(running: Promise<unknown> = Promise.resolve()): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, LONGEST_WAIT_MS);
    const end = (): void => {
      clearTimeout(timer);
      // After whatever else has arrived by now, so that it can join.
      setImmediate(resolve);
    };
    running.then(end, end);
  });
}

/**
 * For what every request does. A call runs at once if none is running. Otherwise it waits for that
 * one, and shares a statement with all that waited. It never shares one that began before it, so it
 * sees all that was committed when it was made. If the statement fails, so do they all.
 */
export function gathered<Item, Result, Db extends object = Database>(
  run: (db: Db, items: Item[]) => Promise<Result>,
): (db: Db, item: Item) => Promise<Result> {
  const waiting = new WeakMap<Db, Batch<Item, Result>>();
  const latest = new WeakMap<Db, Promise<Result>>();

  function open(db: Db): Batch<Item, Result> {
    const items: Item[] = [];
    const result = endOrTimeout(latest.get(db)).then(() => {
      waiting.delete(db);
      return run(db, items);
    });
    waiting.set(db, { items, result });
    latest.set(db, result);
    return { items, result };
  }

  return (db, item) => {
    const { items, result } = waiting.get(db) ?? open(db);
    items.push(item);
    return result;
  };
}

const MOST_QUESTIONS = 1000;

/**
 * For a count over a whole practice, which all its staff ask for. Calls with the same values are
 * `gathered`, so the database counts once for them all. They share the result, and must not change it.
 */
export function askedTogether<Values, Result, Db extends object = Database>(
  run: (db: Db, values: Values) => Promise<Result>,
): (db: Db, values: Values) => Promise<Result> {
  const questions = new LRUCache<string, (db: Db, item: null) => Promise<Result>>({
    max: MOST_QUESTIONS,
  });
  return (db, values) => {
    const key = JSON.stringify(values);
    const ask = questions.get(key) ?? gathered((on: Db) => run(on, values));
    questions.set(key, ask);
    return ask(db, null);
  };
}
