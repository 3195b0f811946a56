import { and, eq } from 'drizzle-orm';
import { PARTS, type Part } from '@core/contract/parts';
import type { Database } from '@server/db/database';
import { careLinks, patients } from '@server/db/schema/patients';
import { raised } from '@server/db/version';
import { assertCurrent, conflict, notFound } from '@server/http/refusal';
import type { RecordScope } from '@server/http/scope';
import type { Act } from '@server/modules/care/calendar/save-visit';
import { closeKinds } from '@server/modules/chart/kinds/hand-over';
import { tellOfEnding } from '@server/modules/practice/panel/record-notices';
import { countWaiting } from '@server/modules/record/labs/reviews/queue';
import { lockPatient } from '@server/modules/record/ownership/change-record';
import { findCopies, type LinkRow } from './kept-copy';
import { oweCopy } from './owed-copy';

// What a patient does to their own links. Each runs in a transaction, under the record's lock.

async function findLink(db: Database, { patientId }: RecordScope, id: string): Promise<LinkRow> {
  const [link] = await db
    .select()
    .from(careLinks)
    .where(and(eq(careLinks.id, id), eq(careLinks.patientId, patientId)));
  if (!link) throw notFound();
  return link;
}

function notShared(): Error {
  return conflict('You do not share your record with this practice.');
}

/** Also on a request, so that nothing is seen between its approval and the patient's choice. */
export async function withhold(
  db: Database,
  scope: RecordScope,
  linkId: string,
  { withheld: parts, version }: { withheld: Part[]; version?: number },
): Promise<void> {
  const link = await findLink(db, scope, linkId);
  if (link.status !== 'active' && link.status !== 'requested') throw notShared();
  assertCurrent(version, link.version);
  const withheld = PARTS.filter((part) => parts.includes(part));
  await db
    .update(careLinks)
    .set({ withheld, version: raised(careLinks.version) })
    .where(eq(careLinks.id, linkId));
}

/** A practice that keeps a copy stays on the patient's list, as ended. */
export async function withdrawRequest(
  db: Database,
  scope: RecordScope,
  linkId: string,
): Promise<void> {
  const { status, practiceId } = await findLink(db, scope, linkId);
  if (status !== 'requested' && status !== 'declined') throw notFound();
  const copies = await findCopies(db, scope.patientId);
  const since = copies.find((copy) => copy.practiceId === practiceId && !copy.isEarlier)?.takenAt;
  const thisOne = eq(careLinks.id, linkId);
  if (since) await db.update(careLinks).set({ status: 'ended', since }).where(thisOne);
  else await db.delete(careLinks).where(thisOne);
}

/** A large record's copy is left for `takeOwedCopies`. */
export async function endLink(act: Act, scope: RecordScope, linkId: string): Promise<void> {
  const { db, now } = act;
  await lockPatient(db, scope.patientId);
  const link = await findLink(db, scope, linkId);
  if (link.status !== 'active') throw notShared();
  const { practiceId, withheld } = link;

  await closeKinds({ ...act, scope, practiceId });
  const waiting = await countWaiting(db, { ...scope, practiceId, withheld });
  await oweCopy(act, link);
  await db
    .update(careLinks)
    .set({ status: 'ended', since: now, archivedAt: null })
    .where(eq(careLinks.id, linkId));
  await tellOfEnding(db, link, waiting.count, now);
}

export async function closeRecord(act: Act, scope: RecordScope): Promise<void> {
  const { patientId } = scope;
  await lockPatient(act.db, patientId);
  await closeKinds({ ...act, scope, practiceId: null });
  await act.db.update(patients).set({ deletedAt: act.now }).where(eq(patients.id, patientId));
}
