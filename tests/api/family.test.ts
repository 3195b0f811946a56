import { describe, expect, it } from 'vitest';
import { notifications } from '@core/account/notifications/contract';
import { formDrafts } from '@core/account/preferences/draft-contract';
import { auth } from '@core/account/sessions/contract';
import { switchContext } from '@core/account/sessions/use-cases';
import { signUp } from '@core/account/sign-in/sign-up';
import { visits } from '@core/care/calendar/visit-contract';
import { forms } from '@core/care/forms/contract';
import { formLinks, formRequests } from '@core/care/forms/request-contract';
import { formResponses } from '@core/care/forms/response-contract';
import { messages } from '@core/care/messages/contract';
import { notes } from '@core/care/notes/contract';
import { trials } from '@core/care/trials/contract';
import { audit } from '@core/chart/audit/contract';
import { invitations } from '@core/chart/invitations/contract';
import { merging } from '@core/chart/merging/contract';
import { patients } from '@core/chart/patients/contract';
import { careLinks } from '@core/chart/sharing/contract';
import { family } from '@core/record/family/contract';
import { sections } from '@core/record/intake/section-contract';
import { tellOfComingOfAge } from '@server/modules/chart/family/coming-of-age';
import { db, SERVED } from '../support/backend';
import { aClinic, TUESDAY } from '../support/clinic';
import { DAY, HOUR, passTime } from '../support/clock';
import {
  accept,
  aCarer,
  aGuardian,
  aGuardianOfAdult,
  aParent,
  TWIN_BIRTH,
} from '../support/family';
import { aForm, SIGNED, tokenIn } from '../support/form-rows';
import { aFullRecord } from '../support/full-record';
import { codeSentTo, mailTo } from '../support/mailbox';
import { aChart, aPatient, aPractice, aStaffMember, type Practice } from '../support/people';
import { anEmail, aVisitor, PASSWORD, type Person } from '../support/person';
import { answerTo, isRead } from '../support/practice-view';
import { MOOD } from '../support/questionnaires';

const practice = await aPractice('Maple Pediatrics');
const { owner } = practice;
const { upsert: diet, ofPatient: dietOf } = sections.nutritionDiets;

const aChild = (firstName: string, more = {}) =>
  aChart(practice, { firstName, birthDate: TWIN_BIRTH, ...more });
const aTeen = () => aPatient({ firstName: 'Tess', birthDate: TWIN_BIRTH, of: [practice] });
const mother = (email: string) => ({ name: 'Rosa Vale', email, relation: 'Mother', invite: true });
const isIn = async (person: Person) => (await person.send(auth.getSession)).status === 200;
const subjectsTo = async (email: string) => (await mailTo(email)).map(({ subject }) => subject);
const noticesOf = async (person: Person) =>
  (await person.call(notifications.listNotifications)).data.map(({ text }) => text);
const familyOf = async (patientId: string) =>
  (await owner.call(family.listProxies, { patientId })).data;
const linkOf = async (patient: Person) => (await patient.call(careLinks.listCareLinks)).data[0]!.id;

async function aSharedNote(
  { owner: author }: Practice,
  patientId: string,
  text: string,
  more = {},
) {
  const { id: noteId } = await author.call(notes.startNote, {
    patientId,
    body: { date: '2026-03-02' },
  });
  const { version } = await author.call(notes.editNote, {
    patientId,
    noteId,
    body: { plan: { from: '', to: text } },
  });
  await author.call(notes.signNote, {
    patientId,
    noteId,
    body: { version, isShared: true, ...more },
  });
  return noteId;
}

/** The names of the reads, exports and FHIR included, whose answer to this person holds one of the words. */
async function readsHolding(
  person: Person,
  inputFor: (endpoint) => Record<string, unknown>,
  words: string[],
) {
  const bearer = person.tokens.readSession()!.customToken;
  const found: string[] = [];
  for (const endpoint of SERVED.filter((each) => isRead(each) && each.access.kind !== 'public')) {
    const answer = await answerTo(bearer, endpoint, inputFor(endpoint));
    if (!answer.startsWith('4') && words.some((word) => answer.includes(word)))
      found.push(endpoint.name);
  }
  return found;
}

