import { and, count, eq, isNull, lte, type SQL } from 'drizzle-orm';
import type { trials as contract } from '@core/care/trials/contract';
import type { Output } from '@core/contract/endpoint';
import { offsetOf, toPage, type PageRequest } from '@core/contract/paging';
import { fullName } from '@core/people/name';
import { only, type Database } from '@server/db/database';
import { careLinks, patients } from '@server/db/schema/patients';
import { trials } from '@server/db/schema/trials';
import type { StaffScope } from '@server/http/scope';
import { linkOf } from '@server/modules/care/awaited/drawn';
import { practiceToday } from '@server/modules/care/calendar/providers';
import { inPanel, NAME, ofPatient } from '@server/modules/practice/panel/panel';
import { readTrials } from './read-trials';

async function isDue(db: Database, scope: StaffScope, now: Date): Promise<SQL | undefined> {
  return and(
    eq(trials.practiceId, scope.practiceId),
    lte(trials.reviewOn, await practiceToday(db, scope, now)),
    isNull(trials.closed),
    isNull(trials.deletedAt),
    inPanel(scope),
  );
}

export async function countDueTrials(db: Database, scope: StaffScope, now: Date): Promise<number> {
  const counted = await db
    .select({ total: count() })
    .from(trials)
    .innerJoin(careLinks, linkOf(trials))
    .innerJoin(patients, ofPatient)
    .where(await isDue(db, scope, now));
  return only(counted).total;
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
    .where(await isDue(db, scope, now))
    .orderBy(trials.reviewOn, trials.id)
    .limit(request.pageSize)
    .offset(offsetOf(request));
  const due = [];
  for (const { id, patientId, name, withheld } of rows) {
    const found = await readTrials(db, { ...scope, patientId, withheld }, now, eq(trials.id, id));
    due.push(...found.map((trial) => ({ ...trial, patientId, patientName: fullName(name) })));
  }
  return toPage(due, await countDueTrials(db, scope, now), request);
}
