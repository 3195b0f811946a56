import { and, eq } from 'drizzle-orm';
import { formatShortDay, formatTimes } from '@core/care/calendar/format';
import { REQUESTS } from '@core/care/calendar/rules';
import type { VisitRequest } from '@core/care/calendar/visit-contract';
import { addMinutes } from '@core/time/wall-clock';
import { appointments } from '@server/db/schema/calendar';
import { conflict, Refusal } from '@server/http/refusal';
import type { Pair } from '@server/http/scope';
import { heldDuring } from './clashes';
import { claimTime, visitsOf } from './diary';
import { findOffer, findTypeOnOffer, lengthOf } from './free-times';
import { assertBookable, lockBookablePatient, lockBranch, lockProvider } from './locks';
import { EARLIEST, inPeriod, readVisits, type FullVisit } from './read-visits';
import { insertVisit, instantsOf, type Act } from './save-visit';
import { termsOf } from './visit-types';

export async function requestVisit(act: Act, scope: Pair, body: VisitRequest): Promise<FullVisit> {
  const { db, now } = act;
  const offer = await findOffer(db, scope, body);
  const { practiceId, providerId, branchId } = offer;
  const patientId = await lockBookablePatient(db, practiceId, scope.patientId);
  const branch = await lockBranch(db, practiceId, branchId);
  assertBookable(await lockProvider(db, practiceId, providerId));

  const own = visitsOf(patientId, scope.onlyAt);
  const waiting = and(
    own,
    eq(appointments.practiceId, practiceId),
    eq(appointments.status, 'requested'),
    inPeriod('upcoming', now),
  );
  if ((await db.$count(appointments, waiting)) >= REQUESTS.openPerPractice) {
    throw conflict(
      `You already have ${REQUESTS.openPerPractice} requests waiting at ${offer.practiceName}. Cancel one, or wait for an answer.`,
    );
  }

  const { appointmentDate: date, startTime } = body;
  const type = await findTypeOnOffer(db, offer, body.visitTypeId);
  const wanted = { ...lengthOf(type), patientId, onlyAt: scope.onlyAt };
  const endTime = addMinutes(startTime, wanted.minutes);
  const place = { practiceId, patientId, providerId, branchId, date, startTime, endTime };
  const instants = instantsOf(place, branch.timeZone);
  const [other] = await readVisits(db, and(own, heldDuring(instants)), EARLIEST);
  if (other) {
    const when = `${formatShortDay(other.visit.date)}, ${formatTimes(other.visit)}`;
    throw new Refusal('clash', `You already have a visit with ${other.providerName} on ${when}.`);
  }

  await claimTime(act, offer, wanted, instants.startsAt);
  return insertVisit(act, { ...place, ...instants, ...termsOf(type), status: 'requested' });
}
