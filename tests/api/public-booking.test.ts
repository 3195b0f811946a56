import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { beforeEach, describe, expect, it } from 'vitest';
import { visitLinks } from '@core/care/booking/link-contract';
import { publicBooking, type Hold } from '@core/care/booking/public-contract';
import { bookingSettings } from '@core/care/booking/settings-contract';
import { appointments } from '@core/care/calendar/appointment-contract';
import { schedule } from '@core/care/calendar/hours-contract';
import { forms } from '@core/care/forms/contract';
import { formLinks } from '@core/care/forms/request-contract';
import { audit } from '@core/chart/audit/contract';
import { bookingMatches } from '@core/chart/matches/contract';
import { patients } from '@core/chart/patients/contract';
import { desk as deskWork } from '@core/chart/patients/desk-contract';
import { family } from '@core/record/family/contract';
import { sections } from '@core/record/intake/section-contract';
import { proxies } from '@server/db/schema/family';
import { attempts } from '@server/db/schema/operations';
import { offerFreedTimes } from '@server/modules/care/booking/offer-freed-times';
import { db, everythingStored, services } from '../support/backend';
import { aClinic } from '../support/clinic';
import { MINUTE, passTime } from '../support/clock';
import { mailTo, tokenSentTo } from '../support/mailbox';
import { aChart, aStaffMember, PATIENT } from '../support/people';
import { anEmail, aVisitor } from '../support/person';

const visitor = aVisitor();
const NINE = '2026-03-24T14:00:00.000Z';
const HALF_PAST = '2026-03-24T14:30:00.000Z';
const VERA = { firstName: 'Vera', lastName: 'Stone', birthDate: '1990-01-02' };
const MOTHER = { firstName: 'Vera', lastName: 'Stone', relation: 'parent' } as const;
const aTwin = (firstName: string) => ({ firstName, lastName: 'Stone', birthDate: '2019-06-01' });

// Every visitor here comes from one address.
beforeEach(() => db.delete(attempts));

async function anOpenClinic() {
  const clinic = await aClinic();
  const { owner, providerId, branchId } = clinic;
  const address = `juniper-${clinic.code.toLowerCase()}`;
  const settings = { isPublic: true, address, leadHours: 1, noticeHours: 24 };
  await owner.call(bookingSettings.setBookingSettings, { body: settings });
  const { id: visitTypeId } = await clinic.aType();
  const at = (startsAt: string, person = VERA) => ({ ...person, startsAt, providerId, branchId });

  function aHold(rest: Partial<Hold> = {}): Hold {
    const contact = { email: anEmail(), phone: '6085550111', guardian: null };
    return { id: randomUUID(), address, visitTypeId, ...contact, visits: [at(NINE)], ...rest };
  }
  async function hold(rest: Partial<Hold> = {}) {
    const body = aHold(rest);
    await visitor.call(publicBooking.holdTimes, { body });
    return { ...body, token: await tokenSentTo(body.email) };
  }
  const confirm = (body: { token: string }) => visitor.call(visitLinks.confirmByLink, { body });
  const times = (timeZone: string, startDate?: string) =>
    visitor.call(publicBooking.getPublicOpenings, { address, visitTypeId, timeZone, startDate });
  const isFree = async (start: string) =>
    (await times('UTC', '2026-03-24')).openings.some(({ startsAt }) => startsAt === start);
  const booked = async () => (await owner.call(appointments.listAppointments)).data;
  const charts = async () => (await owner.call(patients.queryPatients, { body: {} })).total;
  return { ...clinic, address, settings, at, aHold, hold, confirm, times, isFree, booked, charts };
}

