import { and, eq } from 'drizzle-orm';
import { describe, expect, it } from 'vitest';
import { notifications } from '@core/account/notifications/contract';
import { preferences } from '@core/account/preferences/contract';
import { appointments } from '@core/care/calendar/appointment-contract';
import { visits } from '@core/care/calendar/visit-contract';
import { billing } from '@core/care/invoices/contract';
import { messages } from '@core/care/messages/contract';
import { notes } from '@core/care/notes/contract';
import { plans } from '@core/care/plans/contract';
import { audit } from '@core/chart/audit/contract';
import { fhir } from '@core/chart/fhir/contract';
import { invitations } from '@core/chart/invitations/contract';
import { patients } from '@core/chart/patients/contract';
import { careLinks } from '@core/chart/sharing/contract';
import type { Endpoint } from '@core/contract/endpoint';
import { PARTS, type Part } from '@core/contract/parts';
import { checkIns } from '@core/record/check-ins/contract';
import { genetics } from '@core/record/genetics/contract';
import { medications } from '@core/record/intake/medications/contract';
import { sections } from '@core/record/intake/section-contract';
import { labs } from '@core/record/labs/contract';
import { labImports } from '@core/record/labs/import-contract';
import { metricImports } from '@core/record/wearables/import-contract';
import { auditEntries } from '@server/db/schema/audit';
import { careLinks as links } from '@server/db/schema/patients';
import { queueReminders } from '@server/modules/care/calendar/reminders';
import { callerOf } from '@server/modules/operator/demo/enrol';
import { atChart } from '@server/modules/operator/demo/stage';
import { addResult } from '@server/modules/record/labs/write-results';
import { db, everythingStored, SERVED, services } from '../support/backend';
import { aPublishedPlan } from '../support/care-rows';
import { aClinic } from '../support/clinic';
import { DAY } from '../support/clock';
import { codeSentTo, mailTo } from '../support/mailbox';
import { markRecord, partsMarkedIn } from '../support/marked-record';
import { aChart, aPractice, PATIENT, type Patient, type Practice } from '../support/people';
import { aWatchedRecord, isRead } from '../support/practice-view';
import { aSharedRecord } from '../support/shared-record';

// Generated from the contract: a new endpoint is tested here as soon as it is declared.

type Answers = Record<string, string>;

const ID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g;
const INSTANT = /\d{4}-\d\d-\d\dT[\d:.]+Z/g;
const TSH = { date: '2026-03-12', name: 'TSH', value: '7' };

/** Ids aside, and times from `moment` on: an answer may say when it was made. */
function differing(a: Answers, b: Answers, moment: Date) {
  const blur = (text: string) =>
    text.replace(ID, 'id').replace(INSTANT, (at) => (new Date(at) >= moment ? 'now' : at));
  return Object.keys(a).filter((name) => blur(a[name]!) !== blur(b[name]!));
}

/** Aims a request at the copy's own row, whose id starts as that of the original does. */
function atCopiedRows(answers: Answers) {
  const ids = Object.values(answers).join().match(ID) ?? [];
  const copied = (value: unknown) =>
    ids.find((id) => typeof value === 'string' && id.slice(0, 24) === value.slice(0, 24)) ?? value;
  return (input: Record<string, unknown>) =>
    Object.fromEntries(Object.entries(input).map(([name, value]) => [name, copied(value)]));
}

function marksIn(answers: Answers, round: 'early' | 'later') {
  return partsMarkedIn(Object.values(answers).join('\n'), round);
}

async function linkTo(patient: Patient, { id }: Practice) {
  const ofBoth = and(eq(links.patientId, patient.patientId), eq(links.practiceId, id));
  return { linkId: (await db.select().from(links).where(ofBoth))[0]!.id };
}

async function join(patient: Patient, practice: Practice) {
  await patient.call(careLinks.requestCareLink, { body: { practiceId: practice.code } });
  const link = await linkTo(patient, practice);
  await practice.owner.call(careLinks.answerPatientRequest, { ...link, body: { approve: true } });
}

