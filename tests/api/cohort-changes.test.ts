// A server answers a search from what it holds in memory, so each of these searches before and after a change.
import { setTimeout } from 'node:timers/promises';
import { eq, sql, type SQL } from 'drizzle-orm';
import { expect, it, vi } from 'vitest';
import { appointments } from '@core/care/calendar/appointment-contract';
import { trials } from '@core/care/trials/contract';
import { judge } from '@core/chart/cohorts/conditions/judge';
import { Roster } from '@core/chart/cohorts/roster/roster';
import { merging } from '@core/chart/merging/contract';
import { patients } from '@core/chart/patients/contract';
import { careLinks } from '@core/chart/sharing/contract';
import { medications } from '@core/record/intake/medications/contract';
import { sections } from '@core/record/intake/section-contract';
import { labs } from '@core/record/labs/contract';
import { problems } from '@core/record/problems/contract';
import { NEW_PROBLEM } from '@core/record/problems/problem';
import { rowsOf } from '@server/db/database';
import { changedPatients } from '@server/db/schema/changed-patients';
import { branches } from '@server/db/schema/practices';
import { readPracticeVerdicts } from '@server/modules/care/trials/practice-verdicts';
import * as profiles from '@server/modules/chart/cohorts/read-profiles';
import { keepRostersReady, readRoster } from '@server/modules/chart/cohorts/rosters';
import { forgetOldChanges, readChanges } from '@server/modules/practice/panel/changed-patients';
import { db } from '../support/backend';
import { MINUTE, passTime } from '../support/clock';
import { aClinic, ANYONE, HIGH_TSH, ON_THYROXINE, UNBOOKED } from '../support/cohorts';
import { withhold } from '../support/shared-record';

const NOBODY = { names: '', withheld: 0, unclear: 0 };
const ADA = { ...NOBODY, names: 'Quill' };
const HIDDEN = { ...NOBODY, withheld: 1 };
const THYROXINE_TRIAL = {
  title: 'Thyroxine',
  measure: { kind: 'lab', code: 'tsh' },
  target: { direction: 'down', value: 4 },
  startedOn: '2026-01-01',
  reviewOn: '2026-03-01',
};

function resolvable() {
  let resolve = () => {};
  const promise = new Promise<void>((done) => (resolve = done));
  return { promise, resolve };
}

it('follows results, medications and problems', async () => {
  const { owner, chart, takes, result, find } = await aClinic();
  const patientId = await chart('Quill');
  const goiter = { kind: 'problem', has: true, name: 'goiter' };
  const search = [[HIGH_TSH, ON_THYROXINE, goiter]];
  async function after<Result>(change: Promise<Result>, expected: object) {
    const changed = await change;
    expect(await find(search)).toEqual(expected);
    return changed;
  }
  expect(await find(search)).toEqual(NOBODY);

  const high = await after(result(patientId, '9'), ADA);
  const later = await after(result(patientId, '2', { date: '2026-03-01' }), NOBODY);
  await after(owner.call(labs.deleteBiomarker, { biomarkerId: later.id }), ADA);
  const body = { name: 'TSH', date: '2026-02-01', unit: 'mIU/L', value: '0.9' };
  await after(owner.call(labs.updateBiomarker, { biomarkerId: high.id, body }), NOBODY);

  const { id } = await after(takes(patientId, 'Synthroid'), ADA);
  await after(takes(patientId, 'Synthroid', { id, stoppedOn: '2026-03-01' }), NOBODY);
  await after(takes(patientId, 'Synthroid', { id, stoppedOn: null }), ADA);
  await after(owner.call(medications.deleteMedicationStatement, { medicationId: id }), NOBODY);

  const problem = { patientId, body: { ...NEW_PROBLEM, name: 'Goiter' } };
  const { id: problemId } = await after(owner.call(problems.addProblem, problem), ADA);
  await after(
    owner.call(problems.updateProblem, { problemId, body: { status: 'resolved' } }),
    NOBODY,
  );
});

it('follows consent at once, both ways', async () => {
  const { practice, patient, takes, result, find } = await aClinic();
  const person = await patient('Quill');
  await takes(person.patientId, 'Synthroid', {}, person);
  await result(person.patientId, '9', {}, person);
  for (const [part, asked] of [
    ['labs', HIGH_TSH],
    ['medication-statements', ON_THYROXINE],
  ]) {
    expect(await find([[asked]])).toEqual(ADA);
    await withhold(practice, person.patientId, [part]);
    expect(await find([[asked]])).toEqual(HIDDEN);
    await withhold(practice, person.patientId, []);
    expect(await find([[asked]])).toEqual(ADA);
  }
});