describe('a parent of twins', () => {
  it('signs up with no record of her own, and keeps each twin’s entries, drafts, retries and news apart', async () => {
    const parent = aVisitor();
    const { email } = parent;
    const [mia, leo] = [await aChild('Mia', { email }), await aChild('Leo', { email })];
    await owner.call(family.nameGuardian, { patientId: mia, body: mother(email) });
    const register = async (birthDate: string) =>
      parent.run(signUp, {
        email,
        password: PASSWORD,
        userType: 'patient',
        invitation: { token: await codeSentTo(email), birthDate },
      });
    await expect(register('1980-01-02')).rejects.toMatchObject({ status: 422 });
    await register(TWIN_BIRTH);
    const { user, context, otherContexts } = await parent.call(auth.getSession);
    expect([user.displayName, otherContexts]).toEqual(['Rosa Vale', []]);
    expect(context).toMatchObject({
      patientId: mia,
      proxy: { patientName: 'Mia Quill', endsOn: '2030-06-01' },
    });

    const thread = { subject: 'Rash', text: 'Hello', practiceId: practice.id };
    await parent.call(diet, { body: { lunch: 'Soup' } });
    await parent.call(formDrafts.saveFormDraft, {
      form: 'reply',
      body: { values: { text: 'Mia' }, base: { values: {} } },
    });
    await parent.send(messages.startThread, { patientId: mia, body: thread }, 'one-key');
    await aSharedNote(practice, mia, 'Rest');

    await owner.call(family.nameGuardian, { patientId: leo, body: mother(email) });
    await accept(parent, TWIN_BIRTH);
    expect((await parent.call(dietOf, { patientId: leo })).lunch).toBeNull();
    expect((await parent.send(diet, { patientId: mia, body: { lunch: 'Pie' } })).status).toBe(404);
    expect(await parent.call(formDrafts.getFormDraft, { form: 'reply' })).toEqual({ draft: null });
    expect(await noticesOf(parent)).toEqual([]);
    const again = await parent.send(
      messages.startThread,
      { patientId: leo, body: thread },
      'one-key',
    );
    expect(again.body.patientId).toBe(leo);

    await parent.run(switchContext, { contextId: context.id });
    expect(await noticesOf(parent)).toEqual([
      'For Mia: Maple Pediatrics shared a visit note with you',
    ]);
    const mail = (await mailTo(email)).find(({ subject }) => subject.startsWith('For Mia'));
    expect(new URL(mail!.link!.url).searchParams.get('for')).toBe(context.id);
    expect(await owner.call(dietOf, { patientId: mia })).toMatchObject({
      lunch: 'Soup',
      updatedBy: { name: 'Rosa Vale (guardian)' },
    });
    const log = await owner.call(audit.searchAuditLog, { body: { patientId: mia, kind: 'write' } });
    expect(log.data.find(({ action }) => action === diet.name)).toMatchObject({
      who: 'Rosa Vale (guardian)',
      email,
    });

    const patientProfile = { firstName: 'Rosa', lastName: 'Vale', birthDate: '1980-01-02' };
    const own = await aVisitor(email).run(signUp, {
      email,
      password: PASSWORD,
      userType: 'patient',
      patientProfile,
    });
    expect(own).toMatchObject({
      session: {
        claims: { role: 'Patient' },
        otherContexts: [{ patientId: expect.any(String) }, {}],
      },
    });
  });

  it('is never invited as one of her children, and cannot move the birth date that ends her access', async () => {
    const [mia, leo] = [await aChild('Mia'), await aChild('Leo')];
    const parent = await aGuardian(practice, mia);
    for (const patientId of [mia, leo])
      expect(
        (await owner.send(invitations.invitePatient, { patientId, body: { email: parent.email } }))
          .status,
      ).toBe(422);
    const { upsert } = sections.generalInformation;
    expect((await parent.send(upsert, { body: { birthDate: '2020-06-01' } })).status).toBe(422);
    expect((await parent.send(upsert, { body: { phone: '6085550111' } })).status).toBe(200);
  });
});

