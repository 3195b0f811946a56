import { eq, sql, type SQL } from 'drizzle-orm';
import { RELATIONS, type Applicant } from '@core/care/booking/rules';
import { fullName } from '@core/people/name';
import type { Database } from '@server/db/database';
import { heldTimes } from '@server/db/schema/calendar';
import { careLinks } from '@server/db/schema/patients';
import { practices } from '@server/db/schema/practices';
import type { FullVisit } from '@server/modules/care/calendar/read-visits';
import { insertVisit, type Scheduling } from '@server/modules/care/calendar/save-visit';
import type { VisitLink } from '@server/modules/care/calendar/visit-link';
import { createPatient } from '@server/modules/practice/panel/patient-row';
import { nameGuardian } from '@server/modules/record/family/name-guardian';
import { lockPlacesOf, readHeld, redeem } from './held-times';
import { lockBooking } from './hold-times';
import { findOpenPractice } from './public-page';

/** For each person, the practice's charts that may be theirs. */
export type FindAlike = (
  db: Database,
  practiceId: string,
  people: Applicant[],
  now: Date,
) => Promise<unknown[][]>;

/** A link that went to an address which was then corrected finds nothing. */
export function heldFor({ id, email }: VisitLink): SQL {
  return sql`${heldTimes.onlineBookingId} = ${id} and ${heldTimes.applicant} ->> 'email' = ${email}`;
}

async function openChart(
  db: Database,
  practiceId: string,
  applicant: Applicant,
  now: Date,
): Promise<string> {
  const { guardian, ...details } = applicant;
  const patientId = await createPatient(db, details, now);
  await db.insert(careLinks).values({ practiceId, patientId, status: 'active', since: now });
  if (guardian) {
    const named = {
      name: fullName(guardian),
      email: details.email,
      relation: RELATIONS[guardian.relation],
    };
    await nameGuardian(db, { patientId, practiceId }, named, now);
  }
  return patientId;
}

/** Every person gets a new chart, whatever was typed. It makes nothing if nothing is held. */
export async function confirmBooking(
  act: Scheduling,
  link: VisitLink,
  findAlike: FindAlike,
): Promise<FullVisit[]> {
  const { db, now } = act;
  await lockBooking(db, link.id);
  const holds = await readHeld(db, heldFor(link), now);
  const practiceId = holds[0]?.held.practiceId;
  if (!practiceId) return [];
  await findOpenPractice(db, eq(practices.id, practiceId), now);
  await lockPlacesOf(db, practiceId, holds);
  const people = holds.flatMap(({ held }) =>
    held.applicant ? { held, applicant: held.applicant } : [],
  );
  // Before any chart is made, or twins would be taken for each other.
  const alike = await findAlike(
    db,
    practiceId,
    people.map(({ applicant }) => applicant),
    now,
  );

  const visits: FullVisit[] = [];
  for (const [index, { held, applicant }] of people.entries()) {
    const slot = await redeem(act, held);
    visits.push(
      await insertVisit(act, {
        ...slot,
        patientId: await openChart(db, practiceId, applicant, now),
        status: 'booked',
        onlineBookingId: link.id,
        bookerEmail: link.email,
        awaitsMatch: Boolean(alike[index]?.length),
      }),
    );
  }
  return visits;
}
