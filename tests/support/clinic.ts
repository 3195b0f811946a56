import { eq } from 'drizzle-orm';
import { appointments } from '@core/care/calendar/appointment-contract';
import { schedule } from '@core/care/calendar/hours-contract';
import type { VisitTypeFields } from '@core/care/calendar/visit-type';
import { visitTypes } from '@core/care/calendar/visit-type-contract';
import type { Input } from '@core/contract/endpoint';
import { only } from '@server/db/database';
import { branches } from '@server/db/schema/practices';
import { db } from './backend';
import { aPatient, aPractice } from './people';
import { FOLLOW_UP } from './visit-type';

type Booking = Input<typeof appointments.createAppointment>['body'];

/** The tests' clock starts on Monday, March 16, 2026, at 10:00 in Chicago. */
export const TUESDAY = '2026-03-17';

/** A practice in Chicago whose owner, Imani Okafor, sees patients on Tuesdays from 09:00 to 12:00. */
export async function aClinic(name?: string) {
  const practice = await aPractice(name);
  const { owner } = practice;
  const providerId = owner.session.context.id;
  const branch = only(
    await db
      .update(branches)
      .set({ timeZone: 'America/Chicago' })
      .where(eq(branches.practiceId, practice.id))
      .returning(),
  );
  const branchId = branch.id;
  const hours = [{ branchId, weekday: 2, startTime: '09:00', endTime: '12:00' }];
  await owner.call(schedule.setWorkingHours, { providerId, body: { hours } });
  const patient = await aPatient({ of: [practice] });

  /** For Ada Quill on Tuesday, unless told otherwise. */
  function book(startTime: string, endTime: string, rest: Partial<Booking> = {}) {
    const usual = { patientId: patient.patientId, providerId, branchId, appointmentDate: TUESDAY };
    return owner.call(appointments.createAppointment, {
      body: { ...usual, startTime, endTime, ...rest },
    });
  }

  function change(id: string, body: Input<typeof appointments.updateAppointment>['body']) {
    return owner.call(appointments.updateAppointment, { id, body });
  }

  async function aBranch(timeZone: string) {
    const values = { ...branch, id: undefined, name: 'Annex', timeZone, createdAt: new Date() };
    return only(await db.insert(branches).values(values).returning()).id;
  }

  function aType(fields: Partial<VisitTypeFields> = {}) {
    return owner.call(visitTypes.createVisitType, { body: { ...FOLLOW_UP, ...fields } });
  }

  return { aType, ...practice, providerId, branchId, patient, book, change, aBranch };
}
