import { eq, sql } from 'drizzle-orm';
import { extractText } from 'unpdf';
import { describe, expect, it } from 'vitest';
import { notifications } from '@core/account/notifications/contract';
import { appointments } from '@core/care/calendar/appointment-contract';
import { forms } from '@core/care/forms/contract';
import { formLinks, formRequests } from '@core/care/forms/request-contract';
import { formResponses } from '@core/care/forms/response-contract';
import { trials } from '@core/care/trials/contract';
import { audit } from '@core/chart/audit/contract';
import { merging } from '@core/chart/merging/contract';
import { patients as charts } from '@core/chart/patients/contract';
import { progress } from '@core/chart/progress/contract';
import { careLinks } from '@core/chart/sharing/contract';
import { intake } from '@core/record/intake/contract';
import { sections } from '@core/record/intake/section-contract';
import { appointments as visitRows } from '@server/db/schema/calendar';
import { patients } from '@server/db/schema/patients';
import { alertOfAnswers } from '@server/modules/care/forms/alerts';
import { followUpForms } from '@server/modules/care/forms/follow-up';
import { readOwedForms } from '@server/modules/care/forms/owed-forms';
import { readSummaries } from '@server/modules/care/forms/read-responses';
import { sendForms } from '@server/modules/care/forms/send-forms';
import { submit } from '@server/modules/care/forms/submit';
import { db, services } from '../support/backend';
import { exportedFiles } from '../support/exported';
import { aGuardianOfAdult } from '../support/family';
import { faultsIn } from '../support/fhir-validator';
import { aForm, CONSENT, SIGNED, tokenIn } from '../support/form-rows';
import { mailTo } from '../support/mailbox';
import { aChart, aPatient, aPractice } from '../support/people';
import { anEmail, aVisitor } from '../support/person';
import { PNG } from '../support/picture';
import { MOOD } from '../support/questionnaires';

const inDays = (days: number) => new Date(Date.now() + days * 24 * 3_600_000);
const CALM = { low: 'sometimes', risk: 'never' };

const practice = await aPractice();
const { owner } = practice;
const { id: formId } = await owner.call(forms.importForm, { body: MOOD });
const consentId = await aForm(practice);

const answer = (patientId, answers, form = formId, by = owner) =>
  by.call(formResponses.submitForm, { patientId, body: { formId: form, answers } });
const ask = (patientId, rest = {}) =>
  owner.call(formRequests.requestForms, {
    patientId,
    body: { formIds: [consentId, formId], ...rest },
  });
const owedBy = async (patientId) =>
  (await readOwedForms(db, practice.id, [patientId])).get(patientId)?.map(({ title }) => title) ??
  [];
const responsesOf = async (patientId, by = owner) =>
  (await by.call(formResponses.listFormResponses, { patientId })).data;

