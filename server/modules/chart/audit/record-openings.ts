import {
  and,
  desc,
  eq,
  inArray,
  isNotNull,
  isNull,
  max,
  min,
  notInArray,
  or,
  sql,
  type SQL,
} from 'drizzle-orm';
import type { RecordOpening } from '@core/chart/audit/contract';
import { offsetOf, toPage, type Page, type PageRequest } from '@core/contract/paging';
import type { Database } from '@server/db/database';
import { accounts } from '@server/db/schema/accounts';
import { apiKeys } from '@server/db/schema/api-keys';
import { auditEntries } from '@server/db/schema/audit';
import { practices } from '@server/db/schema/practices';
import { proxyOf, type RecordScope } from '@server/http/scope';
import { isAbout, isStanding } from './standing-entries';
import { describeToPatient, type DoneDeed, type Topics } from './words';

/** The patient sees what practices, guardians and carers did. Those see only staff, and nothing that could be kept from them. */
function shownTo(scope: RecordScope, topics: Topics): SQL | undefined {
  const { action, practiceId, actedAs } = auditEntries;
  if (!proxyOf(scope.caller)) return or(isNotNull(practiceId), isNotNull(actedAs));
  const confidential = [...topics].flatMap(([name, topic]) => (topic.isConfidential ? name : []));
  return and(
    scope.onlyAt ? eq(practiceId, scope.onlyAt) : isNotNull(practiceId),
    isNull(actedAs),
    notInArray(action, confidential),
  );
}

/** The patient's own doings are left out, and what was refused showed nothing. */
export async function readRecordOpenings(
  db: Database,
  topics: Topics,
  scope: RecordScope,
  request: PageRequest & { utcOffset: number },
): Promise<Page<RecordOpening>> {
  const { at, action, kind, part, outcome, practiceId, accountId, apiKeyId, actedAs } =
    auditEntries;
  const days = db
    .select({
      practiceId,
      accountId,
      apiKeyId,
      actedAs,
      firstAt: min(at).as('first_at'),
      lastAt: max(at).as('last_at'),
      deeds: sql<DoneDeed[]>`jsonb_agg(distinct jsonb_build_object(
        'action', ${action}, 'kind', ${kind}, 'part', ${part}, 'outcome', ${outcome}))`.as('deeds'),
    })
    .from(auditEntries)
    .where(
      and(
        isAbout(db, scope.patientId),
        isStanding(db),
        inArray(outcome, ['allowed', 'withheld']),
        inArray(kind, ['read', 'write', 'download', 'export']),
        shownTo(scope, topics),
      ),
    )
    .groupBy(
      practiceId,
      accountId,
      apiKeyId,
      actedAs,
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
      actedAs: days.actedAs,
      deeds: days.deeds,
    })
    .from(days)
    .leftJoin(practices, eq(practices.id, days.practiceId))
    .leftJoin(accounts, eq(accounts.id, days.accountId))
    .leftJoin(apiKeys, eq(apiKeys.id, days.apiKeyId))
    .orderBy(desc(days.lastAt), days.accountId, days.apiKeyId)
    .limit(request.pageSize)
    .offset(offsetOf(request));
  const openings = rows.map(
    ({ name, keyName, practiceName, firstAt, lastAt, deeds, actedAs: role }) => ({
      who: name ?? (keyName ? `A connected program (${keyName})` : 'Someone with a secret link'),
      practiceName: practiceName ?? '',
      ...(role && { actedAs: role }),
      firstAt: firstAt.toISOString(),
      lastAt: lastAt.toISOString(),
      did: describeToPatient(topics, deeds),
    }),
  );
  return toPage(openings, await db.$count(days), request);
}
