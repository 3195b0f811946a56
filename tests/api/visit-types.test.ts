import { describe, expect, it } from 'vitest';
import { bookingSettings } from '@core/care/booking/settings-contract';
import { waitingList } from '@core/care/booking/waiting-contract';
import { visitLinks } from '@core/care/booking/link-contract';
import { appointments } from '@core/care/calendar/appointment-contract';
import { schedule } from '@core/care/calendar/hours-contract';
import { visitSeries } from '@core/care/calendar/series-contract';
import { visits } from '@core/care/calendar/visit-contract';
import { visitTypes } from '@core/care/calendar/visit-type-contract';
import { offerFreedTimes } from '@server/modules/care/booking/offer-freed-times';
import { queueReminders } from '@server/modules/care/calendar/reminders';
import { db, services } from '../support/backend';
import { aClinic, TUESDAY } from '../support/clinic';
import { HOUR, MINUTE, passTime } from '../support/clock';
import { mailTo, tokenSentTo } from '../support/mailbox';
import { aChart, aPatient, aStaffMember } from '../support/people';
import { anEmail, aVisitor } from '../support/person';

type Clinic = Awaited<ReturnType<typeof aClinic>>;

const NEXT_WEEK = { appointmentDate: '2026-03-24' };
const unfolded = (mail: Awaited<ReturnType<typeof mailTo>>[number] | undefined) =>
  mail?.attachments?.[0]?.content.replaceAll('\r\n ', '') ?? '';
const visitsAt = async ({ owner }: Clinic) =>
  (await owner.call(appointments.listAppointments)).data;

describe('a visit type', () => {
  it('gives a visit its length, buffer and price, which stay when the type changes', async () => {
    const { owner, patient, aType } = await aClinic();
    const type = await aType({ minutes: 45, bufferMinutes: 15 });
    const body = { patientId: patient.patientId, appointmentDate: TUESDAY, startTime: '09:00' };
    const { id } = await owner.call(appointments.createAppointment, {
      body: { ...body, visitTypeId: type.id },
    });
    const change = {
      visitTypeId: type.id,
      body: { ...type, priceCents: 100, bufferMinutes: 0, isRetired: true },
    };
    await owner.call(visitTypes.updateVisitType, change);
    expect(
      await owner.call(appointments.updateAppointment, { id, body: { startTime: '10:00' } }),
    ).toMatchObject({
      endTime: '10:45',
      bufferMinutes: 15,
      priceCents: 8950,
      colour: 'teal',
      visitTypeName: 'Follow-up',
    });
    expect((await owner.send(visitTypes.updateVisitType, change)).status).toBe(409);
    expect(
      (
        await owner.send(appointments.createAppointment, {
          body: { ...body, visitTypeId: type.id },
        })
      ).status,
    ).toBe(404);
    expect((await owner.send(appointments.createAppointment, { body })).status).toBe(422);
  });

  it('keeps its buffer free, on both sides of a booked visit', async () => {
    const clinic = await aClinic();
    const { patient, providerId, branchId, book, aType } = clinic;
    const { id: visitTypeId } = await aType({ bufferMinutes: 15 });
    const patientId = await aChart(clinic, { firstName: 'Ben' });
    await book('10:00', '10:30', { patientId, visitTypeId });
    await expect(book('10:30', '11:00')).rejects.toThrow('needs 15 minutes between the two');
    await expect(book('09:30', '10:00', { visitTypeId })).rejects.toThrow('needs 15 minutes');

    const free = async (query = {}) =>
      (
        await patient.call(visits.getFreeTimes, {
          providerId,
          branchId,
          startDate: TUESDAY,
          ...query,
        })
      ).days[0]?.startTimes;
    expect(await free()).toEqual(['09:00', '09:30', '11:00', '11:30']);
    expect(await free({ visitTypeId })).toEqual([
      '09:00',
      '09:15',
      '10:45',
      '11:00',
      '11:15',
      '11:30',
    ]);
  });

  it('is offered only by its providers, and to those who may book it', async () => {
    const clinic = await aClinic();
    const { patient, providerId, branchId, book, aType } = clinic;
    const { membershipId } = await aStaffMember(clinic, 'Clinician');
    const theirs = await aType({ providerIds: [membershipId] });
    const internal = await aType({ name: 'Procedure', bookedBy: 'staff' });
    await aType({ name: 'Video, with no room', isVideo: true });
    await aType({ name: 'Review', bookedBy: 'patients' });
    await expect(book('09:00', '09:30', { visitTypeId: theirs.id })).rejects.toThrow(
      'Imani Okafor does not offer',
    );
    const [option] = (await patient.call(visits.listVisitOptions)).data;
    expect(option?.visitTypes.map(({ name }) => name)).toEqual(['Review']);
    const body = {
      providerId,
      branchId,
      appointmentDate: TUESDAY,
      startTime: '09:00',
      visitTypeId: internal.id,
    };
    expect((await patient.send(visits.requestVisit, { body })).status).toBe(404);
  });

  it('puts the provider’s meeting link in the reminder and the calendar file, and its name in neither', async () => {
    const { owner, patient, providerId, book, aType } = await aClinic();
    const meetingUrl = 'https://video.example/j/42?pwd=abc';
    const refused = await owner.send(schedule.setMeetingLink, {
      providerId,
      body: { meetingUrl: 'javascript:alert(1)' },
    });
    expect(refused.status).toBe(422);
    await owner.call(schedule.setMeetingLink, { providerId, body: { meetingUrl } });
    const { id: visitTypeId } = await aType({ name: 'Therapy', isVideo: true });
    await book('09:00', '09:30', { ...NEXT_WEEK, visitTypeId });
    await queueReminders({ db, services }, new Date('2026-03-23T15:00:00Z'));
    const reminder = (await mailTo(patient.email)).at(-1);
    expect(reminder?.subject).toMatch(/^Visit reminder/);
    expect(reminder?.paragraphs).toContain(`Join the video visit at ${meetingUrl}`);
    expect(unfolded(reminder)).toContain(`LOCATION:${meetingUrl}`);
    expect(JSON.stringify(reminder)).not.toMatch(/Therapy|Elm Street/);
  });
});