describe('a response', () => {
  it('is scored by the server, without its hidden answers', async () => {
    const patientId = await aChart(practice);
    const body = { formId, score: 99, answers: { ...CALM, impact: 'much' } };
    const sent = await owner.send(formResponses.submitForm, { patientId, body });
    expect(sent.body).toMatchObject({ score: 1, filledBy: { as: 'staff' } });
    expect(sent.body.answers).toEqual(CALM);
    expect(await answer(patientId, { risk: 'never' })).toMatchObject({
      score: null,
      missing: ['low'],
    });
  });

  it('is refused whole for an unknown question or code, or another practice’s form', async () => {
    const patientId = await aChart(practice);
    const send = (body) => owner.send(formResponses.submitForm, { patientId, body });
    const { body } = await send({ formId, answers: { low: 'daily', lwo: 'never' } });
    expect(Object.keys(body.fields)).toEqual(['answers.lwo', 'answers.low']);
    expect((await send({ formId: await aForm(await aPractice()), answers: SIGNED })).status).toBe(
      404,
    );
    expect(await responsesOf(patientId)).toEqual([]);
  });

  it('keeps the version that was answered, and compares only scores that are alike', async () => {
    const patientId = await aChart(practice);
    const { id, definition } = await owner.call(forms.importForm, { body: MOOD });
    const publish = (change) =>
      owner.call(forms.updateForm, {
        formId: id,
        body: { definition: { ...definition, ...change }, publish: true },
      });
    const first = await answer(patientId, CALM, id);
    expect((await publish({})).publishedVersion).toBe(1);
    await publish({
      title: 'Renamed',
      bands: [
        { from: 0, name: 'Low' },
        { from: 1, name: 'Raised' },
      ],
    });
    expect(await answer(patientId, CALM, id)).toMatchObject({
      formVersion: 2,
      scoredAs: 1,
      band: 'Raised',
    });
    await publish({ items: definition.items.slice(0, 1) });
    expect(await answer(patientId, { low: 'often' }, id)).toMatchObject({
      formVersion: 3,
      scoredAs: 3,
    });
    expect(
      await owner.call(formResponses.getFormResponse, { patientId, responseId: first.id }),
    ).toEqual(first);
  });

  it('alerts the clinicians at once and daily until it is taken up, and shows the urgent help', async () => {
    const own = await aPractice();
    const patient = await aPatient({ of: [own] });
    const { patientId } = patient;
    const { id } = await own.owner.call(forms.importForm, { body: MOOD });
    await own.owner.call(forms.updateFormSettings, { body: { urgentHelp: 'Ring the night line' } });
    const emails = async () =>
      (await mailTo(own.owner.email)).filter(({ subject }) => subject.includes('attention'));
    expect((await answer(patientId, CALM, id, patient)).urgentHelp).toBeNull();
    const sent = await answer(patientId, { risk: 'often' }, id, patient);
    expect(sent.urgentHelp).toBe('Ring the night line');
    expect(JSON.stringify(await emails())).not.toMatch(/Ada|often/);
    await alertOfAnswers({ db, services }, inDays(1.1));
    expect(await emails()).toHaveLength(2);
    expect((await own.owner.call(formResponses.listFormAlerts)).data).toMatchObject([
      { id: sent.id },
    ]);
    await own.owner.call(formResponses.markAlertSeen, { patientId, responseId: sent.id });
    await alertOfAnswers({ db, services }, inDays(3));
    expect(await emails()).toHaveLength(2);
    expect((await own.owner.call(formResponses.listFormAlerts)).data).toEqual([]);
  });

  it('tells a guardian nothing of an alert', async () => {
    const own = await aPractice();
    const patient = await aPatient({ of: [own] });
    const { patientId } = patient;
    const guardian = await aGuardianOfAdult(own, patient);
    const { id } = await own.owner.call(forms.importForm, { body: MOOD });
    const told = async () => [
      await mailTo(guardian.email),
      (await guardian.call(notifications.listNotifications)).data,
    ];
    const before = await told();
    const { id: responseId } = await answer(patientId, { risk: 'often' }, id, patient);
    await alertOfAnswers({ db, services }, inDays(1.1));
    await own.owner.call(formResponses.markAlertSeen, { patientId, responseId });
    expect(await told()).toEqual(before);
    expect(JSON.stringify(await guardian.call(audit.listRecordOpenings))).not.toMatch(/alert/i);
    expect(await responsesOf(patientId, guardian)).toEqual([]);
  });

  it('is exported, valid as FHIR, and told among the changes', async () => {
    const patient = await aPatient({ of: [practice] });
    const { patientId } = patient;
    const { fileId } = await patient.call(formResponses.uploadFormFile, {
      patientId,
      formId: consentId,
      body: PNG,
    });
    await answer(patientId, { ...SIGNED, card: { fileId, name: 'card.exe' } }, consentId, patient);
    await answer(patientId, CALM, formId, patient);
    const files = await exportedFiles(patient, patientId);
    expect(files['files/forms/1 card_exe.png']).toEqual(Buffer.from(PNG));
    expect(String(files['tables/form-answers.csv'])).toContain('About low,sometimes');
    const bundle = Object.entries(files).find(([name]) => name.endsWith('.json'))![1];
    const resources = JSON.parse(String(bundle)).entry.map(({ resource }) => resource);
    expect(resources.flatMap((each) => faultsIn(each))).toEqual([]);
    expect(resources.find(({ item }) => item?.[0].linkId === 'low')).toMatchObject({
      resourceType: 'QuestionnaireResponse',
      item: [
        { answer: [{ valueCoding: { code: 'sometimes' } }] },
        {},
        { answer: [{ valueDecimal: 1 }] },
      ],
    });
    const changes = await owner.call(progress.getChanges, { patientId, since: '2026-01-01' });
    expect(changes.forms.map(({ title }) => title).toSorted()).toEqual(['Agreement', 'Mood check']);
  });

  it('stays with the practice and the patient when sharing ends, and nothing is owed', async () => {
    const patient = await aPatient({ of: [practice] });
    const { patientId } = patient;
    await answer(patientId, SIGNED, consentId, patient);
    await ask(patientId);
    const linkId = (await patient.call(careLinks.listCareLinks)).data[0]!.id;
    await patient.call(careLinks.endCareLink, { linkId });
    for (const person of [owner, patient]) {
      expect(await responsesOf(patientId, person)).toHaveLength(1);
      expect((await person.call(formRequests.listFormRequests, { patientId })).data).toEqual([]);
    }
    expect(
      (await patient.send(formResponses.submitForm, { patientId, body: { formId, answers: CALM } }))
        .status,
    ).toBe(404);
  });

  it('follows its chart through a merge and back', async () => {
    const [patientId, chartId] = [await aChart(practice), await aChart(practice)];
    await answer(chartId, SIGNED, consentId);
    await owner.call(merging.mergeCharts, { patientId, body: { chartId } });
    expect(await responsesOf(patientId)).toHaveLength(1);
    const { mergeId } = (await owner.call(merging.listMerges, { patientId })).data[0]!;
    await owner.call(merging.undoMerge, { patientId, mergeId, body: { stay: [], leave: [] } });
    expect([(await responsesOf(patientId)).length, (await responsesOf(chartId)).length]).toEqual([
      0, 1,
    ]);
  });
});

