import { eq, inArray, type SQL } from 'drizzle-orm';
import type { BookingPage } from '@core/care/booking/public-contract';
import type { VisitType } from '@core/care/calendar/visit-type-contract';
import type { Database } from '@server/db/database';
import { branches, practices } from '@server/db/schema/practices';
import { Refusal } from '@server/http/refusal';
import { canBeBooked, selectOffers, type Offer } from '@server/modules/care/calendar/free-times';
import { addressOf } from '@server/modules/care/calendar/read-visits';
import { readVisitTypes } from '@server/modules/care/calendar/visit-types';
import type { PracticeRow } from '@server/modules/practice/details/change-practice';
import { readStanding } from '@server/modules/practice/subscription/standing';

export interface PublicOffer {
  type: VisitType;
  posts: Offer[];
}

/** One answer for an unknown address, a page that is off, and a practice that cannot take patients on. */
export async function findOpenPractice(db: Database, where: SQL, now: Date): Promise<PracticeRow> {
  const [practice] = await db.select().from(practices).where(where);
  const isOpen =
    practice?.isBookingPublic &&
    !practice.disabledAt &&
    (await readStanding(db, practice.id, now)).state !== 'lapsed';
  if (!isOpen)
    throw new Refusal(
      'not-found',
      'There is no online booking at this address. Please call the practice.',
    );
  return practice;
}

export function findPracticeAt(db: Database, address: string, now: Date): Promise<PracticeRow> {
  return findOpenPractice(db, eq(practices.bookingAddress, address), now);
}

/** The types that are open to new patients, each with whoever can be booked for it. */
export async function readPublicTypes(db: Database, practiceId: string): Promise<PublicOffer[]> {
  const offers = await selectOffers(db, { practiceId });
  return (await readVisitTypes(db, practiceId))
    .filter(({ bookedBy }) => bookedBy === 'anyone')
    .map((type) => ({ type, posts: offers.filter((offer) => canBeBooked(type, offer)) }))
    .filter(({ posts }) => posts.length > 0);
}

export async function findPublicType(
  db: Database,
  practiceId: string,
  id: string,
): Promise<PublicOffer> {
  const found = (await readPublicTypes(db, practiceId)).find(
    ({ type }) => type.id === id.toLowerCase(),
  );
  if (!found)
    throw new Refusal('not-found', 'This type of visit cannot be booked here. Choose another.');
  return found;
}

/** It names only the providers and branches that can be booked. */
export async function readBookingPage(db: Database, practice: PracticeRow): Promise<BookingPage> {
  const offered = await readPublicTypes(db, practice.id);
  const everyPost = offered.flatMap(({ posts }) => posts);
  const places = await db
    .select()
    .from(branches)
    .where(
      inArray(
        branches.id,
        everyPost.map(({ branchId }) => branchId),
      ),
    )
    .orderBy(branches.createdAt, branches.id);
  const names = new Map(
    everyPost.map(({ providerId, providerName }) => [providerId, providerName]),
  );
  return {
    practiceName: practice.name,
    phone: practice.phoneNumber,
    noticeHours: practice.noticeHours,
    currency: practice.currency,
    visitTypes: offered.map(
      ({ type: { id, name, minutes, bufferMinutes, priceCents, isVideo }, posts }) => ({
        id,
        name,
        minutes,
        bufferMinutes,
        priceCents,
        isVideo,
        offers: posts.map(({ providerId, branchId }) => ({ providerId, branchId })),
      }),
    ),
    providers: [...names].map(([id, name]) => ({ id, name })),
    branches: places.map((branch) => ({
      id: branch.id,
      name: branch.name,
      address: addressOf(branch),
    })),
  };
}