describe("a practice's copy", async () => {
  const record = await aWatchedRecord();
  const { practice, patient, rows, inputsFor, readEverything } = record;
  const { patientId } = patient;
  const elsewhere = await aPractice('Another Clinic');
  await join(patient, elsewhere);
  await patient.call(preferences.updatePreferences, { body: { timeZone: 'Pacific/Auckland' } });

  const live = await readEverything();
  const endedAt = new Date();
  await record.end();
  const aim = atCopiedRows(await readEverything());
  const copy = await readEverything(aim);

  it('answers as the record did, but for saying that it is a copy', () => {
    const ofChart = SERVED.filter(({ access }) => ['record', 'chart'].includes(access.kind));
    expect(marksIn(copy, 'early')).toEqual(PARTS);
    expect(
      differing(live, copy, endedAt)
        .filter((name) => ofChart.some((each) => each.name === name))
        .sort(),
    ).toEqual(
      [
        // Dated, with the visit cancelled.
        'exportRecord',
        'fhirEverything',
        'getPatientDetail',
        'listChartAppointments',
        // A copy cannot be merged or parted.
        'getMerge',
        'getMergeSide',
        'listMerges',
        // Nobody acts for a copy.
        'listProxies',
        // Nobody to write to.
        'getChartLogin',
        'getCheckInStatus',
        'listFormRequests',
        'getThread',
        'listThreads',
      ].sort(),
    );
  });

  it('shows nothing of what happens later, and does not change', async () => {
    const { medicationId, biomarkerId, reportId, importId, metricImportId } = rows;
    await markRecord(patient, 'later');
    await patient.call(sections.generalInformation.upsert, {
      body: { firstName: 'Newname', lastName: 'Newname', birthDate: '1985-01-01', gender: 'male' },
    });
    await patient.call(sections.socialHistory.upsert, { body: { relationship: 'married' } });
    await patient.call(preferences.updatePreferences, { body: { timeZone: 'America/Denver' } });
    await patient.call(medications.upsertMedicationStatement, {
      body: { id: medicationId, name: 'Newname' },
    });
    await patient.call(labs.updateBiomarker, { biomarkerId, body: { value: '77' } });
    await patient.call(genetics.updateGeneticsReport, {
      reportId,
      body: { documentName: 'Newname' },
    });
    await patient.call(labImports.undoLabImport, { importId });
    await patient.call(metricImports.undoMetricImport, { metricImportId });
    await elsewhere.owner.call(labs.createBiomarker, {
      patientId,
      body: { ...TSH, date: '2026-03-16' },
    });
    await patient.call(patients.deleteOwnAccount);

    const later = await readEverything(aim);
    expect(marksIn(later, 'later')).toEqual([]);
    expect(Object.keys(later).filter((name) => later[name]!.includes('Newname'))).toEqual([]);
    // The practice's own log grows with each of its requests.
    expect(differing(copy, later, endedAt)).toEqual(['searchAuditLog', 'exportAuditLog']);
  });

  it('refuses every write, apart from billing, tidying its lists and queues, and narrowing what guardians see', async () => {
    const tidying = [
      'archivePatient',
      'unarchivePatient',
      'tagPatient',
      'removeGuardian',
      'keepNote',
      'keepThread',
      'markThreadRead',
      'assignThread',
      'settleThread',
      'markReviewed',
      'reopenLabReview',
      'updateOrder',
      'markOrderedTests',
      'markAlertSeen',
      ...Object.keys(billing),
      'saveVisitCoding',
    ];
    const isAtPatient = ({ access, path }: Endpoint) =>
      ['record', 'chart'].includes(access.kind) || path.startsWith('/providers/appointments');
    const writes = SERVED.filter((each) => !isRead(each) && isAtPatient(each));
    const before = await everythingStored();
    for (const endpoint of writes.filter(({ name }) => !tidying.includes(name))) {
      for (const input of inputsFor(endpoint)) {
        const { body } = await practice.owner.send(endpoint, aim(input));
        expect
          .soft(body.errorCode, endpoint.name)
          .toBe(endpoint.name === 'createAppointment' ? 'not-found' : 'sharing-ended');
      }
    }
    expect(await everythingStored()).toEqual(before);
  });

  it("is found by the record's old ids, and by nobody else", async () => {
    const detail = await practice.owner.call(patients.getPatientDetail, {
      patientId: record.chartId,
    });
    expect(detail).toMatchObject({ ...PATIENT, status: 'ended', deletedAt: null });
    expect(detail.sharingEndedAt).toMatch(/^2026-03-16/);
    const found = await practice.owner.send(fhir.fhirSearchPatients, { _id: patientId });
    expect(JSON.stringify(found.body)).toContain(detail.patientId);
    for (const other of [elsewhere.owner, patient]) {
      const { status } = await other.send(patients.getPatientDetail, {
        patientId: detail.patientId,
      });
      expect(status).toBe(404);
    }
  });
});

