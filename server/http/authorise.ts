import {
  BEYOND_PARTS,
  isBeyondParts,
  type Access,
  type ChartAccess,
  type PublicAccess,
  type RecordAccess,
} from '@core/contract/access';
import { rightFor } from '@core/contract/parts';
import type { Right } from '@core/contract/rights';
import { RIGHTS_IN_WORDS } from '@core/practice/roles/right-rules';
import type { Database } from '../db/database';
import { reach } from './reach';
import { notFound, Refusal, sharingEnded } from './refusal';
import {
  lacksRight,
  limitOf,
  practiceOf,
  type Caller,
  type RecordScope,
  type ScopeFor,
  type SearchScope,
} from './scope';
import type { Target } from './target';
import { isWithheld } from './visible-to';

function forbidden(): Refusal {
  return new Refusal('missing-right', 'You do not have the right to do this.');
}

function requireRight(caller: Caller, right: Right | null): void {
  if (!right || !lacksRight(caller, right)) return;
  const { name } = RIGHTS_IN_WORDS[right];
  throw new Refusal('missing-right', `You do not have the right to do this. It needs “${name}”.`);
}

function accountDeleted(): Refusal {
  return new Refusal(
    'account-deleted',
    'This account was deleted. The record cannot be changed unless the patient restores it.',
  );
}

// Reach is checked before rights, so that a refusal never tells an outsider that a record exists.

async function authoriseRecord(
  db: Database,
  access: RecordAccess,
  caller: Caller,
  target: Target,
): Promise<RecordScope> {
  const { scope, isDeleted } = await reach(db, caller, target.patientId);
  const { part } = target;
  if (isBeyondParts(access.part)) requireRight(caller, BEYOND_PARTS[access.part]);
  else if (part) requireRight(caller, rightFor(part, access.intent));
  else throw notFound();

  // A practice keeps a read-only copy of a deleted record. The patient may restore or export it.
  const isClosed =
    access.intent === 'write' || (scope.practiceId === null && !access.allowsDeleted);
  if (isDeleted && isClosed) throw scope.isCopy ? sharingEnded() : accountDeleted();
  if (access.intent === 'write' && part && isWithheld(scope, part)) {
    throw new Refusal(
      'withheld',
      'The patient withholds this part of their record from your practice.',
    );
  }
  return scope;
}

async function authoriseChart(
  db: Database,
  access: ChartAccess,
  caller: Caller,
  target: Target,
): Promise<RecordScope> {
  const { scope } = await reach(db, caller, target.patientId);
  if (scope.practiceId === null) throw forbidden();
  requireRight(caller, access.right);
  return scope;
}

function authoriseSearch(caller: Caller, right: Right): SearchScope {
  const { context } = caller;
  if (context.kind === 'patient') {
    if (context.isDeleted) throw accountDeleted();
    return { caller, practiceId: null, patientId: context.patientId, ...limitOf(caller) };
  }
  const practiceId = practiceOf(caller);
  if (!practiceId) throw forbidden();
  requireRight(caller, right);
  return { caller, practiceId, patientId: null };
}

export async function authorise(
  db: Database,
  access: Exclude<Access, PublicAccess>,
  caller: Caller,
  target: Target,
): Promise<ScopeFor<typeof access>> {
  if (caller.owesSecondFactor && !(access.kind === 'session' && access.beforeSecondFactor))
    throw new Refusal('second-factor-required', 'Your practice requires two-step login.');
  const { context } = caller;
  switch (access.kind) {
    case 'session':
      return { caller };
    case 'operator':
      if (context.kind !== 'operator') throw forbidden();
      return { caller };
    case 'staff':
      if (context.kind !== 'staff') throw forbidden();
      requireRight(caller, access.right);
      return { caller, practiceId: context.practiceId, rights: context.rights };
    case 'patient':
      if (context.kind !== 'patient') throw forbidden();
      if (context.isDeleted && !access.allowsDeleted) throw accountDeleted();
      if (context.proxy && access.inPerson) throw forbidden();
      return {
        caller,
        patientId: context.patientId,
        practiceId: null,
        withheld: [],
        ...limitOf(caller),
      };
    case 'record':
      return authoriseRecord(db, access, caller, target);
    case 'chart':
      return authoriseChart(db, access, caller, target);
    case 'search':
      return authoriseSearch(caller, access.right);
  }
}