it('closes the practice for a day with one entry of time off', async () => {
  const clinic = await aClinic();
  const { owner, providerId, book } = clinic;
  const { membershipId } = await aStaffMember(clinic, 'Clinician');
  await book('09:00', '09:30', { providerId: membershipId });
  const body = { providerId, startDate: TUESDAY, endDate: TUESDAY, isForEveryone: true };
  expect(await owner.call(schedule.addTimeOff, { body })).toMatchObject({
    providerId,
    visitsAffected: 1,
  });
  await expect(book('11:00', '11:30', { providerId: membershipId })).rejects.toThrow(
    'has time off',
  );
});

describe('a series', () => {
  function repeat({ owner, patient }: Clinic, rest = {}) {
    const body = {
      patientId: patient.patientId,
      appointmentDate: '2026-10-20',
      startTime: '09:00',
      endTime: '09:30',
    };
    return owner.call(visitSeries.bookSeries, {
      body: { ...body, everyWeeks: 1, count: 4, ...rest },
    });
  }

  it('keeps its time on the clock when the clocks go back, and is told of in one email', async () => {
    const clinic = await aClinic();
    await repeat(clinic);
    expect((await visitsAt(clinic)).map(({ startsAt }) => startsAt.slice(5, 16))).toEqual([
      '10-20T14:00',
      '10-27T14:00',
      '11-03T15:00',
      '11-10T15:00',
    ]);
    const mails = await mailTo(clinic.patient.email);
    expect(mails).toHaveLength(1);
    expect(unfolded(mails[0]).match(/BEGIN:VEVENT/g)).toHaveLength(4);
  });

  it('books nothing when a date clashes, unless told to leave that one out', async () => {
    const clinic = await aClinic();
    await clinic.book('09:15', '09:45', { appointmentDate: '2026-11-03' });
    await expect(repeat(clinic)).rejects.toThrow('1 date clashes: Tue, Nov 3.');
    expect(await visitsAt(clinic)).toHaveLength(1);
    expect(await repeat(clinic, { skipClashes: true })).toMatchObject({ skipped: ['2026-11-03'] });
    const atNight = {
      appointmentDate: '2027-03-07',
      startTime: '02:15',
      endTime: '02:45',
      count: 2,
      allowClash: true,
    };
    await expect(repeat(clinic, atNight)).rejects.toThrow(
      'The clocks skip this time on Sun, Mar 14.',
    );
  });

  it('moves and cancels from one visit on, all or nothing', async () => {
    const clinic = await aClinic();
    const { owner } = clinic;
    await repeat(clinic);
    const [, second, third] = await visitsAt(clinic);
    const dates = async () =>
      (await visitsAt(clinic)).map(({ appointmentDate }) => appointmentDate.slice(5));
    await owner.call(visitSeries.changeFollowing, {
      id: second!.id,
      body: { appointmentDate: '2026-11-03' },
    });
    expect(await dates()).toEqual(['10-20', '11-03', '11-10', '11-17']);

    await owner.call(schedule.addTimeOff, {
      body: { providerId: clinic.providerId, startDate: '2026-11-04', endDate: '2026-11-04' },
    });
    await expect(
      owner.call(visitSeries.changeFollowing, {
        id: second!.id,
        body: { appointmentDate: '2026-11-04' },
      }),
    ).rejects.toThrow('time off');
    expect(
      await owner.call(visitSeries.changeFollowing, {
        id: third!.id,
        body: { status: 'cancelled' },
      }),
    ).toEqual({ changed: 2 });
    expect(await dates()).toEqual(['10-20', '11-03']);
    expect(await mailTo(clinic.patient.email)).toHaveLength(3);
  });
});

