import { and, eq, isNull, lte, sql } from 'drizzle-orm';
import { UnreadableFile } from '@core/files/unreadable-file';
import { isAmong } from '@server/db/conditions';
import { only, type Database } from '@server/db/database';
import { accounts, NO_LOGIN } from '@server/db/schema/accounts';
import { workingHours } from '@server/db/schema/calendar';
import { invoices } from '@server/db/schema/invoices';
import type { Made } from '@server/db/schema/move-in';
import { branches, memberships, practices, roles } from '@server/db/schema/practices';
import { takeNumber } from '@server/modules/care/invoices/books';
import { isCurrencyFixed, setCurrency } from '@server/modules/care/invoices/currency';
import { findEarlier, keyOf, repeatOf } from '@server/modules/chart/move-in/earlier';
import type { Importing, Item, Result } from '@server/modules/chart/move-in/source';
import type { Manifest } from '@server/modules/chart/move-out/archive/format';
import { PRACTICE_TABLES } from '@server/modules/chart/move-out/archive/practice-tables';
import type { Row, Rows } from '@server/modules/chart/move-out/archive/table';
import { lockPractice } from '@server/modules/practice/details/change-practice';
import { insertRows } from './insert-rows';
import type { Arrival } from './new-ids';
import type { OwnRows } from './read-own-rows';

export async function hasArrived(db: Database, { outsiderId }: Arrival): Promise<boolean> {
  return (await db.$count(accounts, eq(accounts.id, outsiderId))) > 0;
}

/** An issued invoice never changes, so it can come only where its number is free. */
export async function assertBooksFit(db: Database, { arrival, details }: OwnRows): Promise<void> {
  const taken = and(
    eq(invoices.practiceId, arrival.practiceId),
    lte(invoices.number, details.lastInvoiceNumber),
  );
  if (!(await hasArrived(db, arrival)) && (await db.$count(invoices, taken)) > 0)
    throw new UnreadableFile(
      'This practice has issued invoices of its own, whose numbers the export’s invoices also have. Import it into a practice that has issued none.',
    );
  const here = only(await db.select().from(practices).where(eq(practices.id, arrival.practiceId)));
  if (here.currency !== details.currency && (await isCurrencyFixed(db, here.id)))
    throw new UnreadableFile(
      `The export’s amounts are in ${details.currency}, and this practice has recorded its own in ${here.currency}.`,
    );
}

/** Before the first chart, so that an invoice issued during the import takes the number after the export's last. */
async function openBooks(db: Database, own: OwnRows): Promise<void> {
  const {
    arrival: { practiceId },
    details,
  } = own;
  await setCurrency(db, practiceId, details.currency);
  await takeNumber(db, practiceId);
  await assertBooksFit(db, own);
  await db
    .update(practices)
    .set({
      importedInvoices: sql`greatest(${practices.importedInvoices}, ${details.lastInvoiceNumber})`,
    })
    .where(eq(practices.id, practiceId));
}

/** Names without logins: no provider of identities issues a token for them. */
async function addStaff(db: Database, { arrival, staff }: OwnRows, now: Date): Promise<Made[]> {
  const { practiceId, ids, outsiderId } = arrival;
  const name = (id: string, displayName: string): Promise<unknown> =>
    db
      .insert(accounts)
      .values({ id, issuer: NO_LOGIN, subject: id, email: '', displayName, createdAt: now })
      .onConflictDoNothing();
  await name(outsiderId, 'Imported');
  const made: Made[] = [];
  for (const { meetingUrl, email, ...each } of staff) {
    const [id = '', accountId = ''] = [
      ids.get('memberships')?.get(each.id),
      ids.get('accounts')?.get(each.accountId),
    ];
    await name(accountId, each.name);
    const post = {
      id,
      practiceId,
      accountId,
      meetingUrl,
      heldFor: email?.toLowerCase(),
      createdAt: now,
    };
    const added = await db
      .insert(memberships)
      .values({ ...post, status: 'removed' })
      .onConflictDoNothing()
      .returning();
    if (added.length > 0) made.push({ what: 'memberships', id });
    else
      await db
        .update(memberships)
        .set({ meetingUrl })
        .where(and(eq(memberships.id, id), isNull(memberships.meetingUrl)));
  }
  return made;
}

/** What the practice has set up for itself goes first. */
async function withoutRivals(db: Database, { arrival, rows }: OwnRows): Promise<Rows> {
  const ownRoles = await db.select().from(roles).where(eq(roles.practiceId, arrival.practiceId));
  const names = ownRoles.map(({ name }) => name.toLowerCase());
  const providerIds = [...(arrival.ids.get('memberships')?.values() ?? [])];
  const hours = await db
    .select()
    .from(workingHours)
    .where(isAmong(workingHours.providerId, providerIds));
  const hasHours = (row: Row): boolean =>
    hours.some(({ providerId }) => providerId === row.providerId);
  return new Map([
    ...rows,
    [
      'roles',
      (rows.get('roles') ?? []).filter(({ name }) => !names.includes(String(name).toLowerCase())),
    ],
    ['working_hours', (rows.get('working_hours') ?? []).filter((row) => !hasHours(row))],
  ]);
}

async function addOwnRows(db: Database, own: OwnRows, now: Date): Promise<Made[]> {
  await lockPractice(db, own.arrival.practiceId);
  await openBooks(db, own);
  const made = await addStaff(db, own, now);
  const rows = await withoutRivals(db, own);
  for (const carried of PRACTICE_TABLES) {
    // Undoing keeps a row whose version has risen since.
    const fresh = (rows.get(carried.name) ?? []).map((row) => ({ ...row, version: 1 }));
    for (const id of await insertRows(db, carried, fresh, 'skip'))
      if (id) made.push({ what: carried.name, id });
  }
  for (const branch of made.filter(({ what }) => what === 'branches'))
    branch.staff = (rows.get('membership_branches') ?? [])
      .filter(({ branchId }) => branchId === branch.id)
      .map(({ membershipId }) => String(membershipId));
  // The oldest branch sets the time zone of the books, so one that was matched takes its age.
  for (const { id, createdAt } of rows.get('branches') ?? [])
    await db
      .update(branches)
      .set({ createdAt: sql`least(${branches.createdAt}, ${createdAt})` })
      .where(eq(branches.id, String(id)));
  return made;
}

export function practiceItem(importing: Importing, manifest: Manifest, own: OwnRows): Item {
  const key = keyOf(own.arrival.practiceId, 'practice', manifest.practice.id, manifest.exportedAt);
  return {
    where: 'The practice',
    summary: `The staff, branches, visit types, fees, forms and templates of ${manifest.practice.name}`,
    prepare:
      () =>
      async (db, now): Promise<Result> => {
        // One that was undone in part is added again.
        const earlier = (await findEarlier(db, importing.runId, key)).find(
          ({ outcome }) => outcome === 'added',
        );
        if (earlier) return repeatOf(importing, earlier);
        const made = await addOwnRows(db, own, now);
        const held = made.filter(({ what }) => what === 'memberships').map(({ id }) => id);
        const remarks = own.staff
          .filter(
            ({ id, email }) =>
              email && held.includes(own.arrival.ids.get('memberships')?.get(id) ?? ''),
          )
          .map(
            ({ name, email }) =>
              `Invite ${name} at ${email}, who then takes over their visits and hours`,
          );
        if (manifest.changesMeanwhile > 0)
          remarks.unshift(
            'Somebody made changes while the export ran, and it may hold only some of them',
          );
        return { outcome: 'added', key, made, remarks };
      },
  };
}
