import { and, eq, isNull, lte, type SQL } from 'drizzle-orm';
import type { AwaitedTest, DUE_VIEWS, DueLabs } from '@core/care/awaited/contract';
import { LEAD_DAYS } from '@core/care/awaited/due';
import { covers } from '@core/care/awaited/test-names';
import { groupBy } from '@core/record/labs/versions/copy';
import { addDays, type CalendarDate } from '@core/time/calendar-date';
import type { Database } from '@server/db/database';
import { carePlans, plannedLabs } from '@server/db/schema/care';
import { orders } from '@server/db/schema/orders';
import { patients } from '@server/db/schema/patients';
import type { RecordScope, StaffScope } from '@server/http/scope';
import { practiceToday } from '@server/modules/care/calendar/providers';
import { inPanel, linkedTo } from '@server/modules/practice/panel/panel';
import { ownedAndShown } from '@server/modules/record/ownership/practice-rows';
import { drawFromOf, mayBeOpen, readStandingOrders, type StandingOrder } from './ordered-tests';
import { readPlannedLabs, type StandingLab } from './planned-labs';

type Awaited = AwaitedTest & { patientId: string; patientName: string };

/** An order that is due much earlier or later is for another draw. */
function standsFor({ row, tests }: StandingOrder, lab: StandingLab): boolean {
  const wantedBy = lab.dueOn > row.orderedOn ? lab.dueOn : row.orderedOn;
  return (
    row.patientId === lab.patientId &&
    row.practiceId === lab.practiceId &&
    row.dueOn >= lab.countsFrom &&
    row.dueOn <= addDays(wantedBy, LEAD_DAYS) &&
    tests.some(({ name, doneOn }) => doneOn === null && covers(name, lab.name))
  );
}

/** Earliest first. A plan's test that has been ordered is listed once, as the order's. */
async function readAwaited(
  db: Database,
  viewer: string | null,
  where: Record<'orders' | 'plans', SQL | undefined>,
): Promise<Awaited[]> {
  const open = await readStandingOrders(db, viewer, and(where.orders, mayBeOpen(db, viewer)));
  const planned = await readPlannedLabs(
    db,
    viewer,
    and(where.plans, eq(carePlans.status, 'current'), isNull(plannedLabs.markedDoneOn)),
  );
  const ordered = open.flatMap(({ row, patientName, tests }) => {
    const { id: orderId, dueOn, patientId } = row;
    const order = { dueOn, orderId, drawFrom: drawFromOf(row), patientId, patientName };
    return tests.flatMap(({ name, doneOn }) => (doneOn ? [] : { name, ...order }));
  });
  const unordered = planned
    .filter((lab) => !lab.doneOn && !open.some((order) => standsFor(order, lab)))
    .map((lab) => ({ ...lab, orderId: null, drawFrom: null }));
  return [...ordered, ...unordered].toSorted(
    (a, b) => a.dueOn.localeCompare(b.dueOn) || a.patientId.localeCompare(b.patientId),
  );
}

export async function readAwaitedTests(db: Database, scope: RecordScope): Promise<AwaitedTest[]> {
  const { patientId, practiceId } = scope;
  const awaited = await readAwaited(db, practiceId, {
    orders: ownedAndShown(orders, scope),
    // Once the link has ended nobody follows the plan up, so the patient is not reminded of it.
    plans: and(eq(patients.id, patientId), ownedAndShown(carePlans, scope)),
  });
  return awaited.map(({ name, dueOn, orderId, drawFrom }) => ({ name, dueOn, orderId, drawFrom }));
}

/** One line for each patient, dated by their earliest test. */
export async function readDueLabs(
  db: Database,
  scope: StaffScope,
  view: keyof typeof DUE_VIEWS,
  now: Date,
): Promise<DueLabs[]> {
  const { practiceId } = scope;
  const today = await practiceToday(db, scope, now);
  const until: CalendarDate = addDays(today, view === 'overdue' ? -1 : LEAD_DAYS);
  const awaited = await readAwaited(db, practiceId, {
    // An order is owed an answer even in an archived chart or a read-only copy.
    orders: and(eq(orders.practiceId, practiceId), linkedTo(scope)),
    plans: and(eq(carePlans.practiceId, practiceId), inPanel(scope), lte(plannedLabs.dueOn, until)),
  });
  const due = awaited.filter(({ dueOn }) => dueOn <= until);
  return [...groupBy(due, ({ patientId }) => [patientId]).values()].flatMap((tests) =>
    tests.slice(0, 1).map(({ patientId, patientName, dueOn }) => ({
      patientId,
      patientName,
      dueOn,
      tests: [...new Set(tests.map(({ name }) => name))],
    })),
  );
}
