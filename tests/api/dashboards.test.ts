import { eq } from 'drizzle-orm';
import { describe, expect, it } from 'vitest';
import { notifications } from '@core/account/notifications/contract';
import type { VisitStatus } from '@core/care/calendar/visit-status';
import { dashboards } from '@core/chart/dashboards/contract';
import { patients } from '@core/chart/patients/contract';
import { careLinks } from '@core/chart/sharing/contract';
import { SECTION_KEYS } from '@core/contract/parts';
import { sections } from '@core/record/intake/section-contract';
import { labs } from '@core/record/labs/contract';
import { only } from '@server/db/database';
import { appointments } from '@server/db/schema/calendar';
import { sections as sectionRows } from '@server/db/schema/intake';
import { careLinks as links } from '@server/db/schema/patients';
import { branches, memberships } from '@server/db/schema/practices';
import { db } from '../support/backend';
import { DAY, HOUR, MINUTE, passTime } from '../support/clock';
import {
  aChart,
  aPatient,
  aPractice,
  aProvider,
  aStaffMember,
  type Practice,
} from '../support/people';

// The clock stands at 15:00 UTC on March 16, 2026.

const { getPracticeDashboard } = dashboards;
const RESULT = { date: '2026-01-05', name: 'Ferritin', value: '9' };
const daysAgo = (days: number) => new Date(Date.now() - days * DAY);

function changeLink(patientId: string, changes: Partial<typeof links.$inferInsert>) {
  return db.update(links).set(changes).where(eq(links.patientId, patientId));
}

async function firstBranch(practice: Practice) {
  return only(
    await db
      .select()
      .from(branches)
      .where(eq(branches.practiceId, practice.id))
      .orderBy(branches.createdAt),
  );
}

/** Inserted, because most of these lie in the past. */
async function aVisit(
  practice: Practice,
  patientId: string,
  startsAt: Date,
  status: VisitStatus,
  more: Partial<typeof appointments.$inferInsert> = {},
) {
  await db.insert(appointments).values({
    practiceId: practice.id,
    branchId: (await firstBranch(practice)).id,
    providerId: practice.owner.session.context.id,
    patientId,
    date: startsAt.toISOString().slice(0, 10),
    startTime: startsAt.toISOString().slice(11, 16),
    endTime: '23:59',
    startsAt,
    endsAt: new Date(startsAt.getTime() + HOUR),
    status,
    bookedBy: practice.owner.uid,
    createdAt: daysAgo(90),
    updatedAt: daysAgo(90),
    ...more,
  });
}

describe("a practice's figures", () => {
  it('compare with 30 days before, and give no percent of nothing', async () => {
    const practice = await aPractice();
    // Three patients then. One has been archived since, and two have come: four now.
    const ids: string[] = [];
    for (const days of [100, 60, 31, 29, 1]) {
      ids.push(await aChart(practice));
      await changeLink(ids.at(-1)!, { since: daysAgo(days) });
    }
    const [archived, patientId] = ids as [string, string];
    for (const id of [archived, patientId, patientId])
      await practice.owner.call(labs.createBiomarker, { patientId: id, body: RESULT });
    await changeLink(archived, { archivedAt: daysAgo(3) });
    for (const [days, status] of [
      [61, 'completed'],
      [59, 'completed'],
      [45, 'completed'],
      [40, 'no-show'],
      [31, 'completed'],
      [29, 'completed'],
      [9, 'cancelled'],
      [2, 'booked'],
      [-2, 'booked'],
    ] as const)
      await aVisit(practice, patientId, daysAgo(days), status);
    const elsewhere = await aPractice('Another Clinic');
    await aVisit(elsewhere, await aChart(elsewhere), daysAgo(5), 'completed');

    expect((await practice.owner.call(getPracticeDashboard)).figures).toEqual([
      { key: 'patients', value: 4, previous: 3, percentChange: 33.3 },
      { key: 'visits', value: 2, previous: 3, percentChange: -33.3 },
      { key: 'results', value: 2, previous: 0, percentChange: null },
      { key: 'noShows', value: 0, previous: 1, percentChange: -100 },
    ]);
    const frontDesk = await aStaffMember(practice, 'Front desk');
    expect((await frontDesk.call(getPracticeDashboard)).figures.at(-1)).toEqual({
      key: 'newPatients',
      value: 2,
      previous: 1,
      percentChange: 100,
    });
  });
});