it('leaves out of the copy what was withheld, so that no reader could show it', async () => {
  const { withhold, end, readEverything, practice } = await aWatchedRecord();
  const withheld: Part[] = PARTS.filter((part) => part !== 'goals-of-treatment');
  await withhold(withheld);
  await end();
  const answers = await readEverything();
  expect(marksIn(answers, 'early')).toEqual(['goals-of-treatment']);
  expect(answers.getPatientBiomarkers).toMatch(/"Ferritin".*"withheld":true/);

  await db.update(links).set({ withheld: [] }).where(eq(links.practiceId, practice.id));
  expect(marksIn(await readEverything(), 'early')).toEqual(['goals-of-treatment']);
});

it('cancels the future visits of an account that is deleted, and tells staff', async () => {
  const { owner, patient, book } = await aClinic();
  const { id } = await book('09:00', '09:30');
  await patient.call(patients.deleteOwnAccount);
  expect((await owner.call(appointments.getAppointment, { id })).status).toBe('cancelled');
  const [told] = (await owner.call(notifications.listNotifications)).data;
  expect(told?.text).toMatch(/^Ada Quill cancelled/);
});

describe('ending a link', () => {
  it('names, on a new request, what approving would take from the copy', async () => {
    const clinic = await aClinic();
    const { owner, patient, code } = clinic;
    const link = await linkTo(patient, clinic);
    await patient.call(careLinks.setWithheldParts, { ...link, body: { withheld: ['genetics'] } });
    await patient.call(careLinks.endCareLink, link);
    await patient.call(careLinks.requestCareLink, { body: { practiceId: code } });
    const withheld: Part[] = ['labs', 'genetics'];
    await patient.call(careLinks.setWithheldParts, { ...link, body: { withheld } });
    const { patientId } = await owner.call(patients.getPatientDetail, {
      patientId: patient.patientId,
    });
    const [request] = (await owner.call(careLinks.listPatientRequests)).data;
    expect(request?.copy).toEqual({ patientId, loses: ['labs'] });
  });

  it('cancels future visits, tells staff, stops reminders and requests, and is audited', async () => {
    const clinic = await aClinic();
    const { owner, patient } = clinic;
    const { patientId } = patient;
    const { id } = await clinic.book('09:00', '09:30', { appointmentDate: '2026-03-24' });
    await owner.call(checkIns.requestCheckIn, { patientId });
    const body = { date: '2026-03-10', name: 'Potassium', value: '6.9' };
    await patient.call(labs.createBiomarker, { body });
    const link = await linkTo(patient, clinic);
    await patient.call(careLinks.endCareLink, link);

    expect(await owner.call(appointments.getAppointment, { id })).toMatchObject({
      status: 'cancelled',
      isReadOnly: true,
    });
    const told = (await owner.call(notifications.listNotifications)).data.map(({ text }) => text);
    expect(told).toContain('Ada Quill stopped sharing their record');
    expect(told).toContain(
      'Ada Quill stopped sharing their record, with 1 lab result not reviewed',
    );
    await queueReminders({ db, services }, new Date(Date.now() + 7.5 * DAY));
    expect((await mailTo(patient.email)).at(-1)?.subject).toMatch(/^Visit cancelled/);
    const logged = and(
      eq(auditEntries.action, 'endCareLink'),
      eq(auditEntries.kind, 'rights'),
      eq(auditEntries.patientId, patientId),
    );
    expect(await db.$count(auditEntries, logged)).toBe(1);
    expect((await patient.send(careLinks.endCareLink, link)).status).toBe(409);

    await join(patient, clinic);
    expect((await patient.call(checkIns.getCheckInStatus)).requests).toEqual([]);
  });

  it('ends the plan for the patient, and leaves it as it stood for the practice', async () => {
    const clinic = await aClinic();
    const { owner, patient } = clinic;
    const { patientId } = patient;
    await aPublishedPlan(owner, patientId, { labs: [{ name: 'TSH', due: '2026-03-20' }] });
    await patient.call(careLinks.endCareLink, await linkTo(patient, clinic));
    await patient.call(labs.createBiomarker, { body: { ...TSH, date: '2026-03-16' } });
    for (const [person, status, doneOn] of [
      [patient, 'ended', '2026-03-16'],
      [owner, 'current', null],
    ] as const) {
      const { data } = await person.call(plans.listPlans, { patientId });
      expect(data).toMatchObject([{ status, labs: [{ doneOn }] }]);
    }
  });

  it("keeps the patient's name in the practice's log, and shows the patient who opens the copy", async () => {
    const clinic = await aClinic();
    const { owner, patient } = clinic;
    await owner.call(notes.listNotes, { patientId: patient.patientId });
    await patient.call(careLinks.endCareLink, await linkTo(patient, clinic));
    const { patientId } = await owner.call(patients.getPatientDetail, {
      patientId: patient.patientId,
    });
    await owner.call(labs.getPatientBiomarkers, { patientId });

    const log = await owner.call(audit.searchAuditLog, { body: { patientId } });
    expect(log.data.map(({ action, patientName }) => `${action} ${patientName}`)).toEqual(
      expect.arrayContaining(['listNotes Ada Quill', 'getPatientBiomarkers Ada Quill']),
    );
    const openings = await patient.call(audit.listRecordOpenings, { utcOffset: 0 });
    expect(JSON.stringify(openings.data)).toContain('lab results');
  });

  it('stops a write that had already passed the gate', async () => {
    const clinic = await aClinic();
    const caller = await callerOf({ db }, clinic.owner.uid);
    const scope = atChart({ caller, practiceId: clinic.id }, clinic.patient.patientId);
    await clinic.patient.call(careLinks.endCareLink, await linkTo(clinic.patient, clinic));
    await expect(addResult(db, scope, TSH, new Date())).rejects.toThrow(
      'just changed what they share',
    );
  });
});

