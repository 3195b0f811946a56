import { eq } from 'drizzle-orm';
import type { AppointmentChange, Booking } from '@core/care/calendar/appointment-contract';
import { branchFor } from '@core/care/calendar/branch-for';
import { ENDS_TOO_EARLY, ENDS_TOO_LATE } from '@core/care/calendar/rules';
import { HOLDING_STATUSES, obstacleTo, OPEN_STATUSES } from '@core/care/calendar/visit-status';
import { isOfferedBy } from '@core/care/calendar/visit-type';
import type { VisitType } from '@core/care/calendar/visit-type-contract';
import { addMinutes, minutesOf, wallClockAt } from '@core/time/wall-clock';
import type { Database } from '@server/db/database';
import { appointments } from '@server/db/schema/calendar';
import {
  assertCurrent,
  conflict,
  invalid,
  notFound,
  Refusal,
  sharingEnded,
} from '@server/http/refusal';
import { findClash, type Place } from './clashes';
import { assertBookable, lockBookablePatient, lockBranch, lockProvider, lockVisit } from './locks';
import { hasMoved } from './news';
import { readBranches, readProviders } from './providers';
import type { FullVisit, VisitRow } from './read-visits';
import {
  insertVisit,
  instantsOf,
  updateVisit,
  type Act,
  type Placed,
  type Scheduling,
} from './save-visit';
import { findVisitType, termsOf, type Terms } from './visit-types';

/** Where the provider works then. */
async function findBranch(
  db: Database,
  wanted: Pick<Place, 'practiceId' | 'providerId' | 'date' | 'startTime'> & { branchId?: string },
): Promise<string> {
  const { practiceId, providerId } = wanted;
  const usual = wanted.branchId ?? (await readBranches(db, practiceId, providerId))[0]?.id;
  if (!usual) throw notFound();
  const provider = (await readProviders(db, practiceId)).find(
    ({ id }) => id === providerId.toLowerCase(),
  );
  return provider ? branchFor(provider, wanted, usual) : usual;
}

function assertWithinDay({ startTime, endTime }: Pick<Place, 'startTime' | 'endTime'>): void {
  if (endTime <= startTime) throw invalid({ endTime: ENDS_TOO_EARLY });
  if (endTime >= '24:00') throw invalid({ endTime: ENDS_TOO_LATE });
}

/** Told as a clash, so that staff can overrule it when one provider stands in for another. */
function assertOffered(
  type: VisitType | null,
  place: Place,
  providerName: string,
  branchName: string,
): void {
  if (type && !isOfferedBy(type, place))
    throw new Refusal('clash', `${providerName} does not offer “${type.name}” at ${branchName}.`);
}

/** A new visit whose patient, branch and provider are locked. */
export interface Planned {
  place: Place & Terms;
  timeZone: string;
  providerName: string;
}

export async function planVisit(
  { db, caller }: Act,
  practiceId: string,
  body: Booking,
): Promise<Planned> {
  const { appointmentDate: date, startTime } = body;
  const providerId = (body.providerId ?? caller.context.id).toLowerCase();
  const patientId = await lockBookablePatient(db, practiceId, body.patientId);
  const type = await findVisitType(db, practiceId, body.visitTypeId);
  const endTime = body.endTime ?? (type && addMinutes(startTime, type.minutes));
  if (!endTime) throw invalid({ endTime: 'Enter a time, such as 09:30' });
  assertWithinDay({ startTime, endTime });
  const branchId =
    body.branchId ?? (await findBranch(db, { practiceId, providerId, date, startTime }));
  const branch = await lockBranch(db, practiceId, branchId);
  const provider = await lockProvider(db, practiceId, providerId);
  assertBookable(provider);

  const place = {
    practiceId,
    patientId,
    providerId,
    branchId: branch.id,
    date,
    startTime,
    endTime,
  };
  if (!body.allowClash) assertOffered(type, place, provider.name, branch.name);
  return {
    place: { ...place, ...termsOf(type) },
    timeZone: branch.timeZone,
    providerName: provider.name,
  };
}

