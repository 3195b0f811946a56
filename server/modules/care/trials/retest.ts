import { eq } from 'drizzle-orm';
import { describeDraw, earliestDraw } from '@core/care/awaited/due';
import { covers } from '@core/care/awaited/test-names';
import { calculatedMeasureOf } from '@core/care/trials/calculated-measures';
import { intoPeriods, isEarly, spanOf, treatmentFrom } from '@core/care/trials/periods';
import type { Design } from '@core/care/trials/trial';
import { orders } from '@server/db/schema/orders';
import type { Backend } from '@server/http/route';
import type { ChartScope } from '@server/http/scope';
import { readOrders } from '@server/modules/care/orders/read-orders';
import { placeOrder, updateOrder } from '@server/modules/care/orders/write-orders';
import { MEASURES } from './measures/all-measures';
import type { Looking } from './measures/reader';

// Every function here needs the record locked.

/** Orders a lab trial's retest, unless it is there already, is ordered, or could no longer count. */
export async function orderRetest(
  backend: Backend,
  looking: Looking & { scope: ChartScope },
  design: Design,
  now: Date,
): Promise<string | null> {
  const { db, scope, today } = looking;
  const { measure, reviewOn } = design;
  const span = spanOf(design);
  if (measure.kind !== 'lab' || today > span.to) return null;
  const last = intoPeriods(design, await MEASURES.lab.read(looking, measure, span)).treatment.at(
    -1,
  );
  if (last && reviewOn <= today && !isEarly(design, last.date)) return null;

  const dueOn = reviewOn > today ? reviewOn : today;
  const usualFrom = earliestDraw(dueOn, today);
  const drawFrom = treatmentFrom(design) > usualFrom ? treatmentFrom(design) : usualFrom;
  const tests = calculatedMeasureOf(measure)?.tests ?? [measure.name];
  const isOrdered = (await readOrders(db, scope)).some(
    (order) =>
      order.status === 'open' &&
      (order.drawFrom ?? order.orderedOn) >= treatmentFrom(design) &&
      !isEarly(design, order.dueOn) &&
      order.dueOn <= dueOn &&
      tests.every((test) =>
        order.tests.some(({ name, doneOn }) => doneOn === null && covers(name, test)),
      ),
  );
  if (isOrdered) return null;
  // The requisition names a first day by itself only where the due date is far off.
  const instructions = usualFrom === today && drawFrom > today ? describeDraw(drawFrom) : null;
  const order = { tests, diagnoses: [], dueOn, drawFrom, instructions };
  return (await placeOrder(backend, scope, order, now)).id;
}

export async function cancelRetest(
  backend: Backend,
  scope: ChartScope,
  orderId: string | null,
  now: Date,
): Promise<void> {
  const [order] = orderId ? await readOrders(backend.db, scope, eq(orders.id, orderId)) : [];
  if (order?.status === 'open')
    await updateOrder(backend, scope, order.id, { isCancelled: true }, now);
}