describe('the patient who ended a link', async () => {
  const { juniper, willow, patient, patientId } = await aSharedRecord();
  const link = await linkTo(patient, juniper);
  const ownLists = [
    notes.listNotes,
    plans.listPlans,
    messages.listThreads,
    labs.getPatientBiomarkers,
  ];
  const listedFor = async (person: Practice['owner'] | Patient) => {
    const pages = [];
    for (const each of ownLists) pages.push(await person.call(each, { patientId }));
    return pages.map(({ data }) => data.map(({ id }) => id).sort());
  };
  const viewers = [patient, juniper.owner, willow.owner];
  const before = [];
  for (const each of viewers) before.push(await listedFor(each));

  it('keeps all that was shared with them, and can no longer write to the practice', async () => {
    await patient.call(careLinks.endCareLink, link);
    expect(await listedFor(patient)).toEqual(before[0]);
    expect(await listedFor(willow.owner)).toEqual(before[2]);
    expect((await patient.call(visits.listOwnVisits, { period: 'past' })).data).toMatchObject([
      { practiceName: 'Juniper Clinic', status: 'cancelled' },
    ]);
    const { data } = await patient.call(messages.listThreads, { patientId });
    const thread = data.find(({ practiceName }) => practiceName === 'Juniper Clinic')!;
    expect(thread).toMatchObject({ patientId, isOpen: false });
    const reply = { patientId, threadId: thread.id, body: { text: 'Hello' } };
    expect((await patient.send(messages.sendMessage, reply)).status).toBe(409);
  });

  it('still sees that the practice keeps a copy after taking back a new request', async () => {
    await patient.call(careLinks.requestCareLink, { body: { practiceId: juniper.code } });
    await patient.call(careLinks.withdrawCareLinkRequest, link);
    expect((await patient.call(careLinks.listCareLinks)).data).toContainEqual(
      expect.objectContaining({ id: link.linkId, status: 'ended', copyKeptAt: expect.any(String) }),
    );
  });

  it.each([
    ['request', () => join(patient, juniper)],
    [
      'invitation',
      async () => {
        await patient.call(careLinks.endCareLink, link);
        await aChart(juniper, { email: patient.email, invite: true });
        const token = await codeSentTo(patient.email);
        await patient.call(invitations.acceptInvitation, {
          body: { token, birthDate: PATIENT.birthDate, joinRecords: true },
        });
      },
    ],
  ])('links again by %s, with nothing doubled or lost', async (_, linkAgain) => {
    await linkAgain();
    for (const [place, each] of viewers.entries())
      expect(await listedFor(each)).toEqual(before[place]);
    const { data } = await juniper.owner.call(patients.queryPatients, { body: {} });
    expect(data).toMatchObject([{ patientId, status: 'active' }]);
    const past = await juniper.owner.call(appointments.listChartAppointments, {
      patientId,
      period: 'past',
    });
    expect(past.total).toBe(1);
  });
});