async function assertNoClash(
  act: Scheduling,
  placed: Placed & Pick<Terms, 'bufferMinutes'>,
  providerName: string,
  exceptId?: string,
): Promise<void> {
  const clash = await findClash(act, placed, providerName, exceptId);
  if (clash) throw new Refusal('clash', clash);
}

export async function bookVisit(act: Act, practiceId: string, body: Booking): Promise<FullVisit> {
  const { place, timeZone, providerName } = await planVisit(act, practiceId, body);
  const placed = { ...place, ...instantsOf(place, timeZone) };
  if (!body.allowClash) await assertNoClash(act, placed, providerName);
  return insertVisit(act, { ...placed, status: 'booked' });
}

function placeAfter(visit: VisitRow, change: AppointmentChange, minutes = minutesOf(visit)): Place {
  const { practiceId, patientId } = visit;
  if (change.patientId && change.patientId.toLowerCase() !== patientId)
    throw invalid({ patientId: 'A visit keeps its patient. Cancel it and book another.' });
  const { startTime = visit.startTime, appointmentDate: date = visit.date } = change;
  const endTime = change.endTime ?? addMinutes(startTime, minutes);
  assertWithinDay({ startTime, endTime });
  const providerId = change.providerId?.toLowerCase() ?? visit.providerId;
  const branchId = change.branchId?.toLowerCase() ?? visit.branchId;
  return { practiceId, patientId, providerId, branchId, date, startTime, endTime };
}

export async function changeVisit(
  act: Scheduling,
  practiceId: string,
  id: string,
  change: AppointmentChange,
): Promise<FullVisit> {
  const { db, now } = act;
  const before = await lockVisit(db, id, eq(appointments.practiceId, practiceId));
  const { visit } = before;
  if (before.patient.copyOf) throw sharingEnded();
  assertCurrent(change.version, visit.version);
  const { status = visit.status } = change;
  const { visitTypeId = visit.visitTypeId, isPatientsWish } = change;
  const isRetyped = (visitTypeId?.toLowerCase() ?? null) !== visit.visitTypeId;
  const type = await findVisitType(db, practiceId, visitTypeId, { orRetired: !isRetyped });
  const terms = isRetyped ? termsOf(type) : {};
  const place = placeAfter(visit, change, isRetyped ? type?.minutes : undefined);
  if (place.providerId !== visit.providerId && !change.branchId)
    place.branchId = await findBranch(db, place);
  const isMoved = isRetyped || hasMoved(visit, { ...visit, ...place });
  if (!isMoved && status === visit.status) return before;

  if (isMoved && !OPEN_STATUSES.includes(status))
    throw conflict('A visit that is over or cancelled cannot be moved.');
  const clock = wallClockAt(now, before.branch.timeZone);
  const from = { status: visit.status, appointmentDate: place.date, startTime: place.startTime };
  const obstacle = status === visit.status ? null : obstacleTo(status, from, clock);
  if (obstacle) throw conflict(obstacle);
  if (status === 'arrived' && place.date > clock.date)
    throw conflict('Undo the arrival before moving this visit to a later day.');

  const retakesTime = HOLDING_STATUSES.includes(status) && !HOLDING_STATUSES.includes(visit.status);
  const isConfirmed = visit.status === 'requested' && status === 'booked';
  if (!isMoved && !retakesTime && !isConfirmed)
    return updateVisit({ ...act, isPatientsWish }, before, status);

  await lockBookablePatient(db, practiceId, visit.patientId);
  const branch = await lockBranch(db, practiceId, place.branchId);
  const provider = await lockProvider(db, practiceId, place.providerId);
  // A deactivated provider's visit can be moved about, but nothing new is promised in their name.
  if (place.providerId !== visit.providerId || isConfirmed || visit.status === 'cancelled')
    assertBookable(provider);
  const { bufferMinutes } = visit;
  const placed = { ...place, bufferMinutes, ...terms, ...instantsOf(place, branch.timeZone) };
  if (!change.allowClash) {
    if (isRetyped || place.providerId !== visit.providerId || place.branchId !== visit.branchId)
      assertOffered(type, place, provider.name, branch.name);
    await assertNoClash(act, placed, provider.name, visit.id);
  }
  return updateVisit(act, before, status, placed);
}
