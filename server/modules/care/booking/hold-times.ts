import { eq, sql } from 'drizzle-orm';
import type { Hold } from '@core/care/booking/public-contract';
import { HOLD_MINUTES } from '@core/care/booking/rules';
import { formatLongDay, formatTimes, formatZone } from '@core/care/calendar/format';
import { LIMITS } from '@core/limits';
import { foldForSearch } from '@core/people/name';
import { ADULT_AGE, birthdayAt } from '@core/people/proxy';
import { utcDateOf } from '@core/time/calendar-date';
import type { Database } from '@server/db/database';
import { appointments, heldTimes } from '@server/db/schema/calendar';
import { conflict, invalid, notFound, Refusal, TooManyRequests } from '@server/http/refusal';
import type { Backend } from '@server/http/route';
import { takeAttempt } from '@server/modules/account/sessions/attempts';
import { claimTime } from '@server/modules/care/calendar/diary';
import { lengthOf } from '@server/modules/care/calendar/free-times';
import { lockBranch, lockProviders } from '@server/modules/care/calendar/locks';
import { linkTo } from '@server/modules/care/calendar/visit-link';
import { termsOf } from '@server/modules/care/calendar/visit-types';
import type { PracticeRow } from '@server/modules/practice/details/change-practice';
import { queueMail } from '@server/services/mail/outbox';
import { withSealedLink } from '@server/services/mail/sealed-link';
import { findPracticeAt, findPublicType } from './public-page';

// Nothing here reads a patient or an account, so neither the answer nor its delay can tell of one.

const MOST_TRIES = { fromOneAddress: 10, toOneEmail: 5 };

async function limitTries(
  db: Database,
  address: string | null,
  email: string,
  now: Date,
): Promise<void> {
  const isWithin =
    (await takeAttempt(db, `booking from ${address}`, now, MOST_TRIES.fromOneAddress)) &&
    (await takeAttempt(db, `booking to ${email}`, now, MOST_TRIES.toOneEmail));
  const minutes = LIMITS.failedAttemptMinutes;
  if (!isWithin)
    throw new TooManyRequests(
      `Too many bookings were tried. Wait ${minutes} minutes, or call the practice.`,
      minutes * 60,
    );
}

/** Or a parent's details would end up as a child's, and an adult's chart would get a guardian. */
function assertPeople({ guardian, visits }: Hold, { guardianAge }: PracticeRow, now: Date): void {
  if (!guardian && visits.length > 1)
    throw invalid({ guardian: 'Only a parent or guardian can book for several people' });
  const age = guardian ? guardianAge : Math.min(guardianAge, ADULT_AGE);
  const seen = new Set<string>();
  for (const [index, { firstName, birthDate }] of visits.entries()) {
    const isOfAge = birthdayAt(birthDate, age) <= utcDateOf(now);
    if (isOfAge === Boolean(guardian)) {
      const message = guardian
        ? `Someone who is ${age} or older books for themselves`
        : `A parent or guardian books for someone under ${age}`;
      throw invalid({ [`visits.${index}.birthDate`]: message });
    }
    const key = `${foldForSearch(firstName)} ${birthDate}`;
    if (seen.has(key))
      throw invalid({ [`visits.${index}.firstName`]: 'This child is in the booking already' });
    seen.add(key);
  }
}

/** Holding, confirming and giving up one booking take turns. */
export async function lockBooking(db: Database, id: string): Promise<void> {
  await db.execute(sql`select pg_advisory_xact_lock(hashtext(${`online booking ${id}`}))`);
}

/** Answers when the hold ends. */
export async function holdTimes(
  { db: outer, services, address, now }: Backend & { address: string | null; now: Date },
  body: Hold,
): Promise<Date> {
  const { email, phone, guardian, visits } = body;
  const id = body.id.toLowerCase();
  const practice = await findPracticeAt(outer, body.address, now);
  assertPeople(body, practice, now);
  await limitTries(outer, address, email, now);
  const { type, posts } = await findPublicType(outer, practice.id, body.visitTypeId);
  const chosen = visits.map(({ providerId, branchId, startsAt, ...person }) => {
    const post = posts.find(
      (each) =>
        each.providerId === providerId.toLowerCase() && each.branchId === branchId.toLowerCase(),
    );
    if (!post) throw notFound();
    return { post, person, startsAt: new Date(startsAt) };
  });
  const expiresAt = new Date(now.getTime() + HOLD_MINUTES * 60_000);

  await outer.transaction(async (db) => {
    await lockBooking(db, id);
    if ((await db.$count(appointments, eq(appointments.onlineBookingId, id))) > 0)
      throw conflict(
        'This booking is confirmed already. To change it, use the link in your email.',
      );
    for (const { post } of chosen) await lockBranch(db, practice.id, post.branchId);
    await lockProviders(
      db,
      practice.id,
      chosen.map(({ post }) => post.providerId),
    );
    await db.delete(heldTimes).where(eq(heldTimes.onlineBookingId, id));

    const times: string[] = [];
    for (const [index, { post, person, startsAt }] of chosen.entries()) {
      const slot = await claimTime({ db, now }, post, lengthOf(type), startsAt).catch(
        (error: unknown) => {
          if (!(error instanceof Refusal)) throw error;
          const message = 'This time is no longer free. Choose another.';
          throw new Refusal('clash', message, { [`visits.${index}.startsAt`]: message });
        },
      );
      const applicant = { ...person, email, phone, guardian };
      await db
        .insert(heldTimes)
        .values({ ...slot, ...termsOf(type), expiresAt, onlineBookingId: id, applicant });
      times.push(
        `${formatLongDay(slot.date)}, ${formatTimes(slot)} (${formatZone(post.timeZone)}), with ${post.providerName}.`,
      );
    }

    // It repeats nothing that was typed, since the address may be a stranger's.
    const mail = {
      to: email,
      subject: `Confirm your booking with ${practice.name}`,
      paragraphs: [
        `We are holding ${times.length > 1 ? 'these times' : 'this time'} for ${HOLD_MINUTES} minutes. Nothing is booked until you confirm.`,
        ...times,
        'If you did not ask for this, you can ignore this email.',
      ],
      link: await linkTo(
        services,
        'Confirm the booking',
        { subject: 'booking', id, email },
        practice.bookingAddress,
      ),
    };
    await queueMail(db, await withSealedLink(services.mailLinks, mail), now);
  });
  return expiresAt;
}
