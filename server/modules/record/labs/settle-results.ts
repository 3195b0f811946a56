import type { labVersions } from '@core/record/labs/version-contract';
import { isCurrent, type Copy } from '@core/record/labs/versions/copy';
import {
  findDoubts,
  isDouble,
  keepAll,
  keepOnly,
  type Doubt,
} from '@core/record/labs/versions/doubts';
import type { Database } from '@server/db/database';
import { conflict } from '@server/http/refusal';
import type { Call } from '@server/http/route';
import type { RecordScope } from '@server/http/scope';
import { loadInQuestion, saveStandings } from './stored-copies';
import { tellPatientOfRetired } from './tell-of-retired';

type Decision = Call<typeof labVersions.settleResults>['body']['decisions'][number];

const CHANGED = 'These results have changed since you opened them. Nothing was settled.';
const NOT_YOURS = 'Only whoever entered the other result can settle it that way.';

function keyOf(ids: string[]): string {
  return ids.toSorted().join().toLowerCase();
}

function decide(
  doubt: Doubt | undefined,
  { keep }: Decision,
  scope: RecordScope,
  now: Date,
): Copy[] {
  const kept = doubt?.sides.find(({ shown }) => shown.id === keep?.toLowerCase());
  if (!doubt || (keep && !kept)) throw conflict(CHANGED);
  const settled = kept
    ? keepOnly(doubt, kept, scope.practiceId, now)
    : keepAll(doubt, scope.practiceId, now);
  if (!settled) throw conflict(NOT_YOURS);
  return settled;
}

/** The record must be locked. */
export async function settleResults(
  db: Database,
  scope: RecordScope,
  decisions: readonly Decision[],
  now: Date,
): Promise<void> {
  const stored = await loadInQuestion(db, scope.patientId);
  const open = new Map(
    findDoubts(stored).map((doubt) => [keyOf(doubt.sides.map(({ shown }) => shown.id)), doubt]),
  );
  const settled = decisions.flatMap((decision) => {
    const doubt = open.get(keyOf(decision.between));
    open.delete(keyOf(decision.between));
    return decide(doubt, decision, scope, now);
  });
  await saveStandings(db, stored, settled, now);

  const current = new Set(stored.filter(isCurrent).map(({ id }) => id));
  const isTaken = (copy: Copy): boolean => current.has(copy.id) && !isCurrent(copy);
  if (settled.some((copy) => copy.sourcePracticeId === null && isTaken(copy)))
    await tellPatientOfRetired(db, scope, now);
}

/** For two records that have just been joined: what both held is one result with two sources. */
export async function countDoublesOnce(db: Database, patientId: string, now: Date): Promise<void> {
  const stored = await loadInQuestion(db, patientId);
  const merged = findDoubts(stored)
    .filter(isDouble)
    .flatMap((doubt) => (doubt.sides[0] && keepOnly(doubt, doubt.sides[0], null, now)) ?? []);
  await saveStandings(db, stored, merged, now);
}
