import type { Author } from '@core/contract/shapes';
import type { RecordScope } from '../../http/scope';

export interface Authorship {
  authorId: string;
  authorName: string;
  sourcePracticeId: string | null;
}

export function authorshipOf({ caller, practiceId }: RecordScope): Authorship {
  return {
    authorId: caller.accountId,
    authorName: caller.displayName,
    sourcePracticeId: practiceId,
  };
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