describe('granting', () => {
  it('gives two guardians a login each, shows neither the other, and ends one at once', async () => {
    const patientId = await aChild('Mia');
    const [first, second] = [
      await aGuardian(practice, patientId),
      await aGuardian(practice, patientId),
    ];
    expect(
      (await first.call(family.listProxies, { patientId })).data.map(({ email }) => email),
    ).toEqual([first.email]);
    await owner.call(family.removeGuardian, { patientId, proxyId: first.proxyId });
    expect([await isIn(first), await isIn(second)]).toEqual([false, true]);
    expect(await subjectsTo(first.email)).toContain('Your access to Mia’s record has ended');
    expect((await first.signIn()).otherContexts).toEqual([]);
    await second.call(family.giveUpAccess, { proxyId: second.proxyId });
    expect(await isIn(second)).toBe(false);
  });

  it('holds the front desk’s grant of a clinical chart until a clinician releases it', async () => {
    const [patientId, desk, email] = [
      await aChild('Mia'),
      await aStaffMember(practice, 'Front desk'),
      anEmail(),
    ];
    await owner.call(diet, { patientId, body: { lunch: 'Soup' } });
    const { id: proxyId } = await desk.call(family.nameGuardian, {
      patientId,
      body: mother(email),
    });
    expect((await desk.call(family.inviteGuardian, { patientId, proxyId })).status).toBe('held');
    expect(await mailTo(email)).toEqual([]);
    expect((await owner.call(family.inviteGuardian, { patientId, proxyId })).status).toBe(
      'invited',
    );
    const token = await codeSentTo(email);
    const stranger = await aParent();
    expect(
      (
        await stranger.send(invitations.acceptInvitation, {
          body: { token, birthDate: TWIN_BIRTH },
        })
      ).status,
    ).toBe(409);
    await desk.call(family.removeGuardian, { patientId, proxyId });
    expect((await aVisitor().send(invitations.previewInvitation, { body: { token } })).status).toBe(
      404,
    );
  });

  it('sends the front desk’s grant of an empty chart at once, and asks a clinician to confirm it', async () => {
    const [patientId, desk, parent] = [
      await aChild('Ivy'),
      await aStaffMember(practice, 'Front desk'),
      await aParent(),
    ];
    await desk.call(family.nameGuardian, { patientId, body: mother(parent.email) });
    const proxyId = await accept(parent, TWIN_BIRTH);
    expect((await noticesOf(owner)).join()).toMatch(
      /record of Ivy Quill, on the word of .*Please confirm it/,
    );
    expect(await familyOf(patientId)).toMatchObject([{ isUnconfirmed: true }]);
    await owner.call(family.confirmGuardian, { patientId, proxyId });
    expect(await familyOf(patientId)).toMatchObject([{ isUnconfirmed: false }]);
  });

  it('leaves an adult’s carers to the adult, and gives a child none', async () => {
    const adult = await aPatient({ of: [practice] });
    const { patientId } = adult;
    expect(
      (await owner.send(family.nameGuardian, { patientId, body: mother(anEmail()) })).status,
    ).toBe(409);
    expect(
      (await (await aTeen()).send(family.inviteCarer, { body: mother(anEmail()) })).status,
    ).toBe(409);
    const carer = await aCarer(adult);
    const { proxyId } = carer;
    await carer.call(diet, { body: { lunch: 'Soup' } });
    expect((await adult.call(audit.listRecordOpenings)).data).toContainEqual(
      expect.objectContaining({ who: 'Rosa Vale', actedAs: 'carer' }),
    );
    expect((await owner.send(family.removeGuardian, { patientId, proxyId })).status).toBe(404);
    await adult.call(family.removeCarer, { proxyId });
    expect(await isIn(carer)).toBe(false);
  });
});

