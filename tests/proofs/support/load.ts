import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished } from 'vitest';
import { ApiError, NetworkError } from '@core/client/errors';
import type { Ports } from '@core/client/use-case';
import { aChart } from './installation';
import { WRITE_KINDS, type WriteKind } from './write-kinds';

const SAVED = 'saved';
export const NO_ANSWER = 'no answer';

function outcomeOf(error: unknown): string {
  if (error instanceof ApiError) return `${error.status} ${error.message}`;
  return error instanceof NetworkError ? NO_ANSWER : String(error);
}

/** A writer of each kind, each on a new chart and one write after another, until it is stopped. */
export async function startLoad(ports: Ports, kinds: WriteKind[] = WRITE_KINDS) {
  const writers: { kind: WriteKind; patientId: string; outcomes: string[] }[] = [];
  for (const kind of kinds) writers.push({ kind, patientId: await aChart(ports), outcomes: [] });

  let isStopped = false;
  onTestFinished(() => void (isStopped = true));
  const running = writers.map(async ({ kind, patientId, outcomes }) => {
    while (!isStopped) {
      const n = outcomes.length + 1;
      outcomes.push(await kind.write(ports, patientId, n).then(() => SAVED, outcomeOf));
      if (outcomes.at(-1) !== SAVED) await sleep(50);
    }
  });
  const failures = () =>
    [...new Set(writers.flatMap(({ outcomes }) => outcomes))].filter((each) => each !== SAVED);

  /** Resolves once every writer has had a write end that way, counting from now. */
  async function untilEach(wanted: 'is saved' | 'fails') {
    const marks = writers.map(({ outcomes }) => outcomes.length);
    const waiting = () =>
      writers
        .filter(({ outcomes }, index) =>
          outcomes.slice(marks[index]).every((each) => (each === SAVED) === (wanted === 'fails')),
        )
        .map(({ kind, outcomes }) => `${kind.name}: ${outcomes.at(-1)}`);
    const faults = () => failures().filter((each) => each !== NO_ANSWER && !each.startsWith('503'));
    await expect.poll(() => (faults().length > 0 ? [] : waiting())).toEqual([]);
    expect(faults()).toEqual([]);
  }

  return {
    untilEach,
    /** Each way in which a write has failed. */
    failures,

    /** No write begins after this is called. */
    async stop() {
      isStopped = true;
      await Promise.all(running);
    },

    /** Every acknowledged write is there, once and whole. Any other is whole or absent. */
    async verify() {
      const tally = { acknowledged: 0, failed: 0, failedYetWhole: 0 };
      for (const { kind, patientId, outcomes } of writers) {
        const found = await kind.read(ports, patientId);
        const expected = outcomes
          .map((outcome, index) => ({ outcome, line: kind.whole(index + 1) }))
          .filter(({ outcome, line }) => outcome === SAVED || found.includes(line));
        expect(found.toSorted(), kind.name).toEqual(expected.map(({ line }) => line).toSorted());

        const acknowledged = outcomes.filter((outcome) => outcome === SAVED).length;
        tally.acknowledged += acknowledged;
        tally.failed += outcomes.length - acknowledged;
        tally.failedYetWhole += found.length - acknowledged;
      }
      return tally;
    },
  };
}

export type Load = Awaited<ReturnType<typeof startLoad>>;

/** Checks them all, and words the totals for the test's report. */
export async function verifyAll(loads: Load[]) {
  const tallies: Awaited<ReturnType<Load['verify']>>[] = [];
  for (const load of loads) tallies.push(await load.verify());
  const sum = (key: keyof (typeof tallies)[number]) =>
    tallies.reduce((total, tally) => total + tally[key], 0);
  return `${sum('acknowledged')} writes acknowledged; of ${sum('failed')} that were not, ${sum('failedYetWhole')} are whole and the rest absent`;
}
