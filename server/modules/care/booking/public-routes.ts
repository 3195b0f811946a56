import { publicBooking } from '@core/care/booking/public-contract';
import { implement, type Call } from '@server/http/route';
import { readOpenings } from '@server/modules/care/calendar/diary';
import { lengthOf } from '@server/modules/care/calendar/free-times';
import type { PracticeRow } from '@server/modules/practice/details/change-practice';
import { holdTimes } from './hold-times';
import { findPracticeAt, findPublicType, readBookingPage } from './public-page';

/** The gate counts no public GET, and these do real work. */
async function admit(
  { db, services, address, now }: Pick<Call, 'db' | 'services' | 'address' | 'now'>,
  bookingAddress: string,
): Promise<PracticeRow> {
  if (address) await services.limitRequests(address, now);
  return findPracticeAt(db, bookingAddress, now);
}

export const publicRoutes = implement(publicBooking, {
  getBookingPage: async (call) => readBookingPage(call.db, await admit(call, call.query.address)),

  async getPublicOpenings(call) {
    const { address, visitTypeId, providerId, branchId } = call.query;
    const { type, posts } = await findPublicType(
      call.db,
      (await admit(call, address)).id,
      visitTypeId,
    );
    const asked = posts.filter(
      (post) =>
        (!providerId || post.providerId === providerId.toLowerCase()) &&
        (!branchId || post.branchId === branchId.toLowerCase()),
    );
    return readOpenings(call, asked, lengthOf(type), call.query);
  },

  holdTimes: async (call) => ({ expiresAt: (await holdTimes(call, call.body)).toISOString() }),
});