// Each walk of the whole contract takes a while.
describe('what a guardian is not shown', { timeout: 180_000 }, () => {
  it('is anything of a note or conversation that is kept from them, by any call, notice or email', async () => {
    const own = await aPractice();
    const { patient, inputFor } = await aFullRecord(own);
    const { patientId } = patient;
    const guardian = await aGuardianOfAdult(own, patient);
    const mailed = (await mailTo(guardian.email)).length;
    const unread = await guardian.call(messages.countUnreadThreads);
    const kept = { isKeptFromGuardians: true };
    const noteId = await aSharedNote(own, patientId, 'Hushword', kept);
    await own.owner.call(notes.addAddendum, { patientId, noteId, body: { text: 'Hushword' } });
    const { id: threadId } = await own.owner.call(messages.startThread, {
      patientId,
      body: { subject: 'Hushword', text: 'Hushword', ...kept },
    });

    const aimed = (endpoint) => ({
      ...inputFor(endpoint),
      ...(endpoint.path.includes('{noteId}') && { noteId }),
      ...(endpoint.path.includes('{threadId}') && { threadId }),
    });
    const words = ['Hushword', noteId, threadId, 'your messages'];
    expect(await readsHolding(patient, aimed, ['Hushword'])).toEqual(
      expect.arrayContaining(['getNote', 'getThread', 'exportRecord', 'fhirEverything']),
    );
    expect(await readsHolding(guardian, aimed, words)).toEqual([]);
    expect(await guardian.call(messages.countUnreadThreads)).toEqual(unread);
    expect([await noticesOf(guardian), (await mailTo(guardian.email)).length]).toEqual([
      [],
      mailed,
    ]);
    expect(
      (await guardian.send(messages.sendMessage, { patientId, threadId, body: { text: 'Hi' } }))
        .status,
    ).toBe(404);

    const late = await aSharedNote(own, patientId, 'Later');
    expect(await noticesOf(guardian)).toHaveLength(1);
    await own.owner.call(notes.keepNote, { patientId, noteId: late, body: kept });
    expect(await noticesOf(guardian)).toEqual([]);
    await own.owner.call(messages.keepThread, {
      patientId,
      threadId,
      body: { isKeptFromGuardians: false },
    });
    expect((await guardian.call(messages.getThread, { patientId, threadId })).subject).toBe(
      'Hushword',
    );
  });

  it('is what the patient or staff answered in a form, or a trial of its score', async () => {
    const own = await aPractice();
    const { patient, ids, inputFor } = await aFullRecord(own);
    const { patientId } = patient;
    const guardian = await aGuardianOfAdult(own, patient);
    const { id: formId } = await own.owner.call(forms.importForm, {
      body: { ...MOOD, title: 'Hushword' },
    });
    const answer = async (by: Person, answers: object) =>
      (await by.call(formResponses.submitForm, { patientId, body: { formId, answers } })).id;
    const byStaff = await answer(own.owner, { low: 'sometimes', risk: 'never' });
    const responseId = await answer(patient, { low: 'often', risk: 'often' });
    const { id: trialId } = await own.owner.call(trials.startTrial, {
      patientId,
      body: {
        title: 'Morning light',
        measure: { kind: 'form', code: formId },
        target: { direction: 'down', value: 1 },
        startedOn: '2026-01-10',
        reviewOn: '2026-03-10',
        isShared: true,
      },
    });

    const aimed = (endpoint) => ({
      ...inputFor(endpoint),
      ...(endpoint.path.includes('{responseId}') && { responseId }),
      ...(endpoint.path.includes('{trialId}') && { trialId }),
    });
    const words = ['Hushword', 'Morning light', responseId, byStaff, trialId, ids.responseId!];
    expect(await readsHolding(patient, aimed, words)).toEqual(
      expect.arrayContaining([
        'listFormResponses',
        'getFormResponse',
        'getResponsePdf',
        'getTrial',
        'exportRecord',
        'fhirEverything',
      ]),
    );
    expect(await readsHolding(guardian, aimed, words)).toEqual([]);
    const file = { patientId, responseId: ids.responseId, formFileId: ids.formFileId };
    expect((await guardian.send(formResponses.getResponseFile, file)).status).toBe(404);
    expect(await noticesOf(guardian)).toEqual([]);
  });

  it('is, for a carer too, any form but those that guardians and carers filled in', async () => {
    const adult = await aPatient({ of: [practice] });
    const { patientId } = adult;
    const carer = await aCarer(adult);
    const { id: formId } = await owner.call(forms.importForm, { body: MOOD });
    const filled = { patientId, body: { formId, answers: { low: 'often', risk: 'never' } } };
    await adult.call(formResponses.submitForm, filled);
    const { id } = await carer.call(formResponses.submitForm, filled);
    const seenBy = async (person: Person) =>
      (await person.call(formResponses.listFormResponses, { patientId })).data;
    expect(await seenBy(carer)).toMatchObject([{ id }]);
    expect(await seenBy(adult)).toHaveLength(2);
  });

  it('is a form that came by a link or from the desk, unless it is a plain consent that a guardian signed', async () => {
    const patientId = await aChild('Mia');
    const consentId = await aForm(practice);
    const { id: formId } = await owner.call(forms.importForm, { body: MOOD });
    await owner.call(formRequests.requestForms, { patientId, body: { formIds: [formId] } });
    const token = tokenIn((await owner.call(formRequests.createFormLink, { patientId })).url)!;
    await aVisitor().call(formLinks.submitLinkedForm, {
      body: { token, formId, answers: { low: 'often', risk: 'never' } },
    });
    const sign = (answers: object) =>
      owner.call(formResponses.submitForm, { patientId, body: { formId: consentId, answers } });
    await sign(SIGNED);
    const { id } = await sign({ signed: { name: 'Rosa Vale', relation: 'guardian' } });
    const guardian = await aGuardian(practice, patientId);
    const { data } = await guardian.call(formResponses.listFormResponses, { patientId });
    expect(data).toMatchObject([{ id }]);
  });

  it('is anything that belongs to another practice', async () => {
    const [other, granting] = [await aPractice('Discreet Clinic'), await aPractice()];
    const { patient, ids, inputFor } = await aFullRecord(other);
    await patient.call(careLinks.requestCareLink, { body: { practiceId: granting.code } });
    const linkId = (await patient.call(careLinks.listCareLinks)).data.find(
      ({ status }) => status === 'requested',
    )!.id;
    await granting.owner.call(careLinks.answerPatientRequest, { linkId, body: { approve: true } });
    const guardian = await aGuardianOfAdult(granting, patient);
    const noteId = await aSharedNote(other, patient.patientId, 'Rest');

    // What the granting practice cannot find either: the other's people, and the rows that it owns.
    const candidates = [
      noteId,
      other.id,
      ...Object.values(ids).filter((id) => id?.length === 36),
    ] as string[];
    const bearer = granting.owner.tokens.readSession()!.customToken;
    let seenByPractice = '';
    for (const endpoint of SERVED.filter((each) => isRead(each) && each.access.kind !== 'public'))
      seenByPractice += await answerTo(bearer, endpoint, inputFor(endpoint));
    const secrets = candidates.filter((id) => !seenByPractice.includes(id));
    expect((await readsHolding(patient, inputFor, secrets)).length).toBeGreaterThan(8);
    expect(await readsHolding(guardian, inputFor, secrets)).toEqual([]);
    // Its name goes only with what it entered in the record that both share.
    const naming = await readsHolding(guardian, inputFor, ['Discreet Clinic']);
    const shared = await readsHolding(granting.owner, inputFor, ['Discreet Clinic']);
    expect(naming.filter((name) => !shared.includes(name))).toEqual([]);
    expect(await noticesOf(guardian)).toEqual([]);
  });

  it('is a visit to another practice, even as a clash or a gap in the free times', async () => {
    const [other, granting] = [await aClinic(), await aClinic()];
    const child = await aPatient({ birthDate: TWIN_BIRTH, of: [other, granting] });
    await other.book('09:00', '09:30', { patientId: child.patientId });
    const guardian = await aGuardian(granting, child.patientId);
    const where = { providerId: granting.providerId, branchId: granting.branchId };
    const firstFreeFor = async (person: Person) =>
      (await person.call(visits.getFreeTimes, { ...where, startDate: TUESDAY })).days[0]
        ?.startTimes[0];
    expect([await firstFreeFor(child), await firstFreeFor(guardian)]).toEqual(['09:30', '09:00']);
    const body = { ...where, appointmentDate: TUESDAY, startTime: '09:00' };
    await expect(child.call(visits.requestVisit, { body })).rejects.toThrow('already have a visit');
    expect((await guardian.call(visits.requestVisit, { body })).status).toBe('requested');
  });

  it('is the address at which their child is invited', async () => {
    const [patientId, email] = [await aChild('Noor'), anEmail()];
    const guardian = await aGuardian(practice, patientId);
    await owner.call(invitations.invitePatient, { patientId, body: { email } });
    const invitationFor = async (person: Person) =>
      (await person.call(patients.getPatientDetail, { patientId })).invitation;
    expect([await invitationFor(owner), await invitationFor(guardian)]).toMatchObject([
      { email },
      null,
    ]);
  });

  it('does not let staff write where nobody would read', async () => {
    const patientId = await aChild('Mia');
    await aGuardian(practice, patientId);
    const body = { subject: 'Hi', text: 'Hi' };
    expect(
      (
        await owner.send(messages.startThread, {
          patientId,
          body: { ...body, isKeptFromGuardians: true },
        })
      ).status,
    ).toBe(409);
    expect((await owner.send(messages.startThread, { patientId, body })).status).toBe(200);
    expect((await owner.call(messages.listThreads, { patientId })).total).toBe(1);
  });
});

