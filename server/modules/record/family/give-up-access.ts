import { and, eq, type SQL } from 'drizzle-orm';
import type { Database } from '@server/db/database';
import { proxies } from '@server/db/schema/family';
import type { Caller } from '@server/http/scope';
import { tellOfProxy } from '@server/modules/practice/panel/proxy-notices';
import { endAccess } from './end-access';

/** For everyone whom the caller acts for, or for some of them. Answers for how many. */
export async function giveUpAccess(
  db: Database,
  caller: Caller,
  now: Date,
  which?: SQL,
): Promise<number> {
  const own = and(eq(proxies.accountId, caller.accountId), eq(proxies.status, 'active'), which);
  const why = 'You gave it up, or deleted your account. To get it back, ask for a new invitation.';
  const ended = await endAccess(db, own, { why }, now);
  for (const standing of ended) await tellOfProxy(db, standing, 'giveUpAccess', now);
  return ended.length;
}
