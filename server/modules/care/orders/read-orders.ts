import { and, eq, gte, isNull, type SQL } from 'drizzle-orm';
import type { Order } from '@core/care/orders/contract';
import type { CalendarDate } from '@core/time/calendar-date';
import type { Database } from '@server/db/database';
import { prepared, type Given } from '@server/db/prepared';
import { orders } from '@server/db/schema/orders';
import { notFound } from '@server/http/refusal';
import { pairOf, type Pair, type RecordScope } from '@server/http/scope';
import {
  drawFromOf,
  readStandingOrders,
  type StandingOrder,
} from '@server/modules/care/awaited/ordered-tests';
import { ownedAndShown } from '@server/modules/record/ownership/practice-rows';

export function toOrder({ row, tests }: StandingOrder): Order {
  const { id, version, orderedOn, dueOn, diagnoses, instructions, orderedBy, cancelledAt } = row;
  const isDone = tests.every(({ doneOn }) => doneOn !== null);
  return {
    id,
    version,
    status: cancelledAt ? 'cancelled' : isDone ? 'done' : 'open',
    orderedOn,
    dueOn,
    drawFrom: drawFromOf(row),
    tests: tests.map(({ results: _results, ...test }) => test),
    diagnoses,
    instructions,
    orderedBy,
    createdAt: row.createdAt.toISOString(),
    cancelled: cancelledAt && { by: row.cancelledByName ?? '', at: cancelledAt.toISOString() },
  };
}

/** Open ones first, and then the newest. */
export async function readOrders(db: Database, scope: RecordScope, where?: SQL): Promise<Order[]> {
  const found = await readStandingOrders(
    db,
    scope.practiceId,
    and(ownedAndShown(orders, scope), where),
  );
  const rankOf = ({ status }: Order): number => Number(status !== 'open');
  return found.map(toOrder).toSorted((a, b) => rankOf(a) - rankOf(b));
}

const selectAnySince = prepared((db, given: Given<Pair & { since: CalendarDate }>) =>
  db
    .select({ id: orders.id })
    .from(orders)
    .where(and(ownedAndShown(orders, given), gte(orders.orderedOn, given.since)))
    .limit(1),
);

/** Without the cancelled ones. Most charts have none, which is quicker to find than what each awaits. */
export async function readOrdersSince(
  db: Database,
  scope: RecordScope,
  since: CalendarDate,
): Promise<Order[]> {
  if ((await selectAnySince(db, { ...pairOf(scope), since })).length === 0) return [];
  return readOrders(db, scope, and(gte(orders.orderedOn, since), isNull(orders.cancelledAt)));
}

export async function findOrder(
  db: Database,
  scope: RecordScope,
  id: string,
): Promise<StandingOrder> {
  const where = and(ownedAndShown(orders, scope), eq(orders.id, id));
  const [order] = await readStandingOrders(db, scope.practiceId, where);
  if (!order) throw notFound();
  return order;
}