describe('a consent', () => {
  it('needs a signature, by a login in its own relation, on the present text', async () => {
    const patient = await aPatient({ of: [practice] });
    const id = await aForm(practice);
    const sign = async (answers, rest = {}) =>
      (
        await patient.send(formResponses.submitForm, {
          patientId: patient.patientId,
          body: { formId: id, answers, ...rest },
        })
      ).status;
    expect(await sign({})).toBe(422);
    expect(await sign({ signed: { name: 'Bo', relation: 'guardian' } })).toBe(422);
    await owner.call(forms.updateForm, {
      formId: id,
      body: { definition: { ...CONSENT, title: 'New' }, publish: true },
    });
    expect(await sign(SIGNED, { formVersion: 1 })).toBe(409);
    expect(await sign(SIGNED, { formVersion: 2 })).toBe(200);
  });

  it('is signed by a guardian as one, who reaches no other practice’s forms', async () => {
    const [first, elsewhere] = [await aPractice(), await aPractice()];
    const patient = await aPatient({ of: [first] });
    const { patientId } = patient;
    await patient.call(careLinks.requestCareLink, { body: { practiceId: elsewhere.code } });
    const { data: links } = await patient.call(careLinks.listCareLinks);
    const linkId = links.find(({ status }) => status === 'requested')!.id;
    await elsewhere.owner.call(careLinks.answerPatientRequest, { linkId, body: { approve: true } });
    const guardian = await aGuardianOfAdult(first, patient);
    const [near, far] = [await aForm(first), await aForm(elsewhere)];
    await answer(patientId, SIGNED, far, patient);
    const answers = { signed: { name: 'Rosa Vale', relation: 'guardian' } };
    await answer(patientId, answers, near, guardian);
    expect(await responsesOf(patientId, guardian)).toMatchObject([
      { filledBy: { name: 'Rosa Vale', as: 'guardian' } },
    ]);
    const body = { formId: far, answers };
    expect((await guardian.send(formResponses.submitForm, { patientId, body })).status).toBe(404);
  });

  it('is not asked for again until it is withdrawn or has expired', async () => {
    const patientId = await aChart(practice);
    const asked = { practiceId: practice.id, patientId, formIds: [consentId] };
    await answer(patientId, SIGNED, consentId);
    const { id: responseId } = await answer(patientId, SIGNED, consentId);
    expect(await sendForms(db, asked, inDays(360))).toEqual([]);
    expect((await readSummaries(db, asked, inDays(370)))[0]?.consent?.status).toBe('expired');
    await owner.call(formResponses.withdrawConsent, {
      patientId,
      responseId,
      body: { reason: 'Asked to' },
    });
    expect((await responsesOf(patientId)).map(({ consent }) => consent?.status)).toEqual([
      'withdrawn',
      'withdrawn',
    ]);
    expect(await sendForms(db, asked, new Date())).toEqual([consentId]);
  });

  it('downloads with the text that was signed, whatever was published since', async () => {
    const [patientId, id] = [await aChart(practice), await aForm(practice)];
    const signed = { name: 'Ольга Quill', relation: 'guardian', drawing: [[0, 0, 90, 40]] };
    const { id: responseId } = await answer(patientId, { signed }, id);
    const definition = { ...CONSENT, items: CONSENT.items.slice(1) };
    await owner.call(forms.updateForm, { formId: id, body: { definition, publish: true } });
    const { bytes } = await owner.call(formResponses.getResponsePdf, { patientId, responseId });
    const { text } = await extractText(new Uint8Array(bytes), { mergePages: true });
    for (const words of [
      'Ada Quill',
      'I agree to be cared for.',
      'Ольга Quill',
      'Parent or guardian',
      'Version 1',
    ])
      expect(text).toContain(words);
  });

  it('cannot be changed or removed, even in the database', async () => {
    const patientId = await aChart(practice);
    const { id } = await answer(patientId, SIGNED, consentId);
    await owner.call(formResponses.withdrawConsent, { patientId, responseId: id, body: {} });
    expect(
      (await owner.send(formResponses.deleteFormResponse, { patientId, responseId: id })).status,
    ).toBe(409);
    for (const statement of [
      ...[
        "answers = '{}'",
        'signer = null',
        'created_at = now()',
        'withdrawn = null',
        'deleted_at = now()',
      ].map((change) => `update form_responses set ${change} where id = '${id}'`),
      'delete from form_responses',
      "update form_versions set definition = '{}'",
    ])
      await expect(db.execute(sql.raw(statement)), statement).rejects.toMatchObject({
        cause: { message: expect.stringContaining('cannot be changed') },
      });
  });
});