it('follows who is a patient, and under which name and age', async () => {
  const { practice, owner, chart, patient, find } = await aClinic();
  const names = async (search = ANYONE) => (await find(search)).names;
  const [leaving, closing, patientId] = [
    await patient('Baker'),
    await patient('Cole'),
    await chart('Dunn'),
  ];
  expect(await names()).toBe('Baker Cole Dunn');

  const body = { lastName: 'Abel', birthDate: '1930-01-01' };
  await owner.call(sections.generalInformation.upsert, { patientId, body });
  expect(await names()).toBe('Abel Baker Cole');
  expect(await names([[{ kind: 'age', from: 90, to: null }]])).toBe('Abel');

  const [{ id: linkId }] = (await leaving.call(careLinks.listCareLinks)).data;
  await leaving.call(careLinks.endCareLink, { linkId });
  await closing.call(patients.deleteOwnAccount);
  await owner.call(patients.archivePatient, { patientId });
  expect((await readRoster(db, practice.id, new Date())).everyone()).toEqual([]);
  await owner.call(patients.unarchivePatient, { patientId });
  expect(await names()).toBe('Abel');
});

it('follows a merge and its undoing', async () => {
  const { owner, chart, result, find } = await aClinic();
  const [patientId, chartId] = [await chart('Kept'), await chart('Folded')];
  await result(chartId, '9');
  const names = async () => [(await find(ANYONE)).names, (await find([[HIGH_TSH]])).names];
  expect(await names()).toEqual(['Folded Kept', 'Folded']);
  const { mergeId } = await owner.call(merging.mergeCharts, { patientId, body: { chartId } });
  expect(await names()).toEqual(['Kept', 'Kept']);
  await owner.call(merging.undoMerge, { patientId, mergeId, body: { stay: [], leave: [] } });
  expect(await names()).toEqual(['Folded Kept', 'Folded']);
});

it('follows trials, their data and their consent', async () => {
  const { practice, owner, patient, result, find } = await aClinic();
  const person = await patient('Quill');
  const { patientId } = person;
  const met = () => find([[{ kind: 'trial', verdict: 'met' }]]);
  await result(patientId, '9', { date: '2025-12-20' }, person);
  await result(patientId, '2', { date: '2026-02-27' }, person);
  expect(await met()).toEqual(NOBODY);
  const { id: trialId } = await owner.call(trials.startTrial, { patientId, body: THYROXINE_TRIAL });
  expect(await met()).toEqual(ADA);
  await withhold(practice, patientId, ['labs']);
  expect(await met()).toEqual(HIDDEN);
  await withhold(practice, patientId, []);
  const { id: biomarkerId } = await result(patientId, '20', { date: '2026-02-28' }, person);
  expect(await met()).toEqual(NOBODY);
  await person.call(labs.deleteBiomarker, { biomarkerId });
  expect(await met()).toEqual(ADA);
  await owner.call(trials.deleteTrial, { patientId, trialId });
  expect(await met()).toEqual(NOBODY);
});

it('follows bookings, and time, which writes nothing', async () => {
  const { owner, chart, find } = await aClinic();
  const patientId = await chart('Quill');
  const book = (appointmentDate: string, startTime: string, endTime: string) =>
    owner.call(appointments.createAppointment, {
      body: { patientId, appointmentDate, startTime, endTime, allowClash: true },
    });
  expect(await find([[UNBOOKED]])).toEqual(ADA);
  const { id } = await book('2026-04-01', '09:00', '09:30');
  expect(await find([[UNBOOKED]])).toEqual(NOBODY);
  await owner.call(appointments.updateAppointment, { id, body: { status: 'cancelled' } });
  expect(await find([[UNBOOKED]])).toEqual(ADA);

  await book('2026-03-16', '15:00', '15:05');
  expect(await find([[UNBOOKED]])).toEqual(NOBODY);
  passTime(6 * MINUTE);
  expect(await find([[UNBOOKED]])).toEqual(ADA);
});

it('reads no table whose changes go unnoted', async () => {
  const { practice, patient } = await aClinic();
  const { patientId } = await patient('Quill');
  await withhold(practice, patientId, ['medication-statements']);
  const unnoted = await db.transaction(async (inside) => {
    await profiles.readProfiles(inside, practice.id, [patientId], new Date());
    return rowsOf(
      inside,
      sql`select distinct relname as name from pg_locks join pg_class on pg_class.oid = relation
        where pid = pg_backend_pid() and relkind = 'r' and relnamespace = current_schema()::regnamespace
          and not exists (select from pg_trigger where tgrelid = relation and tgname like 'note_changes%') order by 1`,
    );
  });
  // These change only together with `lab_results` and `sections`.
  expect(unnoted).toEqual([{ name: 'latest_results' }, { name: 'section_revisions' }]);
});

it('does not rely on notes that may be gone, or are of another database', async () => {
  const { practice, chart } = await aClinic();
  const { bookmark } = await readChanges(db, practice.id);
  const patientId = await chart('Quill');
  const changedSince = async (more = {}) =>
    (await readChanges(db, practice.id, { ...bookmark, ...more })).patientIds;
  await forgetOldChanges(db);
  expect(await changedSince()).toEqual([patientId]);
  expect(await changedSince({ origin: 'another' })).toBeNull();
  const takenAt = new Date(Date.parse(bookmark.takenAt) - 61 * MINUTE).toISOString();
  expect(await changedSince({ takenAt })).toBeNull();

  await db.update(changedPatients).set({ at: sql`now() - interval '25 hours'` });
  await forgetOldChanges(db);
  expect(await db.$count(changedPatients)).toBe(0);
});

