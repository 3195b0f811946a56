import type { Author } from '@core/contract/shapes';
import { proxyOf, type RecordScope, type SessionScope } from '@server/http/scope';

export interface Authorship {
  authorId: string;
  authorName: string;
  sourcePracticeId: string | null;
}

export function signatureOf({ caller }: SessionScope): Omit<Authorship, 'sourcePracticeId'> {
  const { accountId, displayName } = caller;
  const role = proxyOf(caller)?.role;
  return { authorId: accountId, authorName: role ? `${displayName} (${role})` : displayName };
}

export function authorshipOf(scope: Pick<RecordScope, 'caller' | 'practiceId'>): Authorship {
  return { ...signatureOf(scope), sourcePracticeId: scope.practiceId };
}

export function toAuthor(
  { authorName, sourcePracticeId }: Authorship,
  practiceName: string | null,
): Author {
  return {
    name: authorName,
    source: sourcePracticeId === null ? 'patient' : 'practice',
    practiceName,
  };
}
