import { lte, sql } from 'drizzle-orm';
import { countOf } from '@core/time/format';
import { only, type Database } from '../db/database';
import { prepared, type Given } from '../db/prepared';
import { requestCounts } from '../db/schema/operations';
import type { RequestLimit } from '../services/services';
import { TooManyRequests } from './refusal';

const WINDOW_MS = 60_000;
const SHARES = 100;

interface Share {
  left: number;
  /** Nothing more is to be had before the window ends. */
  isLast: boolean;
  windowEndsAt: Date;
}

const addToCount = prepared(
  (db, given: Given<{ key: string; size: number; now: Date; endsAt: Date }>) => {
    const isOver = lte(requestCounts.windowEndsAt, given.now);
    return db
      .insert(requestCounts)
      .values({ key: given.key, count: given.size, windowEndsAt: given.endsAt })
      .onConflictDoUpdate({
        target: requestCounts.key,
        set: {
          count: sql`excluded.count + case when ${isOver} then 0 else ${requestCounts.count} end`,
          windowEndsAt: sql`case when ${isOver} then excluded.window_ends_at else ${requestCounts.windowEndsAt} end`,
        },
      })
      .returning();
  },
);

/**
 * The count is in the database, for all processes. Each draws a hundredth of the limit at a time,
 * so that most requests cost no statement; none can overdraw, and at worst one is refused a little early.
 */
export function createRequestLimit(db: Database, perMinute: number): RequestLimit {
  const size = Math.ceil(perMinute / SHARES);
  const shares = new Map<string, Share>();
  const drawing = new Map<string, Promise<void>>();
  let sweptAt = 0;

  async function sweep(now: Date): Promise<void> {
    sweptAt = now.getTime();
    for (const [key, { windowEndsAt }] of shares) if (windowEndsAt <= now) shares.delete(key);
    await db.delete(requestCounts).where(lte(requestCounts.windowEndsAt, now));
  }

  async function draw(key: string, now: Date): Promise<void> {
    if (now.getTime() - sweptAt > WINDOW_MS) await sweep(now);
    const endsAt = new Date(now.getTime() + WINDOW_MS);
    const { count, windowEndsAt } = only(await addToCount(db, { key, size, now, endsAt }));
    const left = Math.min(size, perMinute - (count - size));
    shares.set(key, { left, isLast: count >= perMinute, windowEndsAt });
  }

  return async function take(key, now): Promise<void> {
    const share = shares.get(key);
    if (share && share.windowEndsAt > now) {
      share.left -= 1;
      if (share.left >= 0) return undefined;
      if (share.isLast) {
        const seconds = Math.ceil((share.windowEndsAt.getTime() - now.getTime()) / 1000);
        throw new TooManyRequests(
          `This is over the limit of ${countOf(perMinute, 'request')} a minute. Try again in ${countOf(seconds, 'second')}.`,
          seconds,
        );
      }
    }
    // Requests that come at once wait for one draw, and do not each waste a share.
    const drawn = drawing.get(key) ?? draw(key, now).finally(() => drawing.delete(key));
    drawing.set(key, drawn);
    await drawn;
    return take(key, now);
  };
}
