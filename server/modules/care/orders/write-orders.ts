import { eq } from 'drizzle-orm';
import { earliestDraw } from '@core/care/awaited/due';
import { distinctTests } from '@core/care/orders/choose-tests';
import type { Order } from '@core/care/orders/contract';
import type { NewOrder } from '@core/care/orders/order';
import { addDays, type CalendarDate } from '@core/time/calendar-date';
import { only, type Database } from '@server/db/database';
import { orders } from '@server/db/schema/orders';
import { raised } from '@server/db/version';
import { assertCurrent, conflict, invalid } from '@server/http/refusal';
import type { Backend } from '@server/http/route';
import type { ChartScope } from '@server/http/scope';
import { todayOf } from '@server/modules/account/preferences/patient-time-zone';
import { readLetterhead } from '@server/modules/care/letterhead/letterhead';
import { tellPatient } from '@server/modules/practice/panel/tell-patient';
import { signatureOf } from '@server/modules/record/ownership/authorship';
import { findOrder, toOrder } from './read-orders';

// Every function here needs the record locked.

async function update(
  db: Database,
  scope: ChartScope,
  id: string,
  values: Partial<typeof orders.$inferInsert>,
): Promise<Order> {
  await db
    .update(orders)
    .set({ ...values, closedBy: null, version: raised(orders.version) })
    .where(eq(orders.id, id));
  return toOrder(await findOrder(db, scope, id));
}

/** The patient's day may be one ahead of the clinician's. */
function assertNotPast(dueOn: CalendarDate, today: CalendarDate): void {
  if (dueOn < addDays(today, -1)) throw invalid({ dueOn: 'Choose today or a later day' });
}

/**
 * Has the awaited tests count results from `from` on, unless they already count earlier ones. A result
 * that is there by now is the reason for the repeat, and not the repeat.
 */
async function countFrom(
  db: Database,
  scope: ChartScope,
  id: string,
  from: CalendarDate,
): Promise<void> {
  const save = (tests: (typeof orders.$inferSelect)['tests']): Promise<unknown> =>
    db.update(orders).set({ tests }).where(eq(orders.id, id));
  const before = (await findOrder(db, scope, id)).row.tests;
  await save(before.map((test) => (test.countsFrom > from ? { ...test, countsFrom: from } : test)));
  const { row, tests } = await findOrder(db, scope, id);
  await save(
    row.tests.map((test, place) =>
      test.countsFrom !== before[place]?.countsFrom && tests[place]?.results.length
        ? { ...test, countsFrom: addDays(from, 1) }
        : test,
    ),
  );
}

export async function placeOrder(
  backend: Backend,
  scope: ChartScope,
  { tests, drawFrom, ...order }: NewOrder & { drawFrom?: CalendarDate },
  now: Date,
): Promise<Order> {
  const { db } = backend;
  const { patientId, practiceId } = scope;
  const today = await todayOf(db, patientId, now);
  assertNotPast(order.dueOn, today);
  const from = drawFrom ?? earliestDraw(order.dueOn, today);
  const row = {
    ...order,
    patientId,
    practiceId,
    version: 1,
    orderedOn: today,
    // `countFrom` brings each a day forward, unless that day already has its result.
    tests: distinctTests(tests).map((name) => ({
      name,
      countsFrom: addDays(from, 1),
      marked: null,
    })),
    orderedBy: await readLetterhead(db, scope),
    ...signatureOf(scope),
    createdAt: now,
  };
  const { id } = only(await db.insert(orders).values(row).returning());
  await countFrom(db, scope, id, from);
  await tellPatient(
    backend,
    scope,
    { what: 'has a new order for you', link: '/orders', action: 'See your orders' },
    now,
  );
  return toOrder(await findOrder(db, scope, id));
}

export async function updateOrder(
  backend: Backend,
  scope: ChartScope,
  id: string,
  {
    dueOn,
    isCancelled,
    version,
  }: { dueOn?: CalendarDate; isCancelled?: boolean; version?: number },
  now: Date,
): Promise<Order> {
  const { db } = backend;
  const { row } = await findOrder(db, scope, id);
  assertCurrent(version, row.version);
  if (dueOn && dueOn !== row.dueOn) {
    const today = await todayOf(db, scope.patientId, now);
    assertNotPast(dueOn, today);
    if (dueOn < row.dueOn) await countFrom(db, scope, id, earliestDraw(dueOn, today));
  }
  const isSwitched = isCancelled !== undefined && isCancelled !== (row.cancelledAt !== null);
  if (isSwitched) await tellOfChange(backend, scope, now);
  return update(db, scope, id, {
    dueOn,
    ...(isSwitched && {
      cancelledAt: isCancelled ? now : null,
      cancelledByName: isCancelled ? scope.caller.displayName : null,
    }),
  });
}

function tellOfChange(backend: Backend, scope: ChartScope, now: Date): Promise<void> {
  const news = { what: 'has changed an order', link: '/orders', action: 'See your orders' };
  return tellPatient(backend, scope, news, now);
}

export async function markOrderedTests(
  db: Database,
  scope: ChartScope,
  id: string,
  { tests: names, isDone }: { tests: string[]; isDone: boolean },
  now: Date,
): Promise<Order> {
  const { row } = await findOrder(db, scope, id);
  if (row.cancelledAt) throw conflict(`${row.cancelledByName} has cancelled this order.`);
  if (names.some((name) => row.tests.every((test) => test.name !== name)))
    throw invalid({ tests: 'Name only tests of this order' });
  const mark = { on: await todayOf(db, scope.patientId, now), by: scope.caller.displayName };
  const tests = row.tests.map((test) =>
    names.includes(test.name) ? { ...test, marked: isDone ? (test.marked ?? mark) : null } : test,
  );
  return update(db, scope, id, { tests });
}

export async function deleteOrder(
  backend: Backend,
  scope: ChartScope,
  id: string,
  now: Date,
): Promise<void> {
  const { status } = toOrder(await findOrder(backend.db, scope, id));
  // They may be holding its requisition.
  if (status === 'open') await tellOfChange(backend, scope, now);
  await backend.db.update(orders).set({ deletedAt: now }).where(eq(orders.id, id));
}