it('has a large practice ready before anyone searches, and stops when told to', async () => {
  const { practice, owner } = await aClinic();
  const people = Array.from({ length: 500 }, (_, index) => ({
    firstName: 'Ada',
    lastName: 'Quill',
    birthDate: `${1950 + (index % 50)}-01-${10 + Math.floor(index / 50)}`,
  }));
  await owner.call(patients.importPatients, { body: { patients: people } });
  const stopping = new AbortController();
  const replace = vi.spyOn(Roster.prototype, 'replace');
  replace.mockImplementationOnce(() => stopping.abort());
  await keepRostersReady(db, stopping.signal);
  expect(replace).toHaveBeenCalledTimes(1);

  await keepRostersReady(db, new AbortController().signal);
  replace.mockClear();
  expect((await readRoster(db, practice.id, new Date())).everyone()).toHaveLength(500);
  expect(replace).not.toHaveBeenCalled();
  replace.mockRestore();
});

it('holds for a day that is over in UTC and not yet elsewhere', async () => {
  const { practice, chart, takes } = await aClinic();
  const [ends, starts] = [await chart('Ends'), await chart('Starts')];
  await takes(ends, 'Synthroid', { stoppedOn: '2026-03-17' });
  await takes(starts, 'Synthroid', { startedOn: '2026-03-17' });
  const now = new Date('2026-03-17T02:00:00Z');
  const roster = await readRoster(db, practice.id, now);
  const takingOn = (today: string) =>
    judge(roster, [[ON_THYROXINE]], { now, today, trials: [] }).found;
  expect([takingOn('2026-03-16'), takingOn('2026-03-17')]).toEqual([[ends], [starts]]);
});

it('lets no slow search put an older profile over a newer one', async () => {
  const { practice, chart, result, find } = await aClinic();
  const patientId = await chart('Quill');
  await find(ANYONE);
  await result(patientId, '9');
  const [read, resume] = [resolvable(), resolvable()];
  const { readProfiles } = profiles;
  vi.spyOn(profiles, 'readProfiles').mockImplementationOnce(async (...given) => {
    const older = await readProfiles(...given);
    read.resolve();
    await resume.promise;
    return older;
  });
  const slow = readRoster(db, practice.id, new Date());
  await read.promise;
  await result(patientId, '2', { date: '2026-03-01' });
  const quick = readRoster(db, practice.id, new Date());
  // Long enough for it to overtake, if it could.
  await Promise.race([quick, setTimeout(200)]);
  resume.resolve();
  await slow;
  const asking = { now: new Date(), today: '2026-03-16', trials: [] };
  expect(judge(await quick, [[HIGH_TSH]], asking).found).toEqual([]);
});

it('notes a medication list and a joined chart for their record, and a removed link for everyone', async () => {
  const [here, elsewhere] = [await aClinic(), await aClinic()];
  const [record, joined] = [await here.chart('Quill'), await elsewhere.chart('Quill')];
  await elsewhere.takes(joined, 'Synthroid');
  async function notedBy(statement: SQL) {
    const { bookmark } = await readChanges(db, here.practice.id);
    await db.execute(statement);
    return (await readChanges(db, here.practice.id, bookmark)).patientIds;
  }
  const save = sql`update sections set version = version where patient_id = ${joined}`;
  expect(await notedBy(save)).toEqual([]);
  expect(
    await notedBy(sql`update patients set joined_to = ${record} where id = ${joined}`),
  ).toEqual([record]);
  expect(await notedBy(save)).toEqual([record]);
  expect(await notedBy(sql`update patients set joined_to = null where id = ${joined}`)).toEqual([
    record,
  ]);
  expect(await notedBy(sql`delete from care_links where patient_id = ${record}`)).toEqual([record]);
});

it('has a trial’s state change at the patient’s midnight, and on the days around its review', async () => {
  const { practice, owner, chart } = await aClinic();
  await db
    .update(branches)
    .set({ timeZone: 'America/Chicago' })
    .where(eq(branches.practiceId, practice.id));
  const body = { ...THYROXINE_TRIAL, reviewOn: '2026-03-20' };
  await owner.call(trials.startTrial, { patientId: await chart('Quill'), body });
  const verdicts = [];
  for (const time of ['16T15:00', '20T04:59', '20T05:00']) {
    const [trial] = await readPracticeVerdicts(
      db,
      { practiceId: practice.id },
      new Date(`2026-03-${time}Z`),
    );
    verdicts.push(trial.verdict);
  }
  expect(verdicts).toEqual(['too-early', 'too-early', 'cannot-tell']);
});