describe('when the record changes hands', () => {
  it('pauses a guardian while a part is withheld, and does not bring them back with an ended link', async () => {
    const teen = await aTeen();
    const [guardian, linkId] = [await aGuardian(practice, teen.patientId), await linkOf(teen)];
    expect(await noticesOf(teen)).toContain(
      `Rosa Vale (${guardian.email}) now has access to your record`,
    );
    await teen.call(careLinks.setWithheldParts, { linkId, body: { withheld: ['labs'] } });
    expect(await isIn(guardian)).toBe(false);
    await teen.call(careLinks.setWithheldParts, { linkId, body: { withheld: [] } });
    expect(await isIn(guardian)).toBe(true);

    await teen.call(careLinks.endCareLink, { linkId });
    await teen.call(careLinks.requestCareLink, { body: { practiceId: practice.code } });
    await owner.call(careLinks.answerPatientRequest, { linkId, body: { approve: true } });
    expect(await isIn(guardian)).toBe(false);
    expect(await familyOf(teen.patientId)).toMatchObject([{ status: 'named' }]);
  });

  it('gives a merged chart’s guardian nothing until it is granted anew, and takes that back with an undo', async () => {
    const [patientId, chartId] = [await aChild('Mia'), await aChild('Mia')];
    const [kept, folded] = [
      await aGuardian(practice, patientId),
      await aGuardian(practice, chartId),
    ];
    const { mergeId } = await owner.call(merging.mergeCharts, { patientId, body: { chartId } });
    expect([await isIn(kept), await isIn(folded)]).toEqual([true, false]);

    await owner.call(family.inviteGuardian, { patientId, proxyId: folded.proxyId });
    await folded.signIn();
    const invitation = (await mailTo(folded.email)).findLast(({ link }) => link)!;
    expect(invitation.subject).toBe('Maple Pediatrics invites you to act for Mia on Throughline');
    await owner.call(merging.undoMerge, { patientId, mergeId, body: { stay: [], leave: [] } });
    expect(await familyOf(patientId)).toMatchObject([{ email: kept.email, status: 'active' }]);
    expect(await familyOf(chartId)).toMatchObject([{ email: folded.email, status: 'named' }]);
  });

  it('ends the carers of a login that is detached, and pauses those of a deleted account', async () => {
    const patientId = await aChart(practice);
    const person = aVisitor();
    await owner.call(invitations.invitePatient, { patientId, body: { email: person.email } });
    const invitation = { token: await codeSentTo(person.email), birthDate: '1984-05-17' };
    await person.run(signUp, {
      email: person.email,
      password: PASSWORD,
      userType: 'patient',
      invitation,
    });
    const carer = await aCarer({ ...person, patientId } as never);
    await person.call(patients.deleteOwnAccount);
    expect(await isIn(carer)).toBe(false);
    await person.call(patients.restoreOwnAccount);
    expect(await isIn(carer)).toBe(true);
    const { login } = await owner.call(invitations.getChartLogin, { patientId });
    await owner.call(invitations.detachLogin, { patientId, body: { loginId: login!.loginId } });
    expect(await isIn(carer)).toBe(false);
  });

  it('keeps a guardian with the practice’s chart when a login leaves with its own record', async () => {
    const teen = await aTeen();
    const guardian = await aGuardian(practice, teen.patientId);
    const body = { loginId: teen.uid };
    const { patientId } = await owner.call(invitations.detachLogin, {
      patientId: teen.patientId,
      body,
    });
    expect((await guardian.call(auth.getSession)).context).toMatchObject({ patientId });
    expect((await guardian.send(dietOf, { patientId: teen.patientId })).status).toBe(404);
  });

  it('ends the guardianships of a parent who deletes her account, and leaves the child’s record open', async () => {
    const patientId = await aChild('Mia');
    const parent = await aGuardian(practice, patientId);
    await parent.run(switchContext, { contextId: parent.patientId });
    await parent.call(patients.deleteOwnAccount);
    expect((await parent.call(auth.getSession)).otherContexts).toEqual([]);
    expect((await owner.call(patients.getPatientDetail, { patientId })).deletedAt).toBeNull();
  });
});

