import { randomUUID } from 'node:crypto';
import { visitLinks } from '@core/care/booking/link-contract';
import { waitingList } from '@core/care/booking/waiting-contract';
import { appointments } from '@core/care/calendar/appointment-contract';
import { schedule } from '@core/care/calendar/hours-contract';
import { visitTypes } from '@core/care/calendar/visit-type-contract';
import { FOLLOW_UP } from './visit-type';
import type { Practice } from './people';

/** The calendar's share of `aFullRecord`: ids by path or parameter, and bodies by endpoint name. */
export async function scheduleRows({ owner }: Practice, patientId: string) {
  const times = { appointmentDate: '2026-03-17', startTime: '09:00', endTime: '09:30' };
  const { id, providerId, branchId } = await owner.call(appointments.createAppointment, {
    body: { patientId, ...times, allowClash: true },
  });
  const hours = { hours: [{ branchId, weekday: 2, startTime: '09:00', endTime: '12:00' }] };
  await owner.call(schedule.setWorkingHours, { providerId, body: hours });
  const away = { providerId, startDate: '2026-04-01', endDate: '2026-04-02' };
  const timeOff = await owner.call(schedule.addTimeOff, { body: away });
  const type = await owner.call(visitTypes.createVisitType, {
    body: { ...FOLLOW_UP, name: randomUUID(), bookedBy: 'staff' },
  });
  const wait = await owner.call(waitingList.addWait, { body: { patientId } });
  const link = {
    token: 'x',
    visitId: id,
    timeZone: 'Europe/Rome',
    startsAt: '2026-03-24T15:00:00Z',
  };

  const ids = {
    '/providers/appointments/{id}/following': id,
    visitTypeId: type.id,
    waitId: wait.id,
    '/providers/appointments/{id}': id,
    appointmentId: id,
    providerId,
    timeOffId: timeOff.id,
  };
  const bodies: Record<string, unknown> = {
    createAppointment: { patientId, ...times },
    bookSeries: {
      patientId,
      ...times,
      startTime: '07:00',
      endTime: '07:30',
      everyWeeks: 2,
      count: 2,
    },
    createVisitType: FOLLOW_UP,
    updateVisitType: { ...FOLLOW_UP, name: type.name },
    setMeetingLink: { meetingUrl: 'https://video.example/okafor' },
    setBookingSettings: { isPublic: false, address: randomUUID(), leadHours: 1, noticeHours: 0 },
    moveOwnVisit: link,
    addWait: { patientId },
    addOwnWait: { providerId, branchId },
    answerOffer: { accept: false },
    answerOwnOffer: { accept: false },
    settleBookingMatch: { chartId: null },
    holdTimes: {
      id: randomUUID(),
      address: 'nowhere',
      visitTypeId: type.id,
      email: 'visitor@example.com',
      phone: '6085550100',
      guardian: null,
      visits: [
        {
          firstName: 'Vera',
          lastName: 'Stone',
          birthDate: '1990-01-02',
          startsAt: link.startsAt,
          providerId,
          branchId,
        },
      ],
    },
    ...Object.fromEntries(Object.keys(visitLinks).map((name) => [name, link])),
    setWorkingHours: hours,
    addTimeOff: away,
    requestVisit: { providerId, branchId, ...times, startTime: '11:00' },
  };
  return { ids, bodies };
}
