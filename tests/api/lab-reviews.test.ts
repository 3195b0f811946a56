import { and, eq } from 'drizzle-orm';
import { describe, expect, it } from 'vitest';
import { labs } from '@core/record/labs/contract';
import { labImports } from '@core/record/labs/import-contract';
import { labReviews } from '@core/record/labs/review-contract';
import { auditEntries } from '@server/db/schema/audit';
import { careLinks, patients } from '@server/db/schema/patients';
import { db } from '../support/backend';
import { aChart, aPatient, aPractice, aStaffMember, type Practice } from '../support/people';

const NORMAL = { date: '2026-01-05', name: 'Sodium', value: '140', referenceRange: '135-145' };
const LOW = { date: '2026-01-05', name: 'Ferritin', value: '9', referenceRange: '15-150' };
const CRITICAL = {
  date: '2025-03-01',
  name: 'Potassium',
  value: '6.8',
  labFlag: 'critical-high',
} as const;

function deskOf({ owner }: Practice) {
  return {
    queue: () => owner.call(labReviews.getReviewQueue),
    history: async () => (await owner.call(labReviews.listLabReviews)).data,
    waiting: async (patientId: string) =>
      (await owner.call(labReviews.getUnreviewedResults, { patientId })).data,
    add: (patientId: string, body: object) => owner.call(labs.createBiomarker, { patientId, body }),
    mark: (patientId: string, ...results: { id: string; version: number }[]) =>
      owner.send(labReviews.markReviewed, { patientId, body: { results } }),
  };
}

async function aClinic() {
  const practice = await aPractice();
  return { practice, ...deskOf(practice) };
}

it('puts critical results first, then those out of range, then the longest waiting', async () => {
  const { practice, queue, add, waiting } = await aClinic();
  const drawn = {
    First: [NORMAL],
    Second: [NORMAL],
    Low: [LOW],
    Critical: [NORMAL, LOW, CRITICAL],
  };
  for (const [lastName, results] of Object.entries(drawn)) {
    const patientId = await aChart(practice, { lastName });
    for (const result of results) await add(patientId, result);
  }

  const { data, total, results } = await queue();
  expect(data.map(({ name }) => name)).toEqual([
    'Ada Critical',
    'Ada Low',
    'Ada First',
    'Ada Second',
  ]);
  expect(data[0]).toMatchObject({
    waiting: 3,
    critical: 1,
    outOfRange: 1,
    flagged: [{ name: 'Potassium' }, { name: 'Ferritin' }],
  });
  expect([total, results]).toEqual([4, { waiting: 6, critical: 1, outOfRange: 2 }]);
  const inChart = await waiting(data[0]!.patientId);
  expect(inChart.map(({ result }) => result.name)).toEqual(['Potassium', 'Ferritin', 'Sodium']);
  const second = await practice.owner.call(labReviews.getReviewQueue, { page: 2, limit: 3 });
  expect(second).toMatchObject({ data: [{ name: 'Ada Second' }], total: 4 });
});

describe('a review', () => {
  it('covers only what was sent, names its reviewer, and is not replaced by a second', async () => {
    const { practice, add, mark, waiting, history } = await aClinic();
    const patientId = await aChart(practice);
    const seen = await add(patientId, LOW);
    await add(patientId, { ...LOW, value: '11', date: '2026-02-01' });
    const clinician = await aStaffMember(practice, 'Clinician');
    await clinician.call(labReviews.markReviewed, { patientId, body: { results: [seen, seen] } });

    expect((await mark(patientId, seen)).body).toEqual({ reviewed: 0 });
    expect(await waiting(patientId)).toMatchObject([
      { result: { value: '11' }, previous: { value: '9' } },
    ]);
    expect(await history()).toMatchObject([
      { reviewedBy: 'Priya Raman', result: { value: '9' }, standing: 'current' },
    ]);
    const { signOffs } = await practice.owner.call(labs.getTrend, { biomarkerId: seen.id });
    expect(signOffs).toMatchObject([{ resultId: seen.id, reviewedBy: 'Priya Raman' }]);
  });

  it('is refused whole if a result has changed, is gone, or is another patient’s', async () => {
    const { practice, add, mark, history } = await aClinic();
    const [patientId, other] = [await aChart(practice), await aChart(practice)];
    const [sound, changed, gone] = [
      await add(patientId, NORMAL),
      await add(patientId, LOW),
      await add(patientId, LOW),
    ];
    await practice.owner.call(labs.updateBiomarker, {
      biomarkerId: changed.id,
      body: { value: '3' },
    });
    await practice.owner.call(labs.deleteBiomarker, { biomarkerId: gone.id });

    for (const unseen of [changed, gone, await add(other, LOW)])
      expect((await mark(patientId, sound, unseen)).status).toBe(409);
    expect(await history()).toEqual([]);
  });

  it('is reopened by a correction, and keeps what the reviewer saw', async () => {
    const { practice, add, mark, waiting, history, queue } = await aClinic();
    const patientId = await aChart(practice);
    const result = await add(patientId, NORMAL);
    await mark(patientId, result);
    expect((await queue()).total).toBe(0);

    await practice.owner.call(labs.updateBiomarker, {
      biomarkerId: result.id,
      body: { value: '120' },
    });
    expect((await queue()).results).toEqual({ waiting: 1, critical: 0, outOfRange: 1 });
    expect(await waiting(patientId)).toMatchObject([{ isChangedSinceReview: true }]);
    expect(await history()).toMatchObject([
      { result: { value: '140', flag: 'normal' }, standing: 'corrected' },
    ]);
  });

  it('is reopened by an imported later version, and stands again when that is undone', async () => {
    const { practice, add, mark, waiting } = await aClinic();
    const patientId = await aChart(practice);
    await mark(patientId, await add(patientId, { ...LOW, status: 'preliminary' }));
    const { importId } = await practice.owner.call(labs.importResults, {
      patientId,
      body: { fileName: 'a.csv', format: 'csv', results: [{ ...LOW, status: 'final' }] },
    });
    expect(await waiting(patientId)).toMatchObject([{ isChangedSinceReview: true }]);
    await practice.owner.call(labImports.undoLabImport, { patientId, importId: importId! });
    expect(await waiting(patientId)).toEqual([]);
  });

  it('can be taken back and made again, and the history keeps both', async () => {
    const { practice, add, mark, history, queue } = await aClinic();
    const patientId = await aChart(practice);
    const result = await add(patientId, CRITICAL);
    await mark(patientId, result);
    const labReviewId = (await history())[0]!.id;
    await practice.owner.call(labReviews.reopenLabReview, { patientId, labReviewId });
    expect((await queue()).results.critical).toBe(1);

    await mark(patientId, result);
    expect(await history()).toMatchObject([
      { standing: 'current', reopenedBy: null },
      { standing: 'reopened', reopenedBy: 'Imani Okafor' },
    ]);
  });

  it('is one practice’s own', async () => {
    const [first, second] = [await aClinic(), await aClinic()];
    const patient = await aPatient({ of: [first.practice] });
    const { patientId } = patient;
    await db
      .insert(careLinks)
      .values({ practiceId: second.practice.id, patientId, status: 'active', since: new Date() });
    const result = await patient.call(labs.createBiomarker, { body: LOW });
    await first.mark(patientId, result);

    expect([(await first.queue()).total, (await second.queue()).total]).toEqual([0, 1]);
    expect(await second.history()).toEqual([]);
    const trend = { biomarkerId: result.id };
    expect((await second.practice.owner.call(labs.getTrend, trend)).signOffs).toEqual([]);
    expect((await patient.call(labs.getTrend, trend)).signOffs).toBeNull();
    const theirs = { patientId, labReviewId: (await first.history())[0]!.id };
    expect((await second.practice.owner.send(labReviews.reopenLabReview, theirs)).status).toBe(404);
  });
});