it("takes today from each branch's own clock", async () => {
  const practice = await aPractice();
  const patientId = await aChart(practice);
  const { id: home, ...branch } = await firstBranch(practice);
  await db.update(branches).set({ timeZone: 'America/Chicago' }).where(eq(branches.id, home));
  const auckland = {
    ...branch,
    name: 'Auckland',
    timeZone: 'Pacific/Auckland',
    createdAt: daysAgo(-1),
  };
  const { id: away } = only(await db.insert(branches).values(auckland).returning());
  for (const [branchId, start, status] of [
    [home, '2026-03-16T09:00-05:00', 'arrived'],
    [home, '2026-03-16T11:00-05:00', 'cancelled'],
    [home, '2026-03-16T12:00-05:00', 'requested'],
    [home, '2026-03-17T09:30-05:00', 'booked'],
    [away, '2026-03-16T10:00+13:00', 'completed'],
    [away, '2026-03-17T08:00+13:00', 'booked'],
  ] as const) {
    const wallClock = { date: start.slice(0, 10), startTime: start.slice(11, 16) };
    await aVisit(practice, patientId, new Date(start), status, { branchId, ...wallClock });
  }

  expect((await practice.owner.call(getPracticeDashboard)).today).toMatchObject({
    date: '2026-03-16',
    total: 2,
    visits: [
      {
        date: '2026-03-16',
        startTime: '09:00',
        patientName: 'Ada Quill',
        providerName: 'Imani Okafor',
      },
      { date: '2026-03-17', startTime: '08:00', branchName: 'Auckland' },
    ],
  });
});

it('lists and counts a provider’s own visits first, however busy the day', async () => {
  const practice = await aPractice();
  const [patientId, clinician] = [
    await aChart(practice),
    await aStaffMember(practice, 'Clinician'),
  ];
  const at = (minutes: number) => new Date(Date.now() + minutes * MINUTE);
  for (let minutes = 0; minutes < 13; minutes++)
    await aVisit(practice, patientId, at(minutes), minutes < 2 ? 'arrived' : 'booked');
  await aVisit(practice, patientId, at(60), 'arrived', { providerId: clinician.membershipId });

  const { today } = await clinician.call(getPracticeDashboard);
  expect(today).toMatchObject({ total: 14, own: 1, arrived: 1, owingForms: 0 });
  expect(today!.visits.filter(({ isOwn }) => isOwn)).toMatchObject([{ startTime: '16:00' }]);
  const desk = await aStaffMember(practice, 'Front desk');
  expect((await desk.call(getPracticeDashboard)).today).toMatchObject({ own: 0, arrived: 3 });
});

describe('a practice with a busy patient and requests of each kind', async () => {
  const practice = await aPractice();
  const { owner } = practice;
  const patient = await aPatient({ of: [practice] });
  const { patientId } = patient;
  const frontDesk = await aStaffMember(practice, 'Front desk');
  await patient.call(sections.nutritionDiets.upsert, { body: { lunch: 'Soup' } });
  await patient.call(sections.medicalHistory.upsert, { body: { allergies: 'Penicillin' } });
  await patient.call(labs.importResults, {
    body: { fileName: 'a.json', format: 'fhir', results: [RESULT, { ...RESULT, name: 'Iron' }] },
  });
  await aVisit(practice, patientId, daysAgo(-3), 'requested');
  await aVisit(practice, patientId, daysAgo(3), 'requested');
  await (
    await aPatient({ firstName: 'Bo' })
  ).call(careLinks.requestCareLink, { body: { practiceId: practice.code } });
  await db.insert(memberships).values({
    practiceId: practice.id,
    accountId: (await aProvider()).uid,
    status: 'requested',
    createdAt: new Date(),
  });
  const texts = (lines: { text: string }[]) => lines.map(({ text }) => text);

  it('shows the Owner all that happened and all that waits', async () => {
    const { activities, alerts, unfinishedIntakes } = await owner.call(getPracticeDashboard);
    expect(texts(activities)).toEqual([
      '2 lab results added for Ada Quill',
      'Medical history saved for Ada Quill',
      'Ada Quill became a patient',
    ]);
    expect(alerts.map(({ text, link }) => [text, link])).toEqual([
      ['1 visit request waits to be confirmed', '/calendar?view=requests'],
      ['1 patient asks to join', '/patients'],
      ['1 provider asks to join the staff', '/staff'],
    ]);
    expect(unfinishedIntakes).toEqual({
      total: 1,
      patients: [{ patientId, name: 'Ada Quill', saved: 2, shared: 11 }],
    });
  });

  it('shows the front desk no sign of anything clinical', async () => {
    const dashboard = await frontDesk.call(getPracticeDashboard);
    const bell = await frontDesk.call(notifications.listNotifications);
    expect(dashboard.figures.map(({ key }) => key)).toEqual([
      'patients',
      'visits',
      'noShows',
      'newPatients',
    ]);
    expect(texts(dashboard.activities)).toEqual(['Ada Quill became a patient']);
    expect(dashboard.alerts).toHaveLength(2);
    expect(dashboard.unfinishedIntakes).toBeNull();
    expect(texts(bell.data)).toEqual(['Bo Quill asks to join as a patient']);
  });

  it('shows a role with no rights nothing, and refuses it nothing', async () => {
    expect(await (await aStaffMember(practice, [])).call(getPracticeDashboard)).toEqual({
      gettingStarted: [],
      figures: [],
      countedAt: null,
      today: null,
      unfinishedIntakes: null,
      activities: [],
      alerts: [],
    });
  });

  it('leaves no trace of a withheld part', async () => {
    await changeLink(patientId, { withheld: ['labs', 'medical-history'] });
    const { activities, figures, unfinishedIntakes } = await owner.call(getPracticeDashboard);
    expect(texts(activities)).toEqual([
      'Nutrition and diet saved for Ada Quill',
      'Ada Quill became a patient',
    ]);
    expect(figures.find(({ key }) => key === 'results')?.value).toBe(0);
    expect(unfinishedIntakes?.patients).toMatchObject([{ saved: 1, shared: 10 }]);
  });

  it('counts the practice’s own results while labs are withheld, also one that the patient has', async () => {
    await changeLink(patientId, { withheld: [] });
    const results = [RESULT, { ...RESULT, name: 'Zinc' }];
    await owner.call(labs.importResults, {
      patientId,
      body: { fileName: 'b.json', format: 'fhir', results },
    });
    await changeLink(patientId, { withheld: ['labs'] });
    const { activities, figures } = await owner.call(getPracticeDashboard);
    expect(figures.find(({ key }) => key === 'results')?.value).toBe(2);
    expect(texts(activities).filter((text) => text.includes('lab'))).toEqual([
      '2 lab results added for Ada Quill',
    ]);
  });

  it('leaves out an archived patient', async () => {
    await changeLink(patientId, { withheld: [], archivedAt: new Date() });
    const { activities, unfinishedIntakes } = await owner.call(getPracticeDashboard);
    expect([activities, unfinishedIntakes?.total]).toEqual([[], 0]);
  });
});

