import { and, eq, ne, sql } from 'drizzle-orm';
import { only, type Database } from '@server/db/database';
import { accounts, providerProfiles } from '@server/db/schema/accounts';
import { memberships, practices, roles } from '@server/db/schema/practices';
import type { StaffScope } from '@server/http/scope';
import { lastNumber } from '@server/modules/care/invoices/books';
import type { ZipEntry } from '@server/modules/chart/export/zip-stream';
import { isOnStaff } from '@server/modules/practice/staff/read-staff';
import { csvTable, type Columns } from '@server/modules/record/kind/csv-table';
import { PATHS, toLine, type StaffLine } from './archive/format';
import type { Row, Rows } from './archive/table';
import { readPracticeRows } from './read-rows';

/** What someone who has left did with their login since is none of the practice's business. */
function readStaff(db: Database, practiceId: string): Promise<StaffLine[]> {
  return db
    .select({
      id: memberships.id,
      accountId: accounts.id,
      name: accounts.displayName,
      email: sql<
        string | null
      >`case when ${isOnStaff} then ${accounts.email} else ${memberships.heldFor} end`,
      role: roles.name,
      npi: providerProfiles.npi,
      meetingUrl: memberships.meetingUrl,
    })
    .from(memberships)
    .innerJoin(accounts, eq(accounts.id, memberships.accountId))
    .leftJoin(providerProfiles, eq(providerProfiles.accountId, accounts.id))
    .leftJoin(roles, eq(roles.id, memberships.roleId))
    .where(and(eq(memberships.practiceId, practiceId), wasOnStaff))
    .orderBy(memberships.createdAt, memberships.id);
}

/** Someone who left and asks to join again is still the provider of their visits. */
const wasOnStaff = sql`(${ne(memberships.status, 'requested')} or exists (
  select from appointments where provider_id = ${memberships.id}))`;

async function readDetails(db: Database, practiceId: string): Promise<Row[]> {
  const { id, name, email, phoneNumber, faxNumber, currency } = practices;
  const { guardianAge, leadHours, noticeHours } = practices;
  const details = { id, name, email, phoneNumber, faxNumber, currency };
  const settings = { guardianAge, leadHours, noticeHours };
  const row = only(
    await db
      .select({ ...details, ...settings })
      .from(practices)
      .where(eq(id, practiceId)),
  );
  return [{ ...row, lastInvoiceNumber: await lastNumber(db, practiceId) }];
}

function headingOf(key: string): string {
  const words = key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return words.charAt(0).toUpperCase() + words.slice(1);
}

function cellOf(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (Array.isArray(value) && value.every((each) => typeof each === 'string'))
    return value.join('; ');
  return typeof value === 'string' ? value : value === null ? '' : JSON.stringify(value);
}

function toCsv(rows: Row[]): string {
  const keys = Object.keys(only(rows)).filter((key) => !['practiceId', 'version'].includes(key));
  const columns: Columns<Row> = {};
  for (const key of keys) columns[headingOf(key)] = (row) => cellOf(row[key]);
  return csvTable(rows, columns);
}

export function readPractice(outer: Database, scope: StaffScope): Promise<Rows> {
  return outer.transaction(
    async (db) =>
      new Map([
        ['practice', await readDetails(db, scope.practiceId)],
        ['staff', await readStaff(db, scope.practiceId)],
        ...(await readPracticeRows(db, scope)),
      ]),
  );
}

export function* practiceEntries(rows: Rows): Generator<ZipEntry> {
  const tables = [...rows].filter(([, list]) => list.length > 0);
  yield {
    path: PATHS.practice,
    content: tables.map(([table, list]) => list.map((row) => toLine(table, row)).join('')),
  };
  for (const [table, list] of tables)
    yield { path: `tables/practice/${table.replaceAll('_', '-')}.csv`, content: [toCsv(list)] };
}
