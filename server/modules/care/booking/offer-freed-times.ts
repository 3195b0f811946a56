import { and, eq, isNull, lte, ne, notInArray, or } from 'drizzle-orm';
import { offerEndsAt, suits } from '@core/care/booking/waiting';
import {
  formatLongDay,
  formatStart,
  formatStartIn,
  formatTimes,
  formatZone,
} from '@core/care/calendar/format';
import { fullName } from '@core/people/name';
import { only } from '@server/db/database';
import { waits } from '@server/db/schema/booking';
import { appointments, freedTimes, heldTimes } from '@server/db/schema/calendar';
import { patients } from '@server/db/schema/patients';
import type { Backend } from '@server/http/route';
import { notifyStaff } from '@server/modules/account/notifications/notify';
import { openDiary, type Slot } from '@server/modules/care/calendar/diary';
import { canBeBooked, lengthOf, type Offer } from '@server/modules/care/calendar/free-times';
import { lockProvider } from '@server/modules/care/calendar/locks';
import { readPostsOf, wantedFor } from '@server/modules/care/calendar/patient-changes';
import type { VisitRow } from '@server/modules/care/calendar/read-visits';
import { linkTo } from '@server/modules/care/calendar/visit-link';
import { greeting } from '@server/modules/care/calendar/visit-mail';
import { findVisitType, termsOf, type Terms } from '@server/modules/care/calendar/visit-types';
import { addresseesOf } from '@server/modules/practice/panel/addressees';
import { notifyPatient } from '@server/modules/practice/panel/recipients';
import type { PatientRow } from '@server/modules/record/ownership/change-record';
import { queueMail } from '@server/services/mail/outbox';
import { withSealedLink } from '@server/services/mail/sealed-link';
import { forgetOldHolds } from './held-times';
import { isOpen, isReplaced, type WaitRow } from './read-waits';

type Job = Backend & { now: Date };
type Freed = typeof freedTimes.$inferSelect;

interface Candidate {
  wait: WaitRow;
  patient: PatientRow;
  replaced: VisitRow | null;
}

/** In the order of the list. Nobody has two offers at once, or is offered the time that they gave up. */
function readCandidates({ db, now }: Job, freed: Freed): Promise<Candidate[]> {
  const gaveUp = db
    .select({ id: appointments.patientId })
    .from(appointments)
    .where(eq(appointments.id, freed.appointmentId));
  return db
    .select({ wait: waits, patient: patients, replaced: appointments })
    .from(waits)
    .innerJoin(patients, eq(patients.id, waits.patientId))
    .leftJoin(appointments, isReplaced)
    .where(
      and(
        eq(waits.practiceId, freed.practiceId),
        isOpen(now),
        isNull(waits.heldTimeId),
        notInArray(waits.id, freed.offeredTo),
        ne(waits.patientId, gaveUp),
        or(isNull(waits.providerId), eq(waits.providerId, freed.providerId)),
        or(isNull(waits.branchId), eq(waits.branchId, freed.branchId)),
      ),
    )
    .orderBy(waits.createdAt, waits.id)
    .for('no key update', { of: waits, skipLocked: true });
}

/** The visit that the freed time would make for them, if it suits them and fits with its buffer. */
async function fit(
  job: Job,
  freed: Freed,
  post: Offer,
  { wait, replaced }: Candidate,
): Promise<(Slot & Terms) | null> {
  if (!suits(wait, freed) || (replaced && replaced.startsAt <= freed.startsAt)) return null;
  const type = await findVisitType(job.db, wait.practiceId, wait.visitTypeId, { orRetired: true });
  if (!replaced && type && !canBeBooked(type, post)) return null;
  const wanted = replaced ? wantedFor(replaced) : { ...lengthOf(type), patientId: wait.patientId };
  const diary = await openDiary(job, post, wanted, freed.date, freed.date);
  const slot = diary.freeAt(freed.date, freed.startTime);
  const { visitTypeId, bufferMinutes, priceCents, isVideo } = replaced ?? termsOf(type);
  return slot ? { ...slot, visitTypeId, bufferMinutes, priceCents, isVideo } : null;
}

async function tellOfOffer(
  { db, services, now }: Job,
  { wait, patient }: Candidate,
  held: typeof heldTimes.$inferSelect,
  { practiceName, providerName, branchName, timeZone }: Offer,
): Promise<void> {
  const when = formatStart(held.date, held.startTime);
  await notifyPatient(
    db,
    wait,
    { text: `${practiceName} offers you a visit on ${when}.`, link: '/visits' },
    now,
  );
  const addressees = await addresseesOf(db, patient, wait.practiceId, now);
  for (const addressee of addressees) {
    const { email } = addressee;
    const mail = {
      to: email,
      subject: `A time has come free: ${when}, ${practiceName}`,
      paragraphs: [
        greeting(addressee, patient.firstName),
        `${formatLongDay(held.date)}, ${formatTimes(held)} (${formatZone(timeZone)}), with ${providerName}, ${held.isVideo ? 'by video' : `at ${branchName}`}.`,
        `It is held for you until ${formatStartIn(timeZone, held.expiresAt.toISOString())}. If you do nothing, you keep your place on the waiting list.`,
      ],
      link: await linkTo(services, 'Take or pass up this time', {
        subject: 'offer',
        id: wait.id,
        email,
        heldTimeId: held.id,
      }),
    };
    await queueMail(db, await withSealedLink(services.mailLinks, mail), now);
  }
  if (addressees.length > 0) return;
  const text = `Call ${fullName(patient)}, who has no email, to offer ${when}.`;
  await notifyStaff(db, wait, { text, link: '/calendar/waiting', right: 'view-appointments' }, now);
}

/** False when nobody is left to offer it to. */
async function offerToNext(job: Job, freed: Freed): Promise<boolean> {
  const { db, now } = job;
  const candidates = await readCandidates(job, freed);
  const [post] = candidates.length > 0 ? await readPostsOf(db, freed) : [];
  if (!post) return false;
  await lockProvider(db, freed.practiceId, freed.providerId);
  for (const candidate of candidates) {
    const visit = await fit(job, freed, post, candidate);
    if (!visit) continue;
    const expiresAt = offerEndsAt(visit.startsAt, now);
    const held = only(
      await db
        .insert(heldTimes)
        .values({ ...visit, expiresAt })
        .returning(),
    );
    await db.update(waits).set({ heldTimeId: held.id }).where(eq(waits.id, candidate.wait.id));
    await db
      .update(freedTimes)
      .set({ offeredTo: [...freed.offeredTo, candidate.wait.id], dueAt: expiresAt })
      .where(eq(freedTimes.id, freed.id));
    await tellOfOffer(job, candidate, held, post);
    return true;
  }
  return false;
}

/** The offer and its mail are one transaction, and other processes skip the locked row. */
function takeNext({ db: outer, services }: Backend, now: Date): Promise<boolean> {
  return outer.transaction(async (db) => {
    const [freed] = await db
      .select()
      .from(freedTimes)
      .where(lte(freedTimes.dueAt, now))
      .orderBy(freedTimes.dueAt, freedTimes.startsAt)
      .limit(1)
      .for('update', { skipLocked: true });
    if (freed && !(await offerToNext({ db, services, now }, freed)))
      await db.delete(freedTimes).where(eq(freedTimes.id, freed.id));
    return freed !== undefined;
  });
}

export async function offerFreedTimes(backend: Backend, now: Date): Promise<void> {
  await forgetOldHolds(backend.db, now);
  while (await takeNext(backend, now));
}
