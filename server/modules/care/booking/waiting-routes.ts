import { and, eq, sql, type SQL } from 'drizzle-orm';
import { WAITS_PER_PRACTICE, type Wish } from '@core/care/booking/waiting';
import { waitingList, type Wait } from '@core/care/booking/waiting-contract';
import { REQUESTS } from '@core/care/calendar/rules';
import { DONE } from '@core/contract/shapes';
import { addDays, utcDateOf } from '@core/time/calendar-date';
import { only } from '@server/db/database';
import { waits } from '@server/db/schema/booking';
import { appointments } from '@server/db/schema/calendar';
import { auditListed, auditShown } from '@server/http/audit';
import { conflict, invalid } from '@server/http/refusal';
import { implement } from '@server/http/route';
import { findOffer, findTypeOnOffer } from '@server/modules/care/calendar/free-times';
import {
  assertBookable,
  lockBookablePatient,
  lockBranch,
  lockProvider,
} from '@server/modules/care/calendar/locks';
import { readVisit } from '@server/modules/care/calendar/read-visits';
import { acting, type Act } from '@server/modules/care/calendar/save-visit';
import { findVisitType } from '@server/modules/care/calendar/visit-types';
import { aboutPatient } from '@server/modules/record/ownership/practice-rows';
import { endWait, lockWait, passOffer, takeOffer } from './answer-offer';
import { countWaits, readWaits, type WaitRow } from './read-waits';

type Wanted = Pick<WaitRow, 'visitTypeId' | 'providerId' | 'branchId' | 'lastDate'>;

async function likeVisit({ db, now }: Act, id: string, within: SQL): Promise<Wanted> {
  const { visit } = await readVisit(db, id, within);
  if (visit.status !== 'booked' || visit.startsAt <= now)
    throw conflict('Only a booked visit that is still to come can wait for an earlier time.');
  if ((await countWaits(db, eq(waits.appointmentId, visit.id), now)) > 0)
    throw conflict('This visit is on the waiting list already.');
  const { visitTypeId, providerId, branchId, date } = visit;
  return { visitTypeId, providerId, branchId, lastDate: date };
}

async function asWished({ db, now }: Act, practiceId: string, wish: Wish): Promise<Wanted> {
  const { visitTypeId = null, providerId = null, branchId = null } = wish;
  const { lastDate = addDays(utcDateOf(now), REQUESTS.daysAhead) } = wish;
  await findVisitType(db, practiceId, visitTypeId);
  if (branchId) await lockBranch(db, practiceId, branchId);
  if (providerId) assertBookable(await lockProvider(db, practiceId, providerId));
  return { visitTypeId, providerId, branchId, lastDate };
}

async function addWait(act: Act, practiceId: string, namedId: string, wish: Wish): Promise<Wait> {
  const { db, caller, now } = act;
  const { appointmentId, partOfDay = 'any' } = wish;
  const patientId = await lockBookablePatient(db, practiceId, namedId);
  const ownVisit = sql`${and(eq(appointments.patientId, patientId), eq(appointments.practiceId, practiceId))}`;
  const wanted = await (appointmentId
    ? likeVisit(act, appointmentId, ownVisit)
    : asWished(act, practiceId, wish));
  const own = and(eq(waits.patientId, patientId), eq(waits.practiceId, practiceId));
  if ((await countWaits(db, own, now)) >= WAITS_PER_PRACTICE)
    throw conflict(
      `One patient can have ${WAITS_PER_PRACTICE} places on the waiting list. Remove one first.`,
    );
  const { id } = only(
    await db
      .insert(waits)
      .values({
        ...wanted,
        practiceId,
        patientId,
        appointmentId,
        partOfDay,
        status: 'waiting',
        addedBy: caller.accountId,
        createdAt: now,
      })
      .returning(),
  );
  const [added] = (await readWaits(db, eq(waits.id, id), { page: 1, pageSize: 1 }, now)).data;
  if (!added) throw invalid({ lastDate: 'This day has passed' });
  return added;
}

async function answer(act: Act, id: string, within: SQL, accept: boolean): Promise<WaitRow> {
  const wait = await lockWait(act.db, id, within);
  await (accept ? takeOffer(act, wait) : passOffer(act.db, wait, act.now));
  return wait;
}

async function remove({ db, now }: Act, id: string, within: SQL): Promise<WaitRow> {
  const wait = await lockWait(db, id, within);
  await endWait(db, wait, now);
  return wait;
}

export const waitingRoutes = implement(waitingList, {
  async listWaits(call) {
    const page = await readWaits(
      call.db,
      eq(waits.practiceId, call.scope.practiceId),
      call.query,
      call.now,
    );
    await auditListed(call, page.data);
    return page;
  },

  async addWait(call) {
    const { scope, body } = call;
    const wait = await acting(call, (act) => addWait(act, scope.practiceId, body.patientId, body));
    await auditShown(call, null, [wait]);
    return wait;
  },

  async answerOffer(call) {
    const own = eq(waits.practiceId, call.scope.practiceId);
    await auditShown(call, null, [
      await acting(call, (act) => answer(act, call.params.waitId, own, call.body.accept)),
    ]);
    return DONE;
  },

  async removeWait(call) {
    const own = eq(waits.practiceId, call.scope.practiceId);
    await auditShown(call, null, [
      await acting(call, (act) => remove(act, call.params.waitId, own)),
    ]);
    return DONE;
  },

  listOwnWaits: ({ db, scope, query, now }) =>
    readWaits(db, aboutPatient(waits.patientId, scope), query, now),

  addOwnWait: (call) =>
    acting(call, async (act) => {
      const { scope, body } = call;
      const { appointmentId, providerId, branchId } = body;
      if (appointmentId) {
        const { visit } = await readVisit(
          act.db,
          appointmentId,
          aboutPatient(appointments.patientId, scope),
        );
        return addWait(act, visit.practiceId, scope.patientId, body);
      }
      if (!providerId || !branchId)
        throw invalid({ providerId: 'Name a visit, or a provider and a branch' });
      const offer = await findOffer(act.db, scope, { providerId, branchId });
      await findTypeOnOffer(act.db, offer, body.visitTypeId);
      return addWait(act, offer.practiceId, scope.patientId, body);
    }),

  async answerOwnOffer(call) {
    const own = aboutPatient(waits.patientId, call.scope);
    await acting(call, (act) => answer(act, call.params.waitId, own, call.body.accept));
    return DONE;
  },

  async removeOwnWait(call) {
    const own = aboutPatient(waits.patientId, call.scope);
    await acting(call, (act) => remove(act, call.params.waitId, own));
    return DONE;
  },
});
