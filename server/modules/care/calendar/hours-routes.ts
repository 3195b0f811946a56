import { and, eq, gte, inArray, lte, type SQL } from 'drizzle-orm';
import { awayOn, overlaps } from '@core/care/calendar/availability';
import { schedule } from '@core/care/calendar/hours-contract';
import { OVERLAPS } from '@core/care/calendar/rules';
import { findOverlap } from '@core/care/calendar/shifts-across-zones';
import { offsetOf, toPage } from '@core/contract/paging';
import { DONE } from '@core/contract/shapes';
import { only, type Database } from '@server/db/database';
import { appointments, timeOff, workingHours } from '@server/db/schema/calendar';
import { memberships } from '@server/db/schema/practices';
import { raised } from '@server/db/version';
import { assertCurrent, invalid, notFound } from '@server/http/refusal';
import { implement } from '@server/http/route';
import { assertBookable, lockBranch, lockProvider, lockProviders } from './locks';
import { readBranches, readProviders } from './providers';
import { countVisitRequests, inPeriod } from './read-visits';
import { readVisitTypes } from './visit-types';

function timeOffAt(db: Database, practiceId: string): SQL {
  return inArray(
    timeOff.providerId,
    db
      .select({ id: memberships.id })
      .from(memberships)
      .where(eq(memberships.practiceId, practiceId)),
  );
}

async function countVisitsIn(
  db: Database,
  absence: typeof timeOff.$inferSelect,
  now: Date,
): Promise<number> {
  const onThoseDays = await db
    .select()
    .from(appointments)
    .where(
      and(
        eq(appointments.providerId, absence.providerId),
        gte(appointments.date, absence.startDate),
        lte(appointments.date, absence.endDate),
        inPeriod('upcoming', now),
      ),
    );
  return onThoseDays.filter((visit) =>
    awayOn([absence], visit.date).some((span) => overlaps(span, visit)),
  ).length;
}

export const hoursRoutes = implement(schedule, {
  async getCalendarSetup({ db, scope: { practiceId, caller }, now }) {
    return {
      branches: await readBranches(db, practiceId, caller.context.id),
      providers: await readProviders(db, practiceId),
      visitTypes: await readVisitTypes(db, practiceId),
      waitingRequests: await countVisitRequests(db, practiceId, now),
    };
  },

  setWorkingHours: ({
    now,
    db: outer,
    scope: { practiceId },
    params: { providerId },
    body: { hours, version },
  }) =>
    outer.transaction(async (db) => {
      const zoned: Parameters<typeof findOverlap>[0] = [];
      for (const shift of hours)
        zoned.push({
          ...shift,
          timeZone: (await lockBranch(db, practiceId, shift.branchId)).timeZone,
        });
      const overlap = findOverlap(zoned, now);
      if (overlap !== -1) throw invalid({ [`hours.${overlap}.startTime`]: OVERLAPS });
      assertBookable(await lockProvider(db, practiceId, providerId));
      const saved = await db
        .update(memberships)
        .set({ hoursVersion: raised(memberships.hoursVersion) })
        .where(eq(memberships.id, providerId))
        .returning();
      assertCurrent(version, only(saved).hoursVersion - 1);
      await db.delete(workingHours).where(eq(workingHours.providerId, providerId));
      if (hours.length > 0)
        await db.insert(workingHours).values(hours.map((shift) => ({ ...shift, providerId })));
      return DONE;
    }),

  setMeetingLink: ({ db: outer, scope, params: { providerId }, body: { meetingUrl } }) =>
    outer.transaction(async (db) => {
      assertBookable(await lockProvider(db, scope.practiceId, providerId));
      await db.update(memberships).set({ meetingUrl }).where(eq(memberships.id, providerId));
      return DONE;
    }),

  async listTimeOff({ db, scope, query }) {
    const where = and(
      timeOffAt(db, scope.practiceId),
      query.providerId ? eq(timeOff.providerId, query.providerId) : undefined,
      query.startDate ? gte(timeOff.endDate, query.startDate) : undefined,
      query.endDate ? lte(timeOff.startDate, query.endDate) : undefined,
    );
    const rows = await db
      .select()
      .from(timeOff)
      .where(where)
      .orderBy(timeOff.startDate, timeOff.startTime, timeOff.id)
      .limit(query.pageSize)
      .offset(offsetOf(query));
    return toPage(rows, await db.$count(timeOff, where), query);
  },

  addTimeOff: ({ db: outer, scope: { practiceId }, body, now }) =>
    outer.transaction(async (db) => {
      const { startDate, endDate } = body;
      const span = {
        startDate,
        startTime: body.startTime ?? '00:00',
        endDate,
        endTime: body.endTime ?? '24:00',
      };
      const named = body.providerId.toLowerCase();
      const everyone = body.isForEveryone ? await readProviders(db, practiceId) : [];
      const providerIds = [
        ...new Set([named, ...everyone.flatMap(({ id, isBookable }) => (isBookable ? id : []))]),
      ];
      await lockProviders(db, practiceId, providerIds);
      const added = await db
        .insert(timeOff)
        .values(providerIds.map((providerId) => ({ ...span, providerId })))
        .returning();
      let visitsAffected = 0;
      for (const absence of added) visitsAffected += await countVisitsIn(db, absence, now);
      return { ...only(added.filter(({ providerId }) => providerId === named)), visitsAffected };
    }),

  async removeTimeOff({ db, scope, params }) {
    const removed = await db
      .delete(timeOff)
      .where(and(eq(timeOff.id, params.timeOffId), timeOffAt(db, scope.practiceId)))
      .returning();
    if (removed.length === 0) throw notFound();
    return DONE;
  },
});
