import type { Author } from '@core/contract/shapes';
import { proxyOf, type RecordScope } from '@server/http/scope';

export interface Authorship {
  authorId: string;
  authorName: string;
  sourcePracticeId: string | null;
}

export function signatureOf({ caller }: RecordScope): Omit<Authorship, 'sourcePracticeId'> {
  const { accountId, displayName } = caller;
  const role = proxyOf(caller)?.role;
  return { authorId: accountId, authorName: role ? `${displayName} (${role})` : displayName };
}

export function authorshipOf(scope: RecordScope): Authorship {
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