it('counts a practice of 1,000 patients once a minute, and names its patients afresh', async () => {
  const [practice, other] = [await aPractice(), await aPractice()];
  const people = Array.from({ length: 999 }, (_, n) => ({
    firstName: 'Ada',
    lastName: 'Quill',
    birthDate: new Date(n * DAY).toISOString().slice(0, 10),
  }));
  await practice.owner.call(patients.importPatients, { body: { patients: people } });
  const look = async ({ owner }: Practice) => {
    const { figures, countedAt, unfinishedIntakes } = await owner.call(getPracticeDashboard);
    const newest = unfinishedIntakes?.patients[0]?.patientId;
    return { patients: figures[0]?.value, isShared: countedAt !== null, newest };
  };
  expect(await look(practice)).toMatchObject({ patients: 999, isShared: false });

  await aChart(practice);
  expect(await look(practice)).toMatchObject({ patients: 1000, isShared: true });
  const newest = await aChart(practice);
  expect(await look(practice)).toEqual({ patients: 1000, isShared: true, newest });
  expect(await look(other)).toMatchObject({ patients: 0, isShared: false });
  const frontDesk = await aStaffMember(practice, ['view-patients']);
  expect((await frontDesk.call(getPracticeDashboard)).figures.map(({ key }) => key)).toEqual([
    'patients',
    'newPatients',
  ]);

  passTime(MINUTE);
  expect(await look(practice)).toMatchObject({ patients: 1001 });
});

it('counts the unfinished intakes beyond those it lists, by what is asked and shared', async () => {
  const practice = await aPractice();
  const charts = [];
  while (charts.length < 10)
    charts.push(await aChart(practice, { firstName: `Chart ${'ABCDEFGHIJ'[charts.length]}` }));
  const [finished, withholdsTheRest, withholdsOne, archived] = charts;
  const saved = (patientId: string, keys: readonly string[]) =>
    keys.map((key) => ({ patientId, key, version: 1 }));
  await db
    .insert(sectionRows)
    .values([...saved(finished, SECTION_KEYS), ...saved(withholdsTheRest, SECTION_KEYS.slice(1))]);
  await changeLink(withholdsTheRest, { withheld: SECTION_KEYS.slice(0, 1) });
  await changeLink(withholdsOne, { withheld: SECTION_KEYS.slice(0, 1) });
  await changeLink(archived, { archivedAt: new Date() });
  expect((await practice.owner.call(getPracticeDashboard)).unfinishedIntakes?.total).toBe(7);
});
