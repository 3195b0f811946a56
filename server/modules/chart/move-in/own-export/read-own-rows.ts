import { eq, sql } from 'drizzle-orm';
import type { ByteStream } from '@core/ports/file-decoder';
import type { Database } from '@server/db/database';
import { accounts } from '@server/db/schema/accounts';
import { branches, memberships } from '@server/db/schema/practices';
import type { Importing } from '@server/modules/chart/move-in/source';
import {
  practiceLine,
  staffLine,
  type Manifest,
  type PracticeLine,
  type StaffLine,
} from '@server/modules/chart/move-out/archive/format';
import { PRACTICE_TABLES } from '@server/modules/chart/move-out/archive/practice-tables';
import type { Row, Rows } from '@server/modules/chart/move-out/archive/table';
import { isOnStaff } from '@server/modules/practice/staff/read-staff';
import { checked, checkRow } from './check-rows';
import { idsOf, newId, rehome, type Arrival } from './new-ids';
import { rowsIn } from './read-archive';

const NOBODY = '00000000-0000-0000-0000-000000000000';

export interface OwnRows {
  arrival: Arrival;
  details: PracticeLine;
  staff: StaffLine[];
  /** With their new ids. */
  rows: Rows;
}

/** Someone who is on the staff here already is the provider of their visits. Authors are never matched. */
async function matchStaff(
  db: Database,
  { practiceId, salt }: Pick<Arrival, 'practiceId' | 'salt'>,
  staff: StaffLine[],
): Promise<Map<unknown, string>> {
  const here = await db
    .select({ id: memberships.id, email: accounts.email, isOnStaff: sql<boolean>`${isOnStaff}` })
    .from(memberships)
    .innerJoin(accounts, eq(accounts.id, memberships.accountId))
    .where(eq(memberships.practiceId, practiceId));
  return new Map(
    staff.map(({ id, email }) => {
      const own = newId(salt, id);
      const found =
        here.find((each) => each.id === own) ??
        here.find((each) => each.isOnStaff && each.email === email?.toLowerCase());
      return [id, found?.id ?? own];
    }),
  );
}

/** A new practice has its first branch already, which is most likely one of these. */
async function matchBranches(db: Database, arrival: Arrival, rows: Row[]): Promise<void> {
  const ids = arrival.ids.get('branches');
  const here = await db.select().from(branches).where(eq(branches.practiceId, arrival.practiceId));
  const free = here.filter(
    ({ id, deletedAt }) => !deletedAt && ![...(ids?.values() ?? [])].includes(id),
  );
  for (const row of rows) {
    if (row.deletedAt || here.some(({ id }) => id === ids?.get(row.id))) continue;
    const index = free.findIndex((each) =>
      (['street', 'zip', 'timeZone'] as const).every((key) => each[key] === row[key]),
    );
    for (const { id } of index >= 0 ? free.splice(index, 1) : []) ids?.set(row.id, id);
  }
}

export async function readOwnRows(
  { db, scope: { practiceId } }: Importing,
  manifest: Manifest,
  entry: ByteStream,
): Promise<OwnRows> {
  const given = await rowsIn(entry, [
    'practice',
    'staff',
    ...PRACTICE_TABLES.map(({ name }) => name),
  ]);
  const details = checked('practice', practiceLine, given.get('practice')?.[0]);
  const staff = (given.get('staff') ?? []).map((row) => checked('staff', staffLine, row));
  const rows: Rows = new Map(
    PRACTICE_TABLES.map((each) => [
      each.name,
      (given.get(each.name) ?? []).map((row) => checkRow(each, row)),
    ]),
  );
  // The same for each export of one practice, so that a later one finds what an earlier one brought.
  const salt = `${practiceId} ${manifest.practice.id}`;
  const people = new Map([
    ['memberships', await matchStaff(db, { practiceId, salt }, staff)],
    ['accounts', new Map<unknown, string>(staff.map(({ accountId: id }) => [id, newId(salt, id)]))],
  ]);
  const ids = idsOf(PRACTICE_TABLES, rows, people, salt);
  const arrival = { practiceId, ids, salt, outsiderId: newId(salt, NOBODY) };
  await matchBranches(db, arrival, rows.get('branches') ?? []);
  for (const each of PRACTICE_TABLES)
    rows.set(
      each.name,
      (rows.get(each.name) ?? []).map((row) => rehome(arrival, each, row)),
    );
  return { arrival, details, staff, rows };
}