describe('the practice’s notice', () => {
  async function withNotice() {
    const clinic = await aClinic();
    const body = {
      isPublic: false,
      address: clinic.code.toLowerCase(),
      leadHours: 1,
      noticeHours: 24,
    };
    await clinic.owner.call(bookingSettings.setBookingSettings, { body });
    return clinic;
  }

  it('lets a patient move and cancel before it, in the app', async () => {
    const { owner, patient, book } = await withNotice();
    const { id: appointmentId } = await book('09:00', '09:45', NEXT_WEEK);
    const move = (startsAt: string) =>
      patient.call(visits.moveOwnVisit, { appointmentId, body: { startsAt } });
    await expect(move('2026-03-24T20:00:00Z')).rejects.toThrow('not free');
    expect(await move('2026-03-24T14:15:00Z')).toMatchObject({
      status: 'booked',
      startTime: '09:15',
      endTime: '10:00',
      changeableUntil: '2026-03-23T14:15:00.000Z',
    });
    await patient.call(visits.cancelOwnVisit, { appointmentId });
    expect(
      (await owner.call(appointments.getAppointment, { id: appointmentId })).cancellation,
    ).toEqual({
      at: expect.stringMatching(/^2026-03-16T15:00/),
      for: 'patient',
      byName: 'Ada Quill',
      isLate: false,
    });
  });

  it('is a day away when the reminder comes, whose link can then move the visit', async () => {
    const { patient, book } = await withNotice();
    const { id: visitId } = await book('09:00', '09:30', { appointmentDate: '2026-03-31' });
    const remind = async (at: string) => {
      await queueReminders({ db, services }, new Date(at));
      return (await mailTo(patient.email)).filter(({ subject }) =>
        subject.startsWith('Visit reminder'),
      );
    };
    expect(await remind('2026-03-29T13:59:00Z')).toEqual([]);
    const [reminder] = await remind('2026-03-29T14:00:00Z');
    expect(reminder?.paragraphs).toContain(
      'You can move or cancel it online until Mon, Mar 30 at 9:00 AM.',
    );
    const body = {
      token: await tokenSentTo(patient.email),
      visitId,
      startsAt: '2026-04-07T14:00:00Z',
    };
    expect((await aVisitor().call(visitLinks.moveByLink, { body })).visits[0]?.startsAt).toBe(
      '2026-04-07T14:00:00.000Z',
    );
  });

  it('sends them to the desk after it, which records a late cancellation', async () => {
    const { patient, book, change } = await withNotice();
    const { id } = await book('09:00', '09:30');
    const body = {
      token: await tokenSentTo(patient.email),
      visitId: id,
      startsAt: '2026-03-24T14:00:00Z',
    };
    for (const attempt of [
      () => patient.call(visits.cancelOwnVisit, { appointmentId: id }),
      () => patient.call(visits.moveOwnVisit, { appointmentId: id, body }),
      () => aVisitor().call(visitLinks.cancelByLink, { body }),
      () => aVisitor().call(visitLinks.moveByLink, { body }),
    ])
      await expect(attempt()).rejects.toThrow('Please call the practice');
    expect((await change(id, { status: 'cancelled' })).cancellation).toMatchObject({
      for: 'practice',
      isLate: false,
    });
    expect((await change(id, { status: 'booked' })).cancellation).toBeNull();
    expect(
      (await change(id, { status: 'cancelled', isPatientsWish: true })).cancellation,
    ).toMatchObject({
      for: 'patient',
      byName: 'Imani Okafor',
      isLate: true,
    });
  });
});

