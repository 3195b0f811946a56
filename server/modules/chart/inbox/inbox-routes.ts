import { COUNTED_UP_TO, inbox, type InboxCounts } from '@core/chart/inbox/contract';
import type { Right } from '@core/contract/rights';
import type { Database } from '@server/db/database';
import { implement } from '@server/http/route';
import type { StaffScope } from '@server/http/scope';
import { readDueLabs } from '@server/modules/care/awaited/read-awaited';
import { countOpenAlerts } from '@server/modules/care/forms/alerts';
import { countThreadsForMe } from '@server/modules/care/messages/read-threads';
import { readUnsignedNotes } from '@server/modules/care/notes/unsigned-notes';
import { countOwnTasks } from '@server/modules/care/tasks/read-tasks';
import { countDueTrials } from '@server/modules/care/trials/due-trials';
import { sharedWhenLarge } from '@server/modules/chart/dashboards/shared-when-large';
import { readAnswerable } from '@server/modules/chart/invitations/waiting-invitations';
import { may } from '@server/modules/practice/panel/panel';
import { readQueueSize } from '@server/modules/record/labs/reviews/queue-size';

const NOTHING: InboxCounts = {
  total: 0,
  critical: 0,
  parts: {
    alerts: null,
    results: null,
    messages: null,
    notes: null,
    orders: null,
    trials: null,
    invitations: null,
    tasks: null,
  },
};

const countOverdue = sharedWhenLarge(async (db, scope, now) => ({
  total: (await readDueLabs(db, scope, 'overdue', now)).length,
}));

/** By the conditions of the lists themselves, so that each count means what its list does. */
async function countInbox(db: Database, scope: StaffScope, now: Date): Promise<InboxCounts> {
  const withRight = <Found>(right: Right, read: () => Promise<Found>): Promise<Found> | null =>
    may(scope, right) ? read() : null;
  const queue = await withRight('review-labs', () =>
    readQueueSize(db, { practiceId: scope.practiceId, upTo: COUNTED_UP_TO }),
  );
  const notes = await withRight('edit-charts', () => readUnsignedNotes(db, scope));
  const overdue = await withRight('view-charts', () => countOverdue(db, scope, now));
  const invitations = await withRight('view-charts', () => readAnswerable(db, scope));
  const parts = {
    alerts: await withRight('view-charts', () => countOpenAlerts(db, scope.practiceId)),
    results: queue?.patients ?? null,
    messages: await withRight('messages', () => countThreadsForMe(db, scope)),
    notes: notes?.length ?? null,
    orders: overdue?.total ?? null,
    trials: await withRight('view-charts', () => countDueTrials(db, scope, now, COUNTED_UP_TO)),
    invitations: invitations?.length ?? null,
    tasks: await countOwnTasks(db, scope),
  };
  return {
    total: Object.values(parts).reduce<number>((sum, rows) => sum + (rows ?? 0), 0),
    critical: (queue?.critical ?? 0) + (parts.alerts ?? 0),
    parts,
  };
}

export const inboxRoutes = implement(inbox, {
  async countInbox({ db, scope: { caller }, now }) {
    const { context } = caller;
    if (context.kind !== 'staff') return NOTHING;
    return countInbox(db, { caller, practiceId: context.practiceId, rights: context.rights }, now);
  },
});