describe('what is out of reach', () => {
  async function aSharedRecord() {
    const clinic = await aClinic();
    const patient = await aPatient({ of: [clinic.practice] });
    const { patientId } = patient;
    await clinic.mark(patientId, await patient.call(labs.createBiomarker, { body: LOW }));
    const critical = await patient.call(labs.createBiomarker, { body: CRITICAL });
    await clinic.add(patientId, NORMAL);
    const setLink = (change: Partial<typeof careLinks.$inferInsert>) =>
      db.update(careLinks).set(change).where(eq(careLinks.patientId, patientId));
    return { ...clinic, patientId, critical, setLink };
  }

  it('is not listed, counted or signed when labs are withheld, but the practice’s own results are', async () => {
    const { practice, queue, history, waiting, mark, patientId, critical, setLink } =
      await aSharedRecord();
    await setLink({ withheld: ['labs'] });
    const counts = { waiting: 1, critical: 0, outOfRange: 0 };
    expect(await queue()).toMatchObject({ results: counts, data: [{ ...counts, flagged: [] }] });
    expect(await waiting(patientId)).toMatchObject([{ result: { name: 'Sodium' } }]);
    expect(await history()).toEqual([]);
    expect(await practice.owner.call(labReviews.countUnreviewedResults, { patientId })).toEqual({
      count: 1,
    });
    expect((await mark(patientId, critical)).status).toBe(409);
  });

  it('is everything once the link is not active, and nothing on archiving or on deleting the account', async () => {
    const { queue, history, patientId, setLink } = await aSharedRecord();
    const seen = async () => [
      (await queue()).total,
      (await queue()).results.waiting,
      (await history()).length,
    ];
    await setLink({ archivedAt: new Date() });
    expect(await seen()).toEqual([1, 2, 1]);
    await setLink({ status: 'declined' });
    expect(await seen()).toEqual([0, 0, 0]);
    await setLink({ status: 'active' });
    await db.update(patients).set({ deletedAt: new Date() }).where(eq(patients.id, patientId));
    expect(await seen()).toEqual([1, 2, 1]);
  });
});

it('logs the queue and the history under each patient whom they showed', async () => {
  const { practice, add, mark, queue, history } = await aClinic();
  const patientId = await aChart(practice);
  await add(patientId, LOW);
  await mark(patientId, await add(patientId, NORMAL));
  await queue();
  await history();
  const entries = await db
    .select()
    .from(auditEntries)
    .where(
      and(eq(auditEntries.patientId, patientId), eq(auditEntries.accountId, practice.owner.uid)),
    )
    .orderBy(auditEntries.id);
  expect(entries.slice(-3).map(({ action }) => action)).toEqual([
    'markReviewed',
    'getReviewQueue',
    'listLabReviews',
  ]);
});

it('counts the history only as far as it is asked to', async () => {
  const { practice, add, mark } = await aClinic();
  const patientId = await aChart(practice);
  for (const result of [LOW, NORMAL, CRITICAL]) await mark(patientId, await add(patientId, result));
  const totalOf = async (query: object) =>
    (await practice.owner.call(labReviews.listLabReviews, query)).total;
  expect([
    await totalOf({}),
    await totalOf({ countUpTo: 2 }),
    await totalOf({ countUpTo: 9 }),
  ]).toEqual([3, 2, 3]);
});
