import { isNull, sql } from 'drizzle-orm';
import type { Order } from '@core/care/orders/contract';
import { describeDiagnosis } from '@core/care/orders/order';
import { orders } from '@server/db/schema/orders';
import { awaitedRoutes } from '@server/modules/care/awaited/awaited-routes';
import { csvTable } from '@server/modules/record/kind/csv-table';
import type { Exported, Kind } from '@server/modules/record/kind/kind';
import { hasRows, moveRows } from '@server/modules/record/kind/patient-rows';
import { entriesIn, returnRows } from '@server/modules/record/kind/unjoining';
import { toServiceRequests } from './fhir';
import { orderRoutes } from './order-routes';
import { readOrders, readOrdersSince } from './read-orders';
import { savedPanelRoutes } from './saved-panel-routes';

function toExport(all: Order[]): Exported {
  const tests = all.flatMap((order) => order.tests.map((test) => ({ ...test, order })));
  return {
    tables: {
      'lab-orders.csv': csvTable(tests, {
        'Ordered on': ({ order }) => order.orderedOn,
        Practice: ({ order }) => order.orderedBy.practiceName,
        'Ordered by': ({ order }) => order.orderedBy.name,
        Test: ({ name }) => name,
        'Due on': ({ order }) => order.dueOn,
        'Done on': ({ doneOn }) => doneOn,
        'Cancelled at': ({ order }) => order.cancelled?.at,
        Diagnoses: ({ order }) => order.diagnoses.map(describeDiagnosis).join('\n'),
        Instructions: ({ order }) => order.instructions,
      }),
    },
  };
}

export const ordersKind = {
  owner: 'practice',
  root: orders,
  tables: [orders],
  routes: [...orderRoutes, ...savedPanelRoutes, ...awaitedRoutes],
  rowIds: {},
  isHeldBy: (patientId) => hasRows(patientId, [orders]),
  join: (joining) => moveRows(joining, orders),
  entries: entriesIn(orders, {
    what: 'Lab order',
    name: sql`${orders.tests} -> 0 ->> 'name'`,
    date: orders.orderedOn,
    where: isNull(orders.deletedAt),
  }),
  unjoin: (unjoining) => returnRows(unjoining, orders),
  // An order stays open when a link ends, until someone decides what becomes of it.
  close: null,
  read: ({ db, scope }) => readOrders(db, scope),
  omissions: () => [],
  toExport,
  toFhir: (all, { scope }) => all.flatMap((order) => toServiceRequests(scope.patientId, order)),
  async changes({ db, scope, since }) {
    return {
      orders: (await readOrdersSince(db, scope, since)).map(
        ({ id, status, orderedOn, dueOn, tests }) => ({ id, status, orderedOn, dueOn, tests }),
      ),
    };
  },
  timeline: null,
} satisfies Kind<Order[]>;
