import { and, count, eq, isNull, lte, type SQL } from 'drizzle-orm';
import type { trials as contract } from '@core/care/trials/contract';
import type { Output } from '@core/contract/endpoint';
import { offsetOf, toPage, type PageRequest } from '@core/contract/paging';
import { fullName } from '@core/people/name';
import type { CalendarDate } from '@core/time/calendar-date';
import { only, type Database } from '@server/db/database';
import { askedTogether } from '@server/db/gathered';
import { prepared, type Given } from '@server/db/prepared';
import { careLinks, patients } from '@server/db/schema/patients';
import { trials } from '@server/db/schema/trials';
import type { StaffScope } from '@server/http/scope';
import { linkOf } from '@server/modules/care/awaited/drawn';
import { practiceToday } from '@server/modules/care/calendar/providers';
import { linkInPanel, NAME, ofPatient } from '@server/modules/practice/panel/panel';
import { readTrials } from './read-trials';

type Day = { practiceId: string; today: CalendarDate };

async function dayOf(db: Database, scope: StaffScope, now: Date): Promise<Day> {
  return { practiceId: scope.practiceId, today: await practiceToday(db, scope, now) };
}

function isDue(day: Given<Day>): SQL | undefined {
  return and(
    eq(trials.practiceId, day.practiceId),
    lte(trials.reviewOn, day.today),
    isNull(trials.closed),
    isNull(trials.deletedAt),
    linkInPanel(day),
  );
}

const countDue = askedTogether(
  prepared((db, given: Given<Day & { upTo: number | undefined }>) => {
    const due = db
      .select({ id: trials.id })
      .from(trials)
      .innerJoin(careLinks, linkOf(trials))
      .where(isDue(given));
    // In the order of the index, so that the walk ends at the limit.
    const counted = given.upTo ? due.orderBy(trials.reviewOn).limit(given.upTo) : due;
    return db.select({ total: count() }).from(counted.as('due'));
  }),
);

export async function countDueTrials(
  db: Database,
  scope: StaffScope,
  now: Date,
  upTo?: number,
): Promise<number> {
  return only(await countDue(db, { ...(await dayOf(db, scope, now)), upTo })).total;
}

export async function readDueTrials(
  db: Database,
  scope: StaffScope,
  request: PageRequest,
  now: Date,
): Promise<Output<typeof contract.listDueTrials>> {
  const rows = await db
    .select({ id: trials.id, patientId: patients.id, name: NAME, withheld: careLinks.withheld })
    .from(trials)
    .innerJoin(careLinks, linkOf(trials))
    .innerJoin(patients, ofPatient)
    .where(isDue(await dayOf(db, scope, now)))
    .orderBy(trials.reviewOn, trials.id)
    .limit(request.pageSize)
    .offset(offsetOf(request));
  const due = [];
  for (const { id, patientId, name, withheld } of rows) {
    const found = await readTrials(
      db,
      { ...scope, patientId, withheld },
      now,
      (row) => row.id === id,
    );
    due.push(...found.map((trial) => ({ ...trial, patientId, patientName: fullName(name) })));
  }
  return toPage(due, await countDueTrials(db, scope, now), request);
}
