import { randomUUID } from 'node:crypto';
import { and, eq, gt, inArray, ne, sql } from 'drizzle-orm';
import type { VisitTypeFields } from '@core/care/calendar/visit-type';
import { only } from '@server/db/database';
import { waits } from '@server/db/schema/booking';
import { appointments, visitTypes } from '@server/db/schema/calendar';
import { careLinks, patients } from '@server/db/schema/patients';
import { memberships, practices } from '@server/db/schema/practices';
import { termsOf } from '@server/modules/care/calendar/visit-types';
import { canBeSent, readForms } from '@server/modules/care/forms/read-forms';
import { createPatient } from '@server/modules/practice/panel/patient-row';
import { dateAgo, momentAgo, type Cast, type Stage } from './stage';

const USUAL = {
  minutes: 30,
  bufferMinutes: 0,
  isVideo: false,
  providerIds: [],
  branchIds: [],
  formIds: [],
  isRetired: false,
};

/** With the share of the seeded visits that each gets, in sixteenths. */
function typesFor(formIds: string[]): [VisitTypeFields, share: number][] {
  return [
    [{ ...USUAL, name: 'Follow-up', colour: 'blue', priceCents: 12_000, bookedBy: 'patients' }, 7],
    [{ ...USUAL, name: 'Lab review', colour: 'yellow', priceCents: 9000, bookedBy: 'patients' }, 3],
    [
      {
        ...USUAL,
        name: 'Video visit',
        colour: 'purple',
        priceCents: 9500,
        bookedBy: 'anyone',
        isVideo: true,
      },
      3,
    ],
    [{ ...USUAL, name: 'Procedure', colour: 'orange', priceCents: null, bookedBy: 'staff' }, 1],
    [{ ...USUAL, name: 'Nutrition', colour: 'pink', priceCents: 8000, bookedBy: 'patients' }, 2],
    [
      {
        ...USUAL,
        name: 'New patient visit',
        colour: 'green',
        priceCents: 24_000,
        bookedBy: 'anyone',
        minutes: 45,
        bufferMinutes: 15,
        formIds,
      },
      0,
    ],
  ];
}

async function seedTypes({ db }: Stage, { owner: { practiceId }, nora }: Cast): Promise<void> {
  const offered = await readForms(db, practiceId, canBeSent);
  const first = [
    offered.find(({ isConsent }) => isConsent),
    offered.find(({ isScored }) => isScored),
  ];
  // By the time alone, so that a demo started on the same day looks the same.
  const lot = sql`get_byte(sha256((${appointments.date} || ${appointments.startTime})::bytea), 0) % 16`;
  let given = 0;
  for (const [fields, share] of typesFor(first.flatMap((form) => form?.id ?? []))) {
    const type = only(
      await db
        .insert(visitTypes)
        .values({ ...fields, practiceId })
        .returning(),
    );
    const isDrawn = and(
      sql`${lot} >= ${given}`,
      sql`${lot} < ${given + share}`,
      ne(appointments.patientId, nora.patientId),
    );
    await db
      .update(appointments)
      .set(termsOf(type))
      .where(and(eq(appointments.practiceId, practiceId), isDrawn));
    if (given === 0)
      await db
        .update(appointments)
        .set(termsOf(type))
        .where(eq(appointments.patientId, nora.patientId));
    given += share;
  }
}

/** Two patients want an earlier time, and one booked online as if she were new. */
async function seedDeskWork(
  stage: Stage,
  { frontDesk: { practiceId, caller }, panel }: Cast,
): Promise<void> {
  const { db } = stage;
  const [online, ...waiting] = await db
    .select({ visit: appointments, patient: patients })
    .from(appointments)
    .innerJoin(patients, eq(patients.id, appointments.patientId))
    .where(
      and(
        inArray(appointments.patientId, panel),
        eq(appointments.status, 'booked'),
        gt(appointments.date, dateAgo(stage, -10)),
      ),
    )
    .orderBy(appointments.startsAt)
    .limit(3);
  for (const [place, { visit }] of waiting.entries()) {
    const {
      id: appointmentId,
      patientId,
      visitTypeId,
      providerId,
      branchId,
      date: lastDate,
    } = visit;
    await db.insert(waits).values({
      practiceId,
      patientId,
      appointmentId,
      visitTypeId,
      providerId,
      branchId,
      lastDate,
      partOfDay: place === 0 ? 'any' : 'morning',
      status: 'waiting',
      addedBy: caller.accountId,
      createdAt: momentAgo(stage, 2 - place),
    });
  }
  if (!online) return;
  const { firstName, lastName, birthDate, phone } = online.patient;
  const [email, since] = ['booked.online@example.com', momentAgo(stage, 1)];
  const patientId = await createPatient(
    db,
    { firstName, lastName, birthDate, phone, email },
    since,
  );
  await db.insert(careLinks).values({ practiceId, patientId, status: 'active', since });
  await db
    .update(appointments)
    .set({
      patientId,
      bookedBy: null,
      onlineBookingId: randomUUID(),
      bookerEmail: email,
      awaitsMatch: true,
    })
    .where(eq(appointments.id, online.visit.id));
}

export async function seedBooking(stage: Stage, cast: Cast): Promise<void> {
  const { db } = stage;
  const { practiceId } = cast.owner;
  await db
    .update(practices)
    .set({ bookingAddress: 'juniper-hill', isBookingPublic: true, noticeHours: 24 })
    .where(eq(practices.id, practiceId));
  await db
    .update(memberships)
    .set({ meetingUrl: sql`'https://video.example/room/' || left(${memberships.id}::text, 8)` })
    .where(eq(memberships.practiceId, practiceId));
  await seedTypes(stage, cast);
  await seedDeskWork(stage, cast);
}