describe('a link', () => {
  const visitor = aVisitor();
  const open = (token) => visitor.call(formLinks.openFormLink, { body: { token } });
  async function invited(firstName: string, email = anEmail()) {
    const patientId = await aChart(practice, { firstName, email });
    await ask(patientId);
    return { patientId, token: tokenIn((await mailTo(email)).at(-1)!.link!.url) };
  }

  it('fills in what one patient owes, once, and keeps twins apart', async () => {
    const email = anEmail();
    const [{ patientId, token }, twin] = [await invited('Ivy', email), await invited('Max', email)];
    await visitor.call(formLinks.saveLinkedDraft, {
      body: { token, formId, answers: { low: 'often' } },
    });
    expect(await open(token)).toMatchObject({
      givenName: 'Ivy',
      forms: [{ draft: null }, { draft: { low: 'often' } }],
    });
    expect((await open(twin.token)).forms[1]?.draft).toBeNull();
    const atDesk = tokenIn((await owner.call(formRequests.createFormLink, { patientId })).url);
    expect((await open(atDesk)).forms[1]?.draft).toBeNull();

    const { fileId } = await visitor.call(formLinks.uploadLinkedFile, {
      token,
      formId: consentId,
      body: PNG,
    });
    const answers = {
      signed: { name: 'Pat Quill', relation: 'guardian' },
      card: { fileId, name: 'Card' },
    };
    const sign = (by) =>
      visitor.send(formLinks.submitLinkedForm, { body: { token: by, formId: consentId, answers } });
    expect((await sign(twin.token)).status).toBe(422);
    expect(await sign(token)).toEqual(await sign(token));
    expect(await responsesOf(patientId)).toMatchObject([
      { consent: { signer: 'Pat Quill', relation: 'guardian' } },
    ]);
    expect([await owedBy(patientId), await owedBy(twin.patientId)]).toEqual([
      ['Mood check'],
      ['Agreement', 'Mood check'],
    ]);
    const again = { token, formId: consentId, answers: SIGNED };
    expect((await visitor.send(formLinks.submitLinkedForm, { body: again })).status).toBe(409);
    const log = await owner.call(audit.searchAuditLog, { body: { patientId } });
    expect(log.data.map(({ who }) => who)).toContain('Someone with a link to the forms');
  });

  it('stops working when the address is corrected', async () => {
    const { patientId, token } = await invited('Una');
    await db.update(patients).set({ email: anEmail() }).where(eq(patients.id, patientId));
    expect((await visitor.send(formLinks.openFormLink, { body: { token } })).status).toBe(404);
  });
});

