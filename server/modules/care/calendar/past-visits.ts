import { and, eq, inArray } from 'drizzle-orm';
import type { Database } from '@server/db/database';
import { prepared, type Given } from '@server/db/prepared';
import { accounts } from '@server/db/schema/accounts';
import { appointments } from '@server/db/schema/calendar';
import { branches, memberships } from '@server/db/schema/practices';
import { pairOf, type Pair, type RecordScope } from '@server/http/scope';
import { ownedAndShown } from '@server/modules/record/ownership/practice-rows';

export interface PastVisit {
  id: string;
  date: string;
  startsAt: Date;
  timeZone: string;
  providerName: string;
}

const selectPast = prepared((db, given: Given<Pair>) =>
  db
    .select({
      id: appointments.id,
      date: appointments.date,
      startsAt: appointments.startsAt,
      timeZone: branches.timeZone,
      providerName: accounts.displayName,
    })
    .from(appointments)
    .innerJoin(branches, eq(branches.id, appointments.branchId))
    .innerJoin(memberships, eq(memberships.id, appointments.providerId))
    .innerJoin(accounts, eq(accounts.id, memberships.accountId))
    .where(
      and(
        ownedAndShown(appointments, given),
        inArray(appointments.status, ['arrived', 'completed']),
      ),
    )
    .orderBy(appointments.startsAt, appointments.id),
);

/** Oldest first. One that was only ever booked may not have happened, and is left out. */
export function readPastVisits(db: Database, scope: RecordScope): Promise<PastVisit[]> {
  return selectPast(db, pairOf(scope));
}
