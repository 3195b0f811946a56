import { and, eq, ne, sql } from 'drizzle-orm';
import { bookingSettings, type BookingSettings } from '@core/care/booking/settings-contract';
import { foldForSearch } from '@core/people/name';
import { only } from '@server/db/database';
import { practices } from '@server/db/schema/practices';
import { raised } from '@server/db/version';
import { assertCurrent, invalid } from '@server/http/refusal';
import { implement, type Backend } from '@server/http/route';
import { changePractice, type PracticeRow } from '@server/modules/practice/details/change-practice';
import { readPublicTypes } from './public-page';

/** A first suggestion, from the practice's name. */
function addressFor({ name, code }: PracticeRow): string {
  const words =
    foldForSearch(name)
      .match(/[a-z\d]+/g)
      ?.join('-') ?? '';
  return words.length < 3 ? code.toLowerCase() : words.slice(0, 40).replace(/-$/, '');
}

async function readSettings(
  { db, services }: Backend,
  practiceId: string,
): Promise<BookingSettings> {
  const practice = only(await db.select().from(practices).where(eq(practices.id, practiceId)));
  return {
    isPublic: practice.isBookingPublic,
    address: practice.bookingAddress ?? addressFor(practice),
    leadHours: practice.leadHours,
    noticeHours: practice.noticeHours,
    version: practice.bookingVersion,
    baseUrl: `${services.publicUrl}/book/`,
    typesOffered: (await readPublicTypes(db, practiceId)).length,
    sendsMail: services.sendsMail,
  };
}

export const settingsRoutes = implement(bookingSettings, {
  getBookingSettings: (call) => readSettings(call, call.scope.practiceId),

  setBookingSettings: (call) =>
    changePractice(call, 'manage-practice', async ({ db, services, practice }) => {
      const { version, isPublic, address, leadHours, noticeHours } = call.body;
      assertCurrent(version, practice.bookingVersion);
      // Two practices that ask for one address take turns, so that the second is told why not.
      await db.execute(
        sql`select pg_advisory_xact_lock(hashtext(${`booking address ${address}`}))`,
      );
      const isTaken = and(eq(practices.bookingAddress, address), ne(practices.id, practice.id));
      if ((await db.$count(practices, isTaken)) > 0)
        throw invalid({ address: 'This address is taken. Choose another' });
      await db
        .update(practices)
        .set({
          isBookingPublic: isPublic,
          bookingAddress: address,
          leadHours,
          noticeHours,
          bookingVersion: raised(practices.bookingVersion),
        })
        .where(eq(practices.id, practice.id));
      return readSettings({ db, services }, practice.id);
    }),
});