describe('the waiting list', () => {
  const offerIn = (milliseconds: number) =>
    offerFreedTimes({ db, services }, new Date(Date.now() + milliseconds));
  const offersTo = async (email: string) =>
    (await mailTo(email)).filter(({ subject }) => subject.startsWith('A time has come free'));

  async function aWaiter(clinic: Clinic, firstName: string, wish = {}) {
    const email = anEmail();
    const patientId = await aChart(clinic, { firstName, email });
    await clinic.owner.call(waitingList.addWait, { body: { patientId, ...wish } });
    passTime(1);
    return email;
  }

  it('holds a freed time for the first whom it suits, and then for the next', async () => {
    const clinic = await aClinic();
    const { id } = await clinic.book('09:00', '09:30', NEXT_WEEK);
    const emails = [
      await aWaiter(clinic, 'Afternoon', { partOfDay: 'afternoon' }),
      await aWaiter(clinic, 'Soon', { lastDate: '2026-03-20' }),
      await aWaiter(clinic, 'First'),
      await aWaiter(clinic, 'Second'),
      await aWaiter(clinic, 'Third'),
    ];
    const offers = async () =>
      (await Promise.all(emails.map(offersTo))).map(({ length }) => length);
    await clinic.change(id, { status: 'cancelled' });
    await Promise.all([offerIn(MINUTE), offerIn(MINUTE)]);
    expect(await offers()).toEqual([0, 0, 1, 0, 0]);
    await expect(clinic.book('09:00', '09:30', NEXT_WEEK)).rejects.toThrow(
      'held for someone on the waiting list',
    );

    const linkOf = async (place: number) => ({
      body: { token: await tokenSentTo(emails[place]!) },
    });
    await aVisitor().call(visitLinks.releaseByLink, await linkOf(2));
    await offerIn(2 * MINUTE);
    expect(await offers()).toEqual([0, 0, 1, 1, 0]);
    await offerIn(25 * HOUR);
    expect(await offers()).toEqual([0, 0, 1, 1, 1]);

    await expect(aVisitor().call(visitLinks.confirmByLink, await linkOf(3))).rejects.toThrow(
      'no longer held',
    );
    const link = await linkOf(4);
    await Promise.all([1, 2].map(() => aVisitor().call(visitLinks.confirmByLink, link)));
    expect(await visitsAt(clinic)).toMatchObject([
      { startTime: '09:00', patientInfo: { firstName: 'Third' } },
    ]);
    expect((await clinic.owner.call(waitingList.listWaits)).total).toBe(4);
  });

  it('moves a visit earlier, and offers no later time and no time that was taken back', async () => {
    const clinic = await aClinic();
    const { book, change } = clinic;
    const waiter = await aPatient({ of: [clinic], firstName: 'Wren' });
    const { id: appointmentId } = await book('10:00', '10:30', {
      ...NEXT_WEEK,
      patientId: waiter.patientId,
    });
    const { id: waitId } = await waiter.call(waitingList.addOwnWait, { body: { appointmentId } });
    const [earlier, later] = [
      await book('09:00', '09:30', NEXT_WEEK),
      await book('11:00', '11:30', NEXT_WEEK),
    ];
    await change(later.id, { status: 'cancelled' });
    await change(earlier.id, { status: 'cancelled' });
    await change(earlier.id, { status: 'booked' });
    await offerIn(MINUTE);
    expect(await offersTo(waiter.email)).toEqual([]);

    await change(earlier.id, { startTime: '11:00' });
    await offerIn(MINUTE);
    const answer = { waitId, body: { accept: true } };
    expect((await clinic.patient.send(waitingList.answerOwnOffer, answer)).status).toBe(404);
    await waiter.call(waitingList.answerOwnOffer, answer);
    expect((await waiter.call(visits.listOwnVisits)).data).toMatchObject([
      { id: appointmentId, startTime: '09:00' },
    ]);
    expect((await waiter.call(waitingList.listOwnWaits)).data).toEqual([]);
  });
});
