import { and, eq, getTableColumns, gt, inArray, sql } from 'drizzle-orm';
import { toSnakeCase } from 'drizzle-orm/casing';
import type { AuditKind } from '@core/chart/audit/codes';
import type { Endpoint } from '@core/contract/endpoint';
import type { Part } from '@core/contract/parts';
import { fromJson, inBatches } from '../db/batches';
import { only, type Database } from '../db/database';
import { gathered } from '../db/gathered';
import { prepared, type Given } from '../db/prepared';
import { auditEntries } from '../db/schema/audit';
import { memberships } from '../db/schema/practices';
import { practiceOf, proxyOf, type Caller } from './scope';

export type AuditEntry = Omit<typeof auditEntries.$inferInsert, 'id'>;

/** The gate's entry for a request. Public and routine calls have none. */
export interface Audited {
  db: Database;
  entry?: AuditEntry & { id: number };
}

const RELISTED_AFTER_MS = 15 * 60_000;

export async function writeAudit(db: Database, entry: AuditEntry): Promise<void> {
  await db.insert(auditEntries).values(entry);
}

const insertEntries = prepared((db, { json }: Given<{ json: string }>) => {
  const { id, ...columns } = getTableColumns(auditEntries);
  const names = Object.keys(columns).map((key) => sql.identifier(toSnakeCase(key)));
  const added = db
    .$with('added', { id, requestId: columns.requestId })
    .as(
      sql`insert into ${auditEntries} (${sql.join(names, sql`, `)}) select * from ${fromJson(columns, json)} returning id, request_id`,
    );
  return db.with(added).select().from(added);
});

const writeTogether = gathered((db, entries: AuditEntry[]) =>
  insertEntries(db, { json: JSON.stringify(entries) }),
);

/** The gate's one entry for a request. Answers its id once it is stored. */
export async function writeGateAudit(
  db: Database,
  entry: AuditEntry & { requestId: string },
): Promise<number> {
  const written = await writeTogether(db, entry);
  return only(written.filter(({ requestId }) => requestId === entry.requestId)).id;
}

/** For what befalls a login outside any session. Each practice that it opens gets the entry. */
export async function auditLogin(
  db: Database,
  entry: Omit<AuditEntry, 'kind' | 'practiceId'> & { accountId: string },
): Promise<void> {
  const posts = await db
    .select({ practiceId: memberships.practiceId })
    .from(memberships)
    .where(and(eq(memberships.accountId, entry.accountId), eq(memberships.status, 'active')));
  const rows = posts.length > 0 ? posts : [{}];
  await db
    .insert(auditEntries)
    .values(rows.map((post) => ({ ...entry, ...post, kind: 'sign-in' as const })));
}

/** The gate logs a call before it runs, and no entry ever changes. So what is learnt later is added. */
export async function refineAudit(
  { db, entry }: Audited,
  refinements: Partial<AuditEntry>[],
): Promise<void> {
  if (!entry) return;
  const { id: refines, ...known } = entry;
  const entries = refinements.map((each) => ({ ...known, ...each, refines }));
  for (const batch of inBatches(entries)) await insertEntries(db, { json: JSON.stringify(batch) });
}

export type Shown = readonly { patientId: string; isWithheld?: boolean }[];

/** Names each patient whose data a call across records showed or changed. */
export function auditShown(call: Audited, part: Part | null, shown: Shown): Promise<void> {
  const named = new Map(shown.map(({ patientId, isWithheld }) => [patientId, isWithheld]));
  return refineAudit(
    call,
    [...named].map(([patientId, isWithheld]) => ({
      patientId,
      part,
      outcome: isWithheld ? 'withheld' : 'allowed',
    })),
  );
}

/** For a list that reloads itself, and would otherwise name its patients twice a minute. */
export async function auditListed(call: Audited, shown: Shown): Promise<void> {
  const { db, entry } = call;
  if (!entry?.sessionId) return;
  const named = await db
    .selectDistinct({ patientId: auditEntries.patientId })
    .from(auditEntries)
    .where(
      and(
        inArray(
          auditEntries.patientId,
          shown.map(({ patientId }) => patientId),
        ),
        gt(auditEntries.at, new Date(entry.at.getTime() - RELISTED_AFTER_MS)),
        eq(auditEntries.sessionId, entry.sessionId),
        eq(auditEntries.action, entry.action),
      ),
    );
  const isNew = ({ patientId }: Shown[number]): boolean =>
    !named.some((each) => each.patientId === patientId);
  await auditShown(call, null, shown.filter(isNew));
}

/**
 * What a key does is not put down to the person who issued it. What a guardian does in a record goes
 * into the log of the practice that granted the access.
 */
export function actorOf(
  caller: Caller,
  isInRecord = true,
): Pick<AuditEntry, 'accountId' | 'sessionId' | 'apiKeyId' | 'practiceId' | 'actedAs'> {
  const { accountId, sessionId, context } = caller;
  const who = context.kind === 'api-key' ? { apiKeyId: context.id } : { accountId, sessionId };
  const proxy = isInRecord && proxyOf(caller);
  return proxy
    ? { ...who, practiceId: proxy.practiceId, actedAs: proxy.role }
    : { ...who, practiceId: practiceOf(caller) };
}

export function kindOf({ audit, path, response, access, method }: Endpoint): AuditKind {
  if (audit) return audit;
  if (path.startsWith('/auth/')) return 'sign-in';
  if (response === 'file') return 'download';
  if (access.kind === 'record') return access.intent;
  return method === 'GET' ? 'read' : 'write';
}

/** Reading one's own name and rights is routine, and would bury the entries that matter. */
export function isRoutine({ access, method }: Endpoint): boolean {
  return access.kind === 'session' && (method === 'GET' || access.isUpkeep === true);
}
