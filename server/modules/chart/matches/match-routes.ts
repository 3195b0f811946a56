import { and, eq, type SQL } from 'drizzle-orm';
import {
  bookingMatches,
  type BookingMatch,
  type MatchedPerson,
} from '@core/chart/matches/contract';
import type { PatientSummary } from '@core/chart/patients/contract';
import { isSurelyOnePerson } from '@core/chart/patients/same-person';
import { toPage } from '@core/contract/paging';
import { DONE } from '@core/contract/shapes';
import { fullName } from '@core/people/name';
import type { Database } from '@server/db/database';
import { appointments } from '@server/db/schema/calendar';
import { auditShown } from '@server/http/audit';
import { reach } from '@server/http/reach';
import { conflict, notFound } from '@server/http/refusal';
import { implement } from '@server/http/route';
import { readVisit, readVisits, type FullVisit } from '@server/modules/care/calendar/read-visits';
import { findDuplicates } from '@server/modules/chart/patients/duplicates';
import { may } from '@server/modules/practice/panel/panel';
import { mergeCharts } from '@server/modules/chart/merging/merge-charts';

export function awaitingMatch(practiceId: string): SQL | undefined {
  return and(eq(appointments.practiceId, practiceId), eq(appointments.awaitsMatch, true));
}

/** Never a chart of the same booking, whose visitor has said that they are different children. */
async function findCandidates(
  db: Database,
  { visit, patient }: FullVisit,
  now: Date,
): Promise<PatientSummary[]> {
  const together = await db
    .select({ patientId: appointments.patientId })
    .from(appointments)
    .where(eq(appointments.onlineBookingId, visit.onlineBookingId ?? visit.id));
  const except = together.map(({ patientId }) => patientId);
  const [alike = []] = await findDuplicates(db, visit.practiceId, [patient], now, except);
  return alike;
}

function toPerson(patientId: string, person: PatientSummary | FullVisit['patient']): MatchedPerson {
  const { birthDate, email, phone } = person;
  return { patientId, name: fullName(person), birthDate, email, phone };
}

/** The desk cannot merge charts at large. Here it may fold in only what a booking made, and only into a likely match. */
export const matchRoutes = implement(bookingMatches, {
  async listBookingMatches(call) {
    const { db, scope, query, now } = call;
    const where = awaitingMatch(scope.practiceId);
    const data: BookingMatch[] = [];
    for (const full of await readVisits(db, where, { ...query, orderBy: 'asc' })) {
      const { visit, patient } = full;
      data.push({
        appointmentId: visit.id,
        visit: may(scope, 'view-appointments')
          ? { date: visit.date, startTime: visit.startTime }
          : null,
        booked: toPerson(patient.id, patient),
        candidates: (await findCandidates(db, full, now)).map((other) => ({
          ...toPerson(other.patientId, other),
          isSure: isSurelyOnePerson(other, patient),
        })),
      });
    }
    await auditShown(
      call,
      null,
      data.flatMap(({ booked, candidates }) => [booked, ...candidates]),
    );
    return toPage(data, await db.$count(appointments, where), query);
  },

  settleBookingMatch: (call) =>
    call.db.transaction(async (db) => {
      const {
        scope: { caller, practiceId },
        body: { chartId, ...checked },
        now,
      } = call;
      const full = await readVisit(
        db,
        call.params.appointmentId,
        eq(appointments.practiceId, practiceId),
      );
      const { id, patientId, awaitsMatch } = full.visit;
      if (!awaitsMatch) throw conflict('Someone has settled this already.');
      if (chartId) {
        const kept = (await findCandidates(db, full, now)).find(
          (each) => each.patientId === chartId.toLowerCase(),
        );
        if (!kept) throw notFound();
        const { scope } = await reach(db, caller, kept.patientId);
        // By its own id: once a colleague has merged it, `reach` would lead on to a real patient's chart.
        const booked = { caller, practiceId, patientId, withheld: [] };
        await mergeCharts({ ...call, db }, { ...scope, practiceId }, booked, checked, now);
      } else await auditShown({ ...call, db }, null, [{ patientId }]);
      await db.update(appointments).set({ awaitsMatch: false }).where(eq(appointments.id, id));
      return DONE;
    }),
});