describe('coming of age', () => {
  it('applies a lower age at once, and does not undo that with a higher one', async () => {
    const own = await aPractice();
    const guardian = await aGuardian(own, await aChart(own, { birthDate: TWIN_BIRTH }));
    expect(
      (await own.owner.send(family.updateGuardianPolicy, { body: { guardianAge: 5 } })).status,
    ).toBe(422);
    await own.owner.call(family.updateGuardianPolicy, { body: { guardianAge: 13 } });
    expect(await isIn(guardian)).toBe(false);
    await own.owner.call(family.updateGuardianPolicy, { body: { guardianAge: 18 } });
    expect(await isIn(guardian)).toBe(false);
  });

  it('warns both once, ends access on the birthday with no timer, and lets the child log in', async () => {
    const [birthDate, child] = ['2008-03-18', aVisitor()];
    const patientId = await aChild('Noa', { birthDate, email: child.email });
    const guardian = await aGuardian(practice, patientId, { birthDate });
    await guardian.signIn({ rememberMe: true });
    await guardian.run(switchContext, { contextId: guardian.proxyId });
    for (let run = 0; run < 2; run++) await tellOfComingOfAge(db, new Date());
    expect(await subjectsTo(child.email)).toEqual([
      'The access of Rosa Vale to your record ends on Mar 18, 2026',
    ]);
    expect(await noticesOf(guardian)).toEqual(['Your access to Noa’s record ends on Mar 18, 2026']);

    passTime(DAY);
    await expect(guardian.call(dietOf, { patientId })).resolves.toMatchObject({ patientId });
    passTime(DAY - 6 * HOUR);
    await expect(guardian.call(dietOf, { patientId })).rejects.toMatchObject({ status: 401 });
    for (let run = 0; run < 2; run++) await tellOfComingOfAge(db, new Date());
    expect(
      (await subjectsTo(guardian.email)).filter((each) => each.endsWith('has ended')),
    ).toHaveLength(1);
    expect((await subjectsTo(child.email)).at(-1)).toBe(
      'The access of Rosa Vale to your record has ended',
    );

    await owner.signIn();
    expect(
      (await owner.send(invitations.invitePatient, { patientId, body: { email: guardian.email } }))
        .status,
    ).toBe(422);
    passTime(1000);
    await owner.call(invitations.invitePatient, { patientId, body: { email: child.email } });
    const invitation = { token: await codeSentTo(child.email), birthDate };
    await child.run(signUp, {
      email: child.email,
      password: PASSWORD,
      userType: 'patient',
      invitation,
    });
    expect((await child.call(auth.getSession)).context.id).toBe(patientId);
  });
});