describe('the page', () => {
  it('is off until the practice turns it on, and then looks like no page at all', async () => {
    expect((await (await aClinic()).owner.call(bookingSettings.getBookingSettings)).isPublic).toBe(
      false,
    );
    const { owner, address, settings, aHold } = await anOpenClinic();
    await owner.call(bookingSettings.setBookingSettings, {
      body: { ...settings, isPublic: false },
    });
    const unknown = await visitor.send(publicBooking.getBookingPage, { address: 'nowhere' });
    expect(unknown.status).toBe(404);
    expect(await visitor.send(publicBooking.getBookingPage, { address })).toEqual(unknown);
    expect(await visitor.send(publicBooking.holdTimes, { body: aHold() })).toEqual(unknown);
    await expect(
      (await aClinic()).owner.call(bookingSettings.setBookingSettings, { body: settings }),
    ).rejects.toThrow('This address is taken');
  });

  it('offers only the types that are open to new patients', async () => {
    const { address, aType, aHold } = await anOpenClinic();
    const { id: visitTypeId } = await aType({ name: 'Review', bookedBy: 'patients' });
    const page = await visitor.call(publicBooking.getBookingPage, { address });
    expect(page.visitTypes.map(({ name }) => name)).toEqual(['Follow-up']);
    expect(
      (await visitor.send(publicBooking.holdTimes, { body: aHold({ visitTypeId }) })).status,
    ).toBe(404);
  });

  it('counts days in the visitor’s zone, and follows the branch’s clock as the zones change on different days', async () => {
    const { times } = await anOpenClinic();
    expect(await times('America/Chicago')).toMatchObject({
      firstDate: '2026-03-16',
      startDate: '2026-03-17',
    });
    // Tuesday at 9 in Chicago is Wednesday at 3 in Auckland.
    expect(await times('Pacific/Auckland')).toMatchObject({
      firstDate: '2026-03-17',
      startDate: '2026-03-18',
    });
    const { openings } = await times('Pacific/Auckland', '2026-03-19');
    expect(openings.map(({ startsAt }) => startsAt.slice(5, 16))).toEqual(
      ['14:00', '14:30', '15:00', '15:30', '16:00', '16:30'].map((time) => `03-24T${time}`),
    );
    // London goes forward on March 29, three weeks after Chicago.
    expect((await times('Europe/London', '2026-03-30')).openings[0]?.startsAt).toBe(
      '2026-03-31T14:00:00.000Z',
    );
  });
});

