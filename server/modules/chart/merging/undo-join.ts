import { and, eq, sql } from 'drizzle-orm';
import { only, type Database } from '@server/db/database';
import { listOf } from '@server/db/conditions';
import { joinedRows, joins } from '@server/db/schema/joins';
import { careLinks, invitations, patients } from '@server/db/schema/patients';
import { allowLongStatements } from '@server/db/time-limits';
import { refineAudit, type Audited } from '@server/http/audit';
import { conflict } from '@server/http/refusal';
import type { ChartScope } from '@server/http/scope';
import { KINDS } from '@server/modules/chart/kinds/all-kinds';
import { readTags, setTags } from '@server/modules/practice/panel/link-tags';
import { toColumns } from '@server/modules/practice/panel/patient-row';
import { tellOfMerge } from '@server/modules/practice/panel/record-notices';
import { restoreContents } from './changed-since';
import { readAddedSince, type JoinRow } from './journal';
import { findJoin } from './read-merges';

interface Decision {
  stay: string[];
  leave: string[];
}

/** Whose each entry is was decided on a list that may have grown since. */
async function decide(
  db: Database,
  record: ChartScope,
  join: JoinRow,
  decision: Decision,
): Promise<Decision> {
  const [stay, leave] = [new Set(decision.stay), new Set(decision.leave)];
  const ids = (await readAddedSince(db, record, join)).map(({ id }) => id);
  if (ids.some((id) => stay.has(id) === leave.has(id)))
    throw conflict('Say for each entry that was added since the merge which chart it belongs to.');
  return { stay: ids.filter((id) => stay.has(id)), leave: ids.filter((id) => leave.has(id)) };
}

async function reopenChart(db: Database, { practiceId, chartId, before }: JoinRow): Promise<void> {
  const { since, archivedAt, withheld } = before.link;
  await db.update(patients).set({ joinedTo: null }).where(eq(patients.id, chartId));
  for (const { id, copyOf } of before.followers)
    await db.update(patients).set({ joinedTo: chartId, copyOf }).where(eq(patients.id, id));
  await db.insert(careLinks).values({
    practiceId,
    patientId: chartId,
    status: 'active',
    withheld,
    since: new Date(since),
    archivedAt: archivedAt === null ? null : new Date(archivedAt),
  });
  await db
    .update(invitations)
    .set({ status: 'revoked', isUnconfirmed: false })
    .where(and(eq(invitations.patientId, chartId), eq(invitations.status, 'accepted')));
}

async function returnTags(
  db: Database,
  record: ChartScope,
  { chartId, before }: JoinRow,
): Promise<void> {
  if (!before.tags) return;
  const { chart: brought, record: own } = before.tags;
  await setTags(db, { ...record, patientId: chartId }, brought);
  const stays = (tag: string): boolean => own.includes(tag) || !brought.includes(tag);
  await setTags(db, record, (await readTags(db, record)).filter(stays));
}

/** The record must be locked. */
export async function undoJoin(
  call: Audited,
  record: ChartScope,
  { mergeId, ...decision }: Decision & { mergeId: string },
  now: Date,
): Promise<void> {
  const { db } = call;
  await allowLongStatements(db);
  const { join } = await findJoin(db, record, mergeId);
  const { chartId, joinedAt, before } = join;
  // A change that belongs to this chart is taken out of the other's row.
  const { stay: restored, leave: chosen } = await decide(db, record, join, decision);
  await restoreContents(db, record, join, restored);

  await reopenChart(db, join);
  await returnTags(db, record, join);
  const { details } = before;
  const shelf = { ...toColumns(details), deletedAt: now, createdAt: now };
  const { id: shelfId } = only(await db.insert(patients).values(shelf).returning());
  const leaving = sql`select ${joinedRows.rowId} from ${joinedRows}
    where ${joinedRows.joinId} = ${join.id} and ${joinedRows.isCharts}
    union all select unnest(${listOf(chosen, 'uuid')})`;
  const chart = { ...record, patientId: chartId, withheld: before.link.withheld };
  for (const { unjoin } of KINDS)
    await unjoin({ db, record, chart, shelfId, leaving, chosen, restored, joinedAt, details, now });

  await db.update(joins).set({ undoneAt: now }).where(eq(joins.id, join.id));
  await db.delete(joinedRows).where(eq(joinedRows.joinId, join.id));
  const detail = 'Two charts that had been merged were parted again';
  await refineAudit(
    call,
    [record, chart].map(({ patientId }) => ({ patientId, detail })),
  );
  await tellOfMerge(db, record, 'parted', now);
}