describe('sending', () => {
  const followUp = (days: number) => followUpForms({ db, services }, inDays(days));

  it('reminds twice, in emails that name no form', async () => {
    const email = anEmail();
    await ask(await aChart(practice, { email }));
    for (const days of [1, 3.1, 3.2, 6.2, 10, 20]) await followUp(days);
    const mail = await mailTo(email);
    expect(mail.map(({ subject }) => subject.includes('still waiting'))).toEqual([
      false,
      true,
      true,
    ]);
    expect(JSON.stringify(mail)).not.toContain('Mood');
  });

  it('repeats on a schedule until its end', async () => {
    const patientId = await aChart(practice);
    await ask(patientId, {
      formIds: [formId],
      everyDays: 14,
      until: inDays(35).toISOString().slice(0, 10),
    });
    const owed: number[] = [];
    for (const days of [0, 7, 15, 16, 29, 44]) {
      await followUp(days);
      owed.push((await owedBy(patientId)).length);
      await answer(patientId, CALM);
    }
    expect(owed).toEqual([1, 0, 1, 0, 1, 0]);
  });

  it('asks anew before each visit of a series, and not for one that is cancelled', async () => {
    const patientId = await aChart(practice);
    const ids: string[] = [];
    for (const days of [10, 20]) {
      const times = {
        appointmentDate: inDays(days).toISOString().slice(0, 10),
        startTime: '09:00',
        endTime: '09:30',
      };
      const { id } = await owner.call(appointments.createAppointment, {
        body: { patientId, ...times, allowClash: true },
      });
      await sendForms(
        db,
        { practiceId: practice.id, patientId, formIds: [formId], appointmentId: id },
        new Date(),
      );
      ids.push(id);
    }
    await answer(patientId, CALM);
    await followUp(12);
    expect(await owedBy(patientId)).toEqual([]);
    await followUp(18);
    expect(await owedBy(patientId)).toEqual(['Mood check']);
    await db.update(visitRows).set({ status: 'cancelled' }).where(eq(visitRows.id, ids[1]!));
    expect(await owedBy(patientId)).toEqual([]);
  });
});

it('gives a trial its readings', async () => {
  const patientId = await aChart(practice);
  const filler = {
    practiceId: practice.id,
    patientId,
    holder: '',
    accountId: null,
    name: null,
    as: 'link',
  };
  const answerOn = (day, low) =>
    submit(
      { db, services },
      filler,
      { formId, answers: { low, risk: 'never' } },
      new Date(`${day}T18:00Z`),
    );
  await answerOn('2026-01-05', 'often');
  const { id: trialId } = await owner.call(trials.startTrial, {
    patientId,
    body: {
      title: 'Morning light',
      measure: { kind: 'form', code: formId },
      target: { direction: 'down', value: 1 },
      startedOn: '2026-01-10',
      reviewOn: '2026-03-10',
    },
  });
  await answerOn('2026-03-09', 'sometimes');
  expect(await owner.call(trials.getTrial, { patientId, trialId })).toMatchObject({
    measure: { name: 'Mood check score', unit: 'points' },
    verdict: 'met',
  });
});

it('counts an intake as complete with the sections that the practice asks for', async () => {
  const own = await aPractice();
  const patient = await aPatient({ of: [own] });
  const { patientId } = patient;
  await own.owner.call(forms.updateFormSettings, { body: { intakeSections: ['nutrition-diets'] } });
  const asked = (await patient.call(intake.getIntake)).sections.filter(({ isAsked }) => isAsked);
  expect(asked.map(({ key }) => key)).toEqual(['nutrition-diets']);
  await patient.call(sections.nutritionDiets.upsert, { body: { lunch: 'Soup' } });
  expect(await own.owner.call(charts.getPatientDetail, { patientId })).toMatchObject({
    sectionsCompleted: 1,
    sectionsAsked: 1,
  });
  const { data } = await own.owner.call(notifications.listNotifications);
  expect(data.map(({ text }) => text)).toContain('The intake of Ada Quill is complete');
});
