import { and } from 'drizzle-orm';
import { visits, type OwnVisit, type VisitOption } from '@core/care/calendar/visit-contract';
import { offsetOf, toPage } from '@core/contract/paging';
import { DONE } from '@core/contract/shapes';
import { appointments } from '@server/db/schema/calendar';
import { implement } from '@server/http/route';
import { aboutPatient } from '@server/modules/record/ownership/practice-rows';
import {
  findOffer,
  findTypeOnOffer,
  isOpenToPatients,
  lengthOf,
  readFreeTimes,
  readOffers,
} from './free-times';
import { lockVisit } from './locks';
import {
  cancelForPatient,
  changeableUntil,
  moveForPatient,
  readOpeningsFor,
} from './patient-changes';
import {
  addressOf,
  factsOf,
  inPeriod,
  nearestFirst,
  readVisit,
  readVisits,
  type FullVisit,
} from './read-visits';
import { requestVisit } from './request-visit';
import { acting } from './save-visit';
import { readVisitTypes } from './visit-types';

function toOwnVisit(full: FullVisit, now: Date): OwnVisit {
  const until = changeableUntil(full, now);
  return {
    ...factsOf(full),
    practiceName: full.practice.name,
    branchAddress: addressOf(full.branch),
    branchPhone: full.branch.primaryPhoneNumber,
    canCancel: until !== null,
    changeableUntil: until?.toISOString() ?? null,
  };
}

export const visitRoutes = implement(visits, {
  async listOwnVisits({ db, scope, query, now }) {
    const where = and(aboutPatient(appointments.patientId, scope), inPeriod(query.period, now));
    const rows = await readVisits(db, where, nearestFirst(query));
    const data = rows.map((row) => toOwnVisit(row, now));
    return toPage(data, await db.$count(appointments, where), query);
  },

  async listVisitOptions({ db, scope, query }) {
    const offers = await readOffers(db, scope);
    const data: VisitOption[] = [];
    for (const offer of offers.slice(offsetOf(query), offsetOf(query) + query.pageSize)) {
      const { practiceName, currency, providerId, providerName, branchId, branchName } = offer;
      const visitTypes = (await readVisitTypes(db, offer.practiceId))
        .filter((type) => isOpenToPatients(type, offer))
        .map(({ id, name, minutes, priceCents, isVideo }) => ({
          id,
          name,
          minutes,
          priceCents,
          isVideo,
        }));
      data.push({
        practiceName,
        currency,
        providerId,
        providerName,
        branchId,
        branchName,
        visitTypes,
      });
    }
    return toPage(data, offers.length, query);
  },

  async getFreeTimes({ db, scope, query, now }) {
    const { patientId, onlyAt } = scope;
    const offer = await findOffer(db, scope, query);
    const type = await findTypeOnOffer(db, offer, query.visitTypeId);
    return readFreeTimes(db, offer, { ...lengthOf(type), patientId, onlyAt }, query.startDate, now);
  },

  async requestVisit(call) {
    const { scope, body, now } = call;
    return toOwnVisit(await acting(call, (act) => requestVisit(act, scope, body)), now);
  },

  async getOwnOpenings(call) {
    const own = aboutPatient(appointments.patientId, call.scope);
    return readOpeningsFor(
      { ...call, caller: call.scope.caller },
      await readVisit(call.db, call.params.appointmentId, own),
      call.query,
    );
  },

  moveOwnVisit: (call) =>
    acting(call, async (act) => {
      const own = aboutPatient(appointments.patientId, call.scope);
      const before = await lockVisit(act.db, call.params.appointmentId, own);
      return toOwnVisit(await moveForPatient(act, before, new Date(call.body.startsAt)), act.now);
    }),

  cancelOwnVisit: (call) =>
    acting(call, async (act) => {
      const own = aboutPatient(appointments.patientId, call.scope);
      await cancelForPatient(act, await lockVisit(act.db, call.params.appointmentId, own));
      return DONE;
    }),
});
