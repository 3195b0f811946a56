import { and, eq } from 'drizzle-orm';
import type { Linked, LinkedVisit } from '@core/care/booking/link-contract';
import { MOST_PEOPLE } from '@core/care/booking/rules';
import type { Database } from '@server/db/database';
import { waits } from '@server/db/schema/booking';
import { appointments, heldTimes } from '@server/db/schema/calendar';
import { patients } from '@server/db/schema/patients';
import { Refusal } from '@server/http/refusal';
import type { Backend } from '@server/http/route';
import { changeableUntil } from '@server/modules/care/calendar/patient-changes';
import {
  addressOf,
  meetingUrlOf,
  readVisit,
  readVisits,
  type FullVisit,
} from '@server/modules/care/calendar/read-visits';
import type { VisitLink } from '@server/modules/care/calendar/visit-link';
import { addresseesOfVisit } from '@server/modules/care/calendar/visit-mail';
import { addressesWithoutLogin } from '@server/modules/care/forms/addresses';
import { createFormLink } from '@server/modules/care/forms/links';
import { readOwedForms } from '@server/modules/care/forms/owed-forms';
import { addresseesOf } from '@server/modules/practice/panel/addressees';
import { heldFor } from './confirm-booking';
import { holdIsOver, readHeld, type Held } from './held-times';

type Reading = Backend & { now: Date };

const LASTS_AFTER_VISIT_MS = 24 * 3_600_000;

export function deadLink(): Refusal {
  return new Refusal('not-found', 'This link no longer works. Please call the practice.');
}

/** The place on the waiting list that a link is about, while mail for its patient still goes there. */
export async function findLinkedWait(
  db: Database,
  link: VisitLink,
  now: Date,
): Promise<{ wait: typeof waits.$inferSelect; firstName: string }> {
  const [found] = await db
    .select({ wait: waits, patient: patients })
    .from(waits)
    .innerJoin(patients, eq(patients.id, waits.patientId))
    .where(eq(waits.id, link.id));
  if (!found) throw deadLink();
  const addressees = await addresseesOf(db, found.patient, found.wait.practiceId, now);
  if (!addressees.some(({ email }) => email === link.email)) throw deadLink();
  return { wait: found.wait, firstName: found.patient.firstName };
}

/** The visits that a link still opens. */
export async function readLinkedVisits(
  db: Database,
  link: VisitLink,
  now: Date,
): Promise<FullVisit[]> {
  const wait = link.subject === 'offer' ? (await findLinkedWait(db, link, now)).wait : null;
  if (wait && wait.status !== 'booked') return [];
  const where =
    link.subject === 'booking'
      ? and(eq(appointments.onlineBookingId, link.id), eq(appointments.bookerEmail, link.email))
      : eq(appointments.id, wait?.appointmentId ?? link.id);
  const opened: FullVisit[] = [];
  for (const full of await readVisits(db, where, {
    page: 1,
    pageSize: MOST_PEOPLE,
    orderBy: 'asc',
  })) {
    const isPast = full.visit.endsAt.getTime() + LASTS_AFTER_VISIT_MS < now.getTime();
    if (isPast || full.practice.disabledAt) continue;
    const addressees = await addresseesOfVisit(db, full, now);
    if (addressees.some(({ email }) => email === link.email)) opened.push(full);
  }
  return opened;
}

function statusOf({ visit: { status, endsAt } }: FullVisit, now: Date): LinkedVisit['status'] {
  if (status === 'cancelled') return status;
  if (endsAt <= now || status === 'completed' || status === 'no-show') return 'over';
  return status === 'requested' ? status : 'booked';
}

/** Someone who logs in is led to the app. A booker whose chart was merged into another's is led nowhere. */
async function formsUrlFor(
  { db, now }: Reading,
  { visit, patient }: FullVisit,
  email: string,
): Promise<string | null> {
  const { practiceId, patientId } = visit;
  if (!(await readOwedForms(db, practiceId, [patientId])).has(patientId)) return null;
  if ((await addressesWithoutLogin(db, visit, now)).includes(email))
    return createFormLink(db, { practiceId, patientId, email }, now);
  const login = (await addresseesOf(db, patient, practiceId, now)).find(
    (each) => each.email === email,
  );
  return login?.pathTo?.('/forms') ?? null;
}

async function showVisit(reading: Reading, full: FullVisit, email: string): Promise<LinkedVisit> {
  const { visit, patient, branch, providerName } = full;
  const status = statusOf(full, reading.now);
  return {
    id: visit.id,
    status,
    firstName: patient.firstName,
    startsAt: visit.startsAt.toISOString(),
    endsAt: visit.endsAt.toISOString(),
    timeZone: branch.timeZone,
    providerName,
    branchAddress: addressOf(branch),
    branchPhone: branch.primaryPhoneNumber,
    isVideo: visit.isVideo,
    meetingUrl: status === 'booked' ? meetingUrlOf(visit, full.providerUrl) : null,
    changeableUntil: changeableUntil(full, reading.now)?.toISOString() ?? null,
    formsUrl: status === 'booked' ? await formsUrlFor(reading, full, email) : null,
  };
}

function showHeld({ held, branch, providerName }: Held, firstName: string): LinkedVisit {
  return {
    id: held.id,
    status: 'held',
    firstName,
    startsAt: held.startsAt.toISOString(),
    endsAt: held.endsAt.toISOString(),
    timeZone: branch.timeZone,
    providerName,
    branchAddress: addressOf(branch),
    branchPhone: branch.primaryPhoneNumber,
    isVideo: held.isVideo,
    meetingUrl: null,
    changeableUntil: null,
    formsUrl: null,
  };
}

async function readHold({ db, now }: Reading, link: VisitLink): Promise<Linked> {
  const offered = link.subject === 'offer' ? await findLinkedWait(db, link, now) : null;
  const { heldTimeId, appointmentId } = offered?.wait ?? {};
  if (offered && heldTimeId !== link.heldTimeId) throw holdIsOver();
  const holds = await readHeld(db, heldTimeId ? eq(heldTimes.id, heldTimeId) : heldFor(link), now);
  const [first] = holds;
  if (!first) throw holdIsOver();
  const replaced = appointmentId ? await readVisit(db, appointmentId) : null;
  return {
    practiceName: first.practiceName,
    hold: {
      reason: offered ? 'offer' : 'booking',
      expiresAt: first.held.expiresAt.toISOString(),
      replaces: replaced?.visit.startsAt.toISOString() ?? null,
    },
    visits: holds.map((each) =>
      showHeld(each, offered?.firstName ?? each.held.applicant?.firstName ?? ''),
    ),
  };
}

/** A given name, and who, when and where: no more than the email said. */
export async function readLinked(reading: Reading, link: VisitLink): Promise<Linked> {
  const opened = await readLinkedVisits(reading.db, link, reading.now);
  const [first] = opened;
  if (!first) {
    const isConfirmed =
      (await reading.db.$count(appointments, eq(appointments.onlineBookingId, link.id))) > 0;
    if (link.subject === 'visit' || isConfirmed) throw deadLink();
    return readHold(reading, link);
  }
  const visits: LinkedVisit[] = [];
  for (const full of opened) visits.push(await showVisit(reading, full, link.email));
  return { practiceName: first.practice.name, hold: null, visits };
}
