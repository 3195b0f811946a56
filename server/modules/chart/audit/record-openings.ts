import { and, desc, eq, inArray, max, min, sql } from 'drizzle-orm';
import type { RecordOpening } from '@core/chart/audit/contract';
import { offsetOf, toPage, type Page, type PageRequest } from '@core/contract/paging';
import type { Database } from '@server/db/database';
import { accounts } from '@server/db/schema/accounts';
import { apiKeys } from '@server/db/schema/api-keys';
import { auditEntries } from '@server/db/schema/audit';
import { practices } from '@server/db/schema/practices';
import { isAbout, isStanding } from './standing-entries';
import { describeToPatient, type DoneDeed, type Topics } from './words';

/** What practices did. The patient's own doings have no practice, and what was refused showed nothing. */
export async function readRecordOpenings(
  db: Database,
  topics: Topics,
  patientId: string,
  request: PageRequest & { utcOffset: number },
): Promise<Page<RecordOpening>> {
  const { at, action, kind, part, outcome, practiceId, accountId, apiKeyId } = auditEntries;
  const days = db
    .select({
      practiceId,
      accountId,
      apiKeyId,
      firstAt: min(at).as('first_at'),
      lastAt: max(at).as('last_at'),
      deeds: sql<DoneDeed[]>`jsonb_agg(distinct jsonb_build_object(
        'action', ${action}, 'kind', ${kind}, 'part', ${part}, 'outcome', ${outcome}))`.as('deeds'),
    })
    .from(auditEntries)
    .where(
      and(
        isAbout(db, patientId),
        isStanding(db),
        inArray(outcome, ['allowed', 'withheld']),
        inArray(kind, ['read', 'write', 'download', 'export']),
        sql`${practiceId} is not null`,
      ),
    )
    .groupBy(
      practiceId,
      accountId,
      apiKeyId,
      sql`(${at} + make_interval(mins => ${request.utcOffset}))::date`,
    )
    .as('days');

  const rows = await db
    .select({
      name: accounts.displayName,
      keyName: apiKeys.name,
      practiceName: practices.name,
      firstAt: sql`${days.firstAt}`.mapWith(at),
      lastAt: sql`${days.lastAt}`.mapWith(at),
      deeds: days.deeds,
    })
    .from(days)
    .innerJoin(practices, eq(practices.id, days.practiceId))
    .leftJoin(accounts, eq(accounts.id, days.accountId))
    .leftJoin(apiKeys, eq(apiKeys.id, days.apiKeyId))
    .orderBy(desc(days.lastAt), days.accountId, days.apiKeyId)
    .limit(request.pageSize)
    .offset(offsetOf(request));
  const openings = rows.map(({ name, keyName, practiceName, firstAt, lastAt, deeds }) => ({
    who: name ?? (keyName ? `A connected program (${keyName})` : 'Someone with a secret link'),
    practiceName,
    firstAt: firstAt.toISOString(),
    lastAt: lastAt.toISOString(),
    did: describeToPatient(topics, deeds),
  }));
  return toPage(openings, await db.$count(days), request);
}
