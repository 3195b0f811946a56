import type { SQLWrapper } from 'drizzle-orm';
import { countRows } from '@server/db/count-rows';
import { invalid } from '@server/http/refusal';
import type { SearchCall } from './search-call';
import { askedCount } from './search-paging';

/** Counting all of a large practice's results takes seconds, and FHIR lets a bundle go without its total. */
const MOST_COUNTED = 500;

function wantsTotal({ scope, query }: SearchCall): boolean {
  const [total = 'estimate'] = query._total ?? [];
  if (!['none', 'estimate', 'accurate'].includes(total))
    throw invalid({ _total: 'Give none, estimate or accurate' });
  const isOfOne = scope.practiceId === null || Boolean(query.patient ?? query.subject);
  return isOfOne || total === 'accurate' || askedCount(query) === 0;
}

/** Infinity if a search across the practice has more than are counted unasked. */
export async function countMatches(call: SearchCall, matches: SQLWrapper): Promise<number> {
  if (wantsTotal(call)) return countRows(call.db, matches);
  const total = await countRows(call.db, matches, MOST_COUNTED + 1);
  return total > MOST_COUNTED ? Infinity : total;
}
