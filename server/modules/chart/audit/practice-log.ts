import { and, desc, eq, gte, lt, lte, or, sql, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { audit, AuditFilter, LoggedEntry } from '@core/chart/audit/contract';
import type { Output } from '@core/contract/endpoint';
import { offsetOf, toPage, type PageRequest } from '@core/contract/paging';
import { fullName } from '@core/people/name';
import { contains } from '@server/db/conditions';
import type { Database } from '@server/db/database';
import { accounts } from '@server/db/schema/accounts';
import { apiKeys } from '@server/db/schema/api-keys';
import { auditEntries } from '@server/db/schema/audit';
import { careLinks, patients } from '@server/db/schema/patients';
import { allowLongStatements } from '@server/db/time-limits';
import { isAbout, isStanding } from './standing-entries';
import { describeDeed, type Topics } from './words';

const EXPORTED_AT_ONCE = 2000;

function mentions(search: string): SQL | undefined {
  return or(
    contains(accounts.displayName, search),
    contains(accounts.email, search),
    contains(apiKeys.name, search),
    contains(sql`concat_ws(' ', ${patients.firstName}, ${patients.lastName})`, search),
    contains(auditEntries.address, search),
    contains(auditEntries.detail, search),
  );
}

function matching(db: Database, practiceId: string, filter: AuditFilter): SQL | undefined {
  const { search, patientId, kind, outcome, from, before, upTo } = filter;
  return and(
    eq(auditEntries.practiceId, practiceId),
    isStanding(db),
    search ? mentions(search) : undefined,
    patientId
      ? and(isAbout(db, patientId), or(eq(patients.id, patientId), eq(patients.copyOf, patientId)))
      : undefined,
    kind && eq(auditEntries.kind, kind),
    outcome && eq(auditEntries.outcome, outcome),
    from ? gte(auditEntries.at, new Date(from)) : undefined,
    before ? lt(auditEntries.at, new Date(before)) : undefined,
    upTo ? lte(auditEntries.id, Number(upTo)) : undefined,
  );
}

interface Selection {
  count: () => Promise<number>;
  read: (limit: number, offset?: number) => Promise<LoggedEntry[]>;
}

function select(db: Database, topics: Topics, where: SQL | undefined): Selection {
  const named = alias(patients, 'named');
  const record = sql`coalesce(${named.joinedTo}, ${named.id})`;
  // Once a link has ended, the name is the one in the practice's copy.
  const [copy, copyLink] = [alias(patients, 'copy'), alias(careLinks, 'copy_link')];
  const ownCopy = db
    .select({ id: copy.id })
    .from(copy)
    .innerJoin(copyLink, eq(copyLink.patientId, copy.id))
    .where(
      and(
        eq(copy.copyOf, record),
        eq(copyLink.practiceId, auditEntries.practiceId),
        eq(copyLink.status, 'active'),
      ),
    );
  const { id, firstName, middleName, lastName } = patients;
  const query = db
    .select({
      entry: auditEntries,
      name: accounts.displayName,
      email: accounts.email,
      keyName: apiKeys.name,
      patient: { id, firstName, middleName, lastName },
    })
    .from(auditEntries)
    .leftJoin(accounts, eq(accounts.id, auditEntries.accountId))
    .leftJoin(apiKeys, eq(apiKeys.id, auditEntries.apiKeyId))
    .leftJoin(named, eq(named.id, auditEntries.patientId))
    // A denied request may name any patient at all, so a name comes only through the practice's own link.
    .leftJoin(
      careLinks,
      and(
        eq(careLinks.practiceId, auditEntries.practiceId),
        eq(careLinks.patientId, sql`coalesce(${ownCopy}, ${record})`),
        eq(careLinks.status, 'active'),
      ),
    )
    .leftJoin(patients, eq(patients.id, careLinks.patientId))
    .where(where);
  return {
    count: () => db.$count(query.as('matching')),
    async read(limit, offset = 0): Promise<LoggedEntry[]> {
      const rows = await query
        .orderBy(desc(auditEntries.at), desc(auditEntries.id))
        .limit(limit)
        .offset(offset);
      return rows.map(({ entry, name, email, keyName, patient }) => ({
        id: String(entry.id),
        at: entry.at.toISOString(),
        who:
          (entry.actedAs ? `${name} (${entry.actedAs})` : name) ??
          (keyName
            ? `API key: ${keyName}`
            : (topics.get(entry.action)?.stranger ?? 'The server’s administrator')),
        email,
        action: entry.action,
        kind: entry.kind,
        what: describeDeed(topics, entry),
        detail: entry.detail,
        outcome: entry.outcome,
        patientId: patient?.id ?? null,
        patientName: patient ? fullName(patient) : null,
        address: entry.address,
        requestId: entry.requestId,
      }));
    },
  };
}

/** The log only grows, and a count or a search for a rare word reads all of a practice's. */
function unhurried<Result>(
  outer: Database,
  read: (db: Database) => Promise<Result>,
): Promise<Result> {
  return outer.transaction(async (db) => {
    await allowLongStatements(db);
    return read(db);
  });
}

export function searchLog(
  outer: Database,
  topics: Topics,
  practiceId: string,
  request: AuditFilter & PageRequest & { upTo: string },
): Promise<Output<typeof audit.searchAuditLog>> {
  return unhurried(outer, async (db) => {
    const where = matching(db, practiceId, request);
    const entries = await select(db, topics, where).read(request.pageSize, offsetOf(request));
    return {
      ...toPage(entries, await select(db, topics, where).count(), request),
      upTo: request.upTo,
    };
  });
}

export async function* readLogInBatches(
  db: Database,
  topics: Topics,
  practiceId: string,
  filter: AuditFilter,
): AsyncGenerator<LoggedEntry[]> {
  let older: SQL | undefined;
  for (;;) {
    const where = and(matching(db, practiceId, filter), older);
    const entries = await unhurried(db, (own) => select(own, topics, where).read(EXPORTED_AT_ONCE));
    const last = entries.at(-1);
    if (!last) return;
    yield entries;
    older = sql`(${auditEntries.at}, ${auditEntries.id}) < (${last.at}::timestamptz, ${last.id}::bigint)`;
  }
}
