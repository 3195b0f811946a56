import type { Openings, OpeningsQuery } from '@core/care/calendar/openings';
import { minutesOf } from '@core/time/wall-clock';
import type { Database } from '@server/db/database';
import { conflict } from '@server/http/refusal';
import { limitOf, type Caller } from '@server/http/scope';
import { claimTime, readOpenings, type Wanted } from './diary';
import { selectOffers, type Offer } from './free-times';
import { lockBookablePatient, lockBranch, lockProvider } from './locks';
import { noticeEndsAt, type FullVisit, type VisitRow } from './read-visits';
import { updateVisit, type Scheduling } from './save-visit';

// What a patient does to a visit, in the app or through an emailed link. A change needs `lockVisit` first.

/** Null once only the practice can change it. A request binds nobody, so it needs no notice. */
export function changeableUntil(full: FullVisit, now: Date): Date | null {
  const { status, startsAt } = full.visit;
  if (status !== 'requested' && status !== 'booked') return null;
  const until = status === 'booked' ? noticeEndsAt(full) : startsAt;
  return until > now ? until : null;
}

function assertChangeable(full: FullVisit, now: Date, change: 'moved' | 'cancelled'): void {
  if (!changeableUntil(full, now))
    throw conflict(`This visit can no longer be ${change} here. Please call the practice.`);
}

export function wantedFor(visit: VisitRow): Wanted {
  const { bufferMinutes, patientId, id } = visit;
  return { minutes: minutesOf(visit), bufferMinutes, patientId, exceptId: id };
}

/** Set when the link's holder booked this one visit, and is not known to be or to act for its patient. */
export type AskedVisit = FullVisit & { isForStranger?: boolean };

/** A gap in the free times would tell of the patient's other visits, and an emailed link may be in a guardian's hands. */
function wantedBy(caller: Caller | null, { visit, isForStranger }: AskedVisit): Wanted {
  if (isForStranger) return { ...wantedFor(visit), patientId: undefined };
  return { ...wantedFor(visit), ...(caller ? limitOf(caller) : { onlyAt: visit.practiceId }) };
}

/** None, once the provider has left or no longer works there. */
export function readPostsOf(
  db: Database,
  { providerId, branchId }: Pick<VisitRow, 'providerId' | 'branchId'>,
): Promise<Offer[]> {
  return selectOffers(db, { providerId, branchId });
}

export async function readOpeningsFor(
  reading: Pick<Scheduling, 'db' | 'caller' | 'now'>,
  full: AskedVisit,
  query: OpeningsQuery,
): Promise<Openings> {
  const { visit } = full;
  assertChangeable(full, reading.now, 'moved');
  const found = await readOpenings(
    reading,
    await readPostsOf(reading.db, visit),
    wantedBy(reading.caller, full),
    query,
  );
  const present = visit.startsAt.toISOString();
  return { ...found, openings: found.openings.filter(({ startsAt }) => startsAt !== present) };
}

export async function moveForPatient(
  act: Scheduling,
  before: AskedVisit,
  startsAt: Date,
): Promise<FullVisit> {
  const { db, now } = act;
  const { visit } = before;
  const { practiceId, patientId } = visit;
  // As when the answer to the first try was lost.
  if (visit.status !== 'cancelled' && visit.startsAt.getTime() === startsAt.getTime())
    return before;
  assertChangeable(before, now, 'moved');
  await lockBookablePatient(db, practiceId, patientId);
  await lockBranch(db, practiceId, visit.branchId);
  await lockProvider(db, practiceId, visit.providerId);
  const [post] = await readPostsOf(db, visit);
  if (!post) throw conflict('This visit cannot be moved here. Please call the practice.');
  const slot = await claimTime(act, post, wantedBy(act.caller, before), startsAt);
  return updateVisit(act, before, visit.status, { ...slot, patientId });
}

export async function cancelForPatient(act: Scheduling, before: FullVisit): Promise<void> {
  if (before.visit.status === 'cancelled') return;
  assertChangeable(before, act.now, 'cancelled');
  await updateVisit(act, before, 'cancelled');
}
