import { expect, it, vi } from 'vitest';
import { patients } from '@core/chart/patients/contract';
import { askedTogether, gathered } from '@server/db/gathered';
import { auditEntries } from '@server/db/schema/audit';
import { db } from '../support/backend';
import { aChart, aPractice } from '../support/people';

function aStatement() {
  const runs: { items: string[]; end: (failure?: Error) => void }[] = [];
  const call = gathered(
    (_, items: string[]) =>
      new Promise((resolve, reject) =>
        runs.push({ items, end: (failure) => (failure ? reject(failure) : resolve(items)) }),
      ),
  );
  const started = (count: number) => vi.waitUntil(() => runs.length === count, { timeout: 30_000 });
  return { runs, started, call: (item: string) => call(db, item) };
}

it('never lets a call join a statement that has begun, and goes on after one fails', async () => {
  const { runs, call, started } = aStatement();
  const first = call('a');
  await started(1);
  const later = [call('b'), call('c')];
  runs[0]!.end(new Error('Lost'));
  await expect(first).rejects.toThrow('Lost');
  await started(2);
  runs[1]!.end();
  await Promise.all(later);
  expect(runs.map(({ items }) => items)).toEqual([['a'], ['b', 'c']]);
});

it('does not wait for ever behind a statement that hangs', async () => {
  const { runs, call, started } = aStatement();
  void call('a');
  await started(1);
  const next = call('b');
  await started(2);
  runs[1]!.end();
  expect(await next).toEqual(['b']);
});

it('gives each of many simultaneous requests its own caller and its own audit entry', async () => {
  const practices = [await aPractice(), await aPractice(), await aPractice()];
  const charts: string[] = [];
  for (const practice of practices) charts.push(await aChart(practice));
  const before = (await db.select().from(auditEntries)).length;

  const asked = practices.flatMap(({ owner }) =>
    charts.map((patientId) =>
      owner.call(patients.getPatientDetail, { patientId }).then(
        (detail) => detail.patientId,
        () => null,
      ),
    ),
  );
  const [a, b, c] = charts;
  expect(await Promise.all(asked)).toEqual([a, null, null, null, b, null, null, null, c]);

  const entries = (await db.select().from(auditEntries).orderBy(auditEntries.id)).slice(before);
  expect(entries).toHaveLength(9);
  const allowed = entries.filter(({ outcome }) => outcome === 'allowed');
  expect(new Map(allowed.map(({ practiceId, patientId }) => [practiceId, patientId]))).toEqual(
    new Map(practices.map(({ id }, index) => [id, charts[index]])),
  );
});

it('counts once for those who ask the same, and never for another’s values', async () => {
  const asked: string[] = [];
  const ask = askedTogether(async (_, { practiceId }: { practiceId: string }) => {
    asked.push(practiceId);
    return practiceId.toUpperCase();
  });
  const answers = await Promise.all(['a', 'b', 'a'].map((practiceId) => ask(db, { practiceId })));
  expect(answers).toEqual(['A', 'B', 'A']);
  expect(asked).toEqual(['a', 'b']);
  await ask(db, { practiceId: 'a' });
  expect(asked).toEqual(['a', 'b', 'a']);
});
