import pg from 'pg';
import { expect, it, onTestFinished, vi } from 'vitest';
import { SERVED } from '../support/backend';
import { aFullRecord } from '../support/full-record';
import { aPractice } from '../support/people';
import { answerTo, isRead } from '../support/practice-view';

/** Collects each statement that is sent to a connection which has not answered the one before. */
function watchConnections() {
  const [overlaps, busy] = [new Set<string>(), new WeakSet<pg.Client>()];
  const query: (...given: never[]) => unknown = Reflect.get(pg.Client.prototype, 'query');
  const spy = vi.spyOn(pg.Client.prototype, 'query').mockImplementation(function (
    this: pg.Client,
    ...given
  ) {
    if (busy.has(this)) overlaps.add(JSON.stringify(given[0]));
    const answer: unknown = Reflect.apply(query, this, given);
    if (!(answer instanceof Promise)) return answer;
    busy.add(this);
    return answer.finally(() => busy.delete(this));
  });
  onTestFinished(() => spy.mockRestore());
  return overlaps;
}

// The driver has deprecated queueing them. PGlite does not use that driver.
it.runIf(process.env.TEST_DATABASE_URL)(
  'sends the statements of a transaction one after another',
  { timeout: 180_000 },
  async () => {
    const overlaps = watchConnections();
    const practice = await aPractice();
    const { inputFor } = await aFullRecord(practice);
    const bearer = practice.owner.tokens.readSession()!.customToken;
    const ofChart = SERVED.filter(({ access }) => ['record', 'chart'].includes(access.kind));
    const writes = ofChart.filter((each) => !isRead(each) && each.method !== 'DELETE');
    for (const endpoint of [...ofChart.filter(isRead), ...writes])
      await answerTo(bearer, endpoint, inputFor(endpoint));
    expect([...overlaps]).toEqual([]);
  },
);