describe('a booking', () => {
  it('makes a chart and a visit for each twin from one link, once', async () => {
    const { owner, at, hold, confirm, booked, charts } = await anOpenClinic();
    const link = await hold({
      guardian: MOTHER,
      visits: [at(NINE, aTwin('Ivy')), at(HALF_PAST, aTwin('Iris'))],
    });
    expect(await mailTo(link.email)).toHaveLength(1);
    expect((await visitor.call(visitLinks.openVisitLink, { body: link })).hold).toMatchObject({
      reason: 'booking',
    });
    expect([await booked(), await charts()]).toEqual([[], 1]);

    for (const answer of await Promise.all([confirm(link), confirm(link)]))
      expect(answer.visits).toMatchObject([
        { firstName: 'Ivy', status: 'booked', startsAt: NINE },
        { firstName: 'Iris', status: 'booked', startsAt: HALF_PAST },
      ]);
    expect(await charts()).toBe(3);
    const named = await db.select().from(proxies).where(eq(proxies.email, link.email));
    expect(named.map(({ patientId }) => patientId).toSorted()).toEqual(
      (await booked()).map(({ patientId }) => patientId).toSorted(),
    );
    expect(named).toMatchObject(
      Array(2).fill({ name: 'Vera Stone', relation: 'Parent', status: 'named' }),
    );
    expect((await owner.call(bookingMatches.listBookingMatches)).total).toBe(0);
    const log = await owner.call(audit.searchAuditLog, { body: { search: link.email } });
    expect(log.data).toMatchObject(Array(2).fill({ what: 'Confirmed a visit' }));
  });

  it('leads to each twin’s own forms, and shows the desk who owes one', async () => {
    const { owner, aType, at, hold, confirm, booked } = await anOpenClinic();
    const item = [{ linkId: 'why', text: 'What brings you here?', type: 'string' }];
    const form = await owner.call(forms.importForm, {
      body: { resourceType: 'Questionnaire', status: 'active', title: 'Your visit', item },
    });
    const { id: visitTypeId } = await aType({ name: 'First visit', formIds: [form.id] });
    const link = await hold({
      visitTypeId,
      guardian: MOTHER,
      visits: [at(NINE, aTwin('Ivy')), at(HALF_PAST, aTwin('Iris'))],
    });
    const tokens = (await confirm(link)).visits.map(({ formsUrl }) =>
      formsUrl!.split(/[/#]/).at(-1)!,
    );
    const opened = await Promise.all(
      tokens.map((token) => visitor.call(formLinks.openFormLink, { body: { token } })),
    );
    expect(opened.map(({ givenName }) => givenName)).toEqual(['Ivy', 'Iris']);
    await visitor.call(formLinks.submitLinkedForm, {
      body: { token: tokens[0]!, formId: form.id, answers: { why: 'A cough' } },
    });
    expect((await booked()).map(({ formsOwed }) => formsOwed)).toEqual([0, 1]);
    expect((await confirm(link)).visits.map(({ formsUrl }) => formsUrl !== null)).toEqual([
      false,
      true,
    ]);
  });

  it('goes to one of the people who race for its time', async () => {
    const { aHold, book, booked, confirm } = await anOpenClinic();
    const bodies = [1, 2, 3, 4, 5].map(() => aHold());
    const answers = await Promise.all(
      bodies.map((body) => visitor.send(publicBooking.holdTimes, { body })),
    );
    expect(answers.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([
      200, 409, 409, 409, 409,
    ]);
    const token = await tokenSentTo(
      bodies[answers.findIndex(({ status }) => status === 200)]!.email,
    );
    const outcomes = await Promise.allSettled([
      confirm({ token }),
      book('09:00', '09:30', { appointmentDate: '2026-03-24' }),
    ]);
    expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'rejected']);
    expect(await booked()).toHaveLength(1);
  });

  it('holds neither twin’s time when one is taken', async () => {
    const { at, aHold, hold, isFree } = await anOpenClinic();
    await hold({ visits: [at(HALF_PAST)] });
    const body = aHold({
      guardian: MOTHER,
      visits: [at(NINE, aTwin('Ivy')), at(HALF_PAST, aTwin('Iris'))],
    });
    expect((await visitor.send(publicBooking.holdTimes, { body })).body.fields).toHaveProperty([
      'visits.1.startsAt',
    ]);
    expect([await isFree(NINE), await mailTo(body.email)]).toEqual([true, []]);
  });

  it('frees its time and leaves nothing when the link is not followed', async () => {
    const { at, hold, confirm, isFree, charts } = await anOpenClinic();
    const link = await hold({ visits: [at(NINE, { ...VERA, lastName: 'Zanzibar' })] });
    expect(await isFree(NINE)).toBe(false);
    passTime(15 * MINUTE);
    expect(await isFree(NINE)).toBe(true);
    await expect(confirm(link)).rejects.toThrow('no longer held');
    await offerFreedTimes({ db, services }, new Date());
    expect(await charts()).toBe(1);
    expect(JSON.stringify(await everythingStored())).not.toContain('Zanzibar');
  });

  it('can be sent again to a corrected address, which ends the first link', async () => {
    const { hold, confirm } = await anOpenClinic();
    const mistyped = await hold();
    const corrected = await hold({ id: mistyped.id });
    await expect(confirm(mistyped)).rejects.toThrow('no longer held');
    await confirm(corrected);
    await expect(confirm(mistyped)).rejects.toThrow('no longer works');
  });

  it('is not made over time off that was added while it was held', async () => {
    const { owner, providerId, hold, confirm, charts } = await anOpenClinic();
    const link = await hold();
    await owner.call(schedule.addTimeOff, {
      body: { providerId, startDate: '2026-03-24', endDate: '2026-03-24' },
    });
    await expect(confirm(link)).rejects.toThrow('no longer free');
    expect(await charts()).toBe(1);
  });

  it('refuses a child without a guardian, an adult with one, and one child twice', async () => {
    const { at, hold } = await anOpenClinic();
    await expect(hold({ visits: [at(NINE, aTwin('Ivy'))] })).rejects.toThrow('under 18');
    await expect(hold({ guardian: MOTHER })).rejects.toThrow('books for themselves');
    const visits = [at(NINE, aTwin('Ivy')), at(HALF_PAST, aTwin('ivy'))];
    await expect(hold({ guardian: MOTHER, visits })).rejects.toThrow('in the booking already');
  });

  it('is limited by email and by network address', async () => {
    const { aHold } = await anOpenClinic();
    const tries = async (count: number, rest: Partial<Hold>) => {
      const statuses = [];
      for (let sent = 0; sent < count; sent += 1)
        statuses.push((await visitor.send(publicBooking.holdTimes, { body: aHold(rest) })).status);
      return statuses;
    };
    const id = randomUUID();
    expect(await tries(6, { id, email: anEmail() })).toEqual([200, 200, 200, 200, 200, 429]);
    expect(await tries(5, { id })).toEqual([200, 200, 200, 200, 429]);
  });
});

describe('a visitor who may be a patient', () => {
  it('gets the answers and emails that a stranger gets, and a chart of their own', async () => {
    const seen = [];
    for (const isKnown of [true, false]) {
      const { patient, at, aHold, confirm, booked } = await anOpenClinic();
      const email = isKnown ? patient.email : anEmail();
      const person = isKnown ? PATIENT : { ...PATIENT, birthDate: '1970-01-01' };
      const held = await visitor.send(publicBooking.holdTimes, {
        body: aHold({ email, visits: [at(NINE, person)] }),
      });
      const { visits } = await confirm({ token: await tokenSentTo(email) });
      const mails = (await mailTo(email)).map(({ subject, paragraphs, link }) => [
        subject,
        paragraphs,
        link?.label,
      ]);
      seen.push([held.status, Object.keys(held.body), { ...visits[0], id: null }, new Set(mails)]);
      expect((await booked())[0]?.patientId).not.toBe(patient.patientId);
    }
    expect(seen[0]).toEqual(seen[1]);
  });

  it('is merged on the desk’s word, and only into a likely match', async () => {
    const clinic = await anOpenClinic();
    const { at, hold, confirm, booked } = clinic;
    const desk = await aStaffMember(clinic, 'Front desk');
    const ivy = await aChart(clinic, aTwin('Ivy'));
    const link = await hold({
      guardian: MOTHER,
      visits: [at(NINE, aTwin('Ivy')), at(HALF_PAST, aTwin('Iris'))],
    });
    await confirm(link);
    const [first, second] = (await desk.call(bookingMatches.listBookingMatches)).data;
    expect([first?.candidates, second?.candidates]).toMatchObject([
      [{ patientId: ivy, isSure: true }],
      [{ patientId: ivy, isSure: false }],
    ]);

    const settle = async (match: typeof first, chartId: string | null) =>
      (
        await desk.send(bookingMatches.settleBookingMatch, {
          appointmentId: match?.appointmentId,
          body: { chartId },
        })
      ).status;
    expect(await settle(first, clinic.patient.patientId)).toBe(404);
    expect(await settle(second, ivy)).toBe(422);
    expect([await settle(first, ivy), await settle(second, null)]).toEqual([200, 200]);
    expect((await booked()).map(({ patientId }) => patientId)).toEqual([
      ivy,
      second?.booked.patientId,
    ]);
    expect((await desk.call(bookingMatches.listBookingMatches)).total).toBe(0);
    expect((await visitor.call(visitLinks.openVisitLink, { body: link })).visits).toHaveLength(2);
  });

  it('is left out of inviting many until the desk has decided', async () => {
    const { owner, at, hold, confirm } = await anOpenClinic();
    await confirm(await hold({ visits: [at(NINE, PATIENT)] }));
    const listed = await owner.call(deskWork.listInvitable, { body: {} });
    expect(listed.patients).toMatchObject([{ obstacle: 'awaits-match' }]);
  });

  it.each([false, true])(
    'brings an address, a phone and a guardian to the chart only once they are checked (%s)',
    async (isContactChecked) => {
      const clinic = await anOpenClinic();
      const { owner, aType, at, hold, confirm } = clinic;
      const item = [{ linkId: 'why', text: 'What brings you here?', type: 'string' }];
      const form = await owner.call(forms.importForm, {
        body: { resourceType: 'Questionnaire', status: 'active', title: 'Your visit', item },
      });
      const { id: visitTypeId } = await aType({ name: 'First visit', formIds: [form.id] });
      const patientId = await aChart(clinic, { ...aTwin('Ivy'), email: null, phone: null });
      const link = await hold({ visitTypeId, guardian: MOTHER, visits: [at(NINE, aTwin('Ivy'))] });
      const [visit] = (await confirm(link)).visits;
      await owner.call(bookingMatches.settleBookingMatch, {
        appointmentId: visit!.id,
        body: { chartId: patientId, isContactChecked },
      });

      const mailed = (await mailTo(link.email)).length;
      await clinic.book('10:00', '10:30', { patientId });
      const { email, phone } = await owner.call(sections.generalInformation.ofPatient, {
        patientId,
      });
      const token = visit!.formsUrl!.split(/[/#]/).at(-1)!;
      expect([
        email,
        phone,
        (await owner.call(family.listProxies, { patientId })).data.length,
        (await mailTo(link.email)).length - mailed,
        (await visitor.send(formLinks.openFormLink, { body: { token } })).status,
      ]).toEqual(isContactChecked ? [link.email, link.phone, 1, 1, 200] : [null, null, 0, 0, 404]);

      const { membershipId: providerId } = await aStaffMember(clinic, 'Clinician');
      await clinic.book('11:00', '11:30', { patientId, providerId, appointmentDate: '2026-03-24' });
      const { openings } = await visitor.call(visitLinks.getLinkOpenings, {
        body: { token: link.token, visitId: visit!.id, timeZone: 'UTC', startDate: '2026-03-24' },
      });
      const showsGap = !openings.some(({ startsAt }) => startsAt === '2026-03-24T16:00:00.000Z');
      expect(showsGap).toBe(isContactChecked);
    },
  );
});

describe('the link in an email', () => {
  it('moves and cancels its own visit, and no other', async () => {
    const clinic = await anOpenClinic();
    const { owner, book } = clinic;
    const email = anEmail();
    const patientId = await aChart(clinic, { ...VERA, email });
    const other = await book('11:00', '11:30', { appointmentDate: '2026-03-24' });
    const { id: visitId } = await book('09:00', '09:30', {
      appointmentDate: '2026-03-24',
      patientId,
    });
    const body = { token: await tokenSentTo(email), visitId };
    expect(
      (await visitor.send(visitLinks.cancelByLink, { body: { ...body, visitId: other.id } }))
        .status,
    ).toBe(404);
    expect(
      (
        await visitor.send(visitLinks.cancelByLink, {
          body: { ...body, token: `${body.token.slice(0, -4)}AAAA` },
        })
      ).status,
    ).toBe(404);
    await expect(
      visitor.call(visitLinks.moveByLink, { body: { ...body, startsAt: other.startsAt } }),
    ).rejects.toThrow('not free');
    const moved = await visitor.call(visitLinks.moveByLink, {
      body: { ...body, startsAt: HALF_PAST },
    });
    expect(moved.visits).toMatchObject([{ startsAt: HALF_PAST }]);
    await visitor.call(visitLinks.cancelByLink, { body });
    expect(
      (await owner.call(appointments.getAppointment, { id: visitId })).cancellation,
    ).toMatchObject({ for: 'patient', byName: null });
  });

  it('stops working once the chart’s address is corrected', async () => {
    const clinic = await anOpenClinic();
    const email = anEmail();
    const patientId = await aChart(clinic, { ...VERA, email });
    await clinic.book('09:00', '09:30', { patientId });
    const body = { token: await tokenSentTo(email) };
    await clinic.owner.call(sections.generalInformation.upsert, {
      patientId,
      body: { email: anEmail() },
    });
    expect((await visitor.send(visitLinks.openVisitLink, { body })).status).toBe(404);
  });
});
