import type { VisitRow } from './read-visits';

export type News = 'requested' | 'confirmed' | 'moved' | 'declined' | 'cancelled';

const WHERE_AND_WHEN = [
  'providerId',
  'branchId',
  'date',
  'startTime',
  'endTime',
  'isVideo',
] as const;
type Position = Pick<VisitRow, (typeof WHERE_AND_WHEN)[number]>;

export function hasMoved(before: Position, after: Position): boolean {
  return WHERE_AND_WHEN.some((key) => before[key] !== after[key]);
}

/** What the other side should hear of a change. Keeping the books on a past visit is no news. */
export function newsOf(before: VisitRow | null, after: VisitRow, now: Date): News | null {
  if (after.endsAt <= now && (!before || before.endsAt <= now)) return null;
  if (!before) return after.status === 'requested' ? 'requested' : 'confirmed';
  if (after.status === 'cancelled') return before.status === 'requested' ? 'declined' : 'cancelled';
  if (after.status === 'booked' && (before.status === 'requested' || before.status === 'cancelled'))
    return 'confirmed';
  // Someone who has arrived is told at the desk.
  return hasMoved(before, after) && after.status !== 'arrived' ? 'moved' : null;
}
