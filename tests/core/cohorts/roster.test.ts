import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { judge } from '@core/chart/cohorts/conditions/judge';
import { YES } from '@core/chart/cohorts/roster/answers';
import type { Profile } from '@core/chart/cohorts/roster/profile';
import { Roster } from '@core/chart/cohorts/roster/roster';

const ASKING = { now: new Date('2026-03-16T15:00:00Z'), today: '2026-03-16', trials: [] };
const HIGH_TSH = { kind: 'lab-value', marker: 'tsh', side: 'above', value: 4, unit: 'mIU/L' };
const GOITER = { kind: 'problem', has: true, name: 'goiter' };

const state = fc.record({
  nameKey: fc.constantFrom('abel', 'quill', 'zhou'),
  tsh: fc.option(fc.integer({ min: 1, max: 8 })),
  problems: fc.subarray(['Goiter', 'Asthma', 'Toxic goiter']),
});

/** Null is a patient who has left. */
const changes = fc.array(fc.dictionary(fc.stringMatching(/^[a-p]$/), fc.option(state)), {
  minLength: 1,
  maxLength: 30,
});

function profileOf(patientId: string, { nameKey, tsh, problems }): Profile {
  const amount = { number: tsh, comparator: null, unit: 'mIU/L' };
  return {
    patientId,
    nameKey,
    birthDate: '1980-01-01',
    withheld: [],
    medications: [],
    problems: problems.map((name) => ({ name, code: null })),
    results: new Map(tsh ? [['tsh', { date: '2026-01-01', amount, written: `${tsh}` }]] : []),
    lastVisit: null,
    bookings: [],
  };
}

it('answers from each patient’s own latest profile, however they come, change and go', () => {
  fc.assert(
    fc.property(changes, (batches) => {
      const [roster, known] = [new Roster(), {}];
      for (const batch of batches) {
        Object.assign(known, batch);
        const staying = Object.entries(batch).filter(([, each]) => each);
        roster.replace(
          Object.keys(batch),
          new Map(staying.map(([id, each]) => [id, profileOf(id, each)])),
        );

        const everyone = Object.entries(known)
          .flatMap(([id, each]) => (each ? { id, ...each } : []))
          .sort((a, b) => `${a.nameKey} ${a.id}`.localeCompare(`${b.nameKey} ${b.id}`));
        const who = (test) => everyone.filter(test).map(({ id }) => id);
        const found = (criterion) => judge(roster, [[criterion]], ASKING).found;
        expect(found(HIGH_TSH)).toEqual(who(({ tsh }) => tsh > 4));
        expect(found({ ...GOITER, has: false })).toEqual(
          who(({ problems }) => !/goiter/i.test(problems.join())),
        );
        expect(roster.seats).toBeLessThanOrEqual(1.25 * everyone.length);
      }
    }),
  );
});

it('forgets a fact that nobody has any more', () => {
  const roster = new Roster();
  for (const name of ['Goiter', 'Asthma'])
    roster.replace(
      ['a'],
      new Map([['a', profileOf('a', { nameKey: 'abel', tsh: null, problems: [name] })]]),
    );
  const test = vi.fn(() => YES);
  roster.columns.problems.ask(roster.seats, test);
  expect(test.mock.calls.map(([{ name }]) => name)).toEqual(['Asthma']);
});
