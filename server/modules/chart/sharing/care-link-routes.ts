import { and, count, desc, eq, isNull, ne, type SQL } from 'drizzle-orm';
import { careLinks as contract } from '@core/chart/sharing/contract';
import { offsetOf, toPage } from '@core/contract/paging';
import { DONE } from '@core/contract/shapes';
import { fullName } from '@core/people/name';
import { only, type Database } from '@server/db/database';
import { careLinks, patients } from '@server/db/schema/patients';
import { practices } from '@server/db/schema/practices';
import { conflict, notFound } from '@server/http/refusal';
import { implement } from '@server/http/route';
import { isWithheld } from '@server/http/visible-to';
import { acting } from '@server/modules/care/calendar/save-visit';
import { findPracticeByCode } from '@server/modules/practice/details/practice-code';
import { tellOfAnswer, tellOfRequest } from '@server/modules/practice/panel/record-notices';
import { assertTakesOn } from '@server/modules/practice/subscription/standing';
import { locked, lockPatient } from '@server/modules/record/ownership/change-record';
import { auditConsent } from './audit-consent';
import { endLink, withdrawRequest, withhold } from './change-consent';
import { findCopies, findLoss, retireCopy } from './kept-copy';
import { takeOwedCopies } from './owed-copy';

function waitingAt(practiceId: string): SQL | undefined {
  return and(
    eq(careLinks.practiceId, practiceId),
    eq(careLinks.status, 'requested'),
    isNull(patients.deletedAt),
  );
}

const ofPatient = eq(patients.id, careLinks.patientId);

export async function countPatientRequests(db: Database, practiceId: string): Promise<number> {
  return only(
    await db
      .select({ total: count() })
      .from(careLinks)
      .innerJoin(patients, ofPatient)
      .where(waitingAt(practiceId)),
  ).total;
}

export const careLinkRoutes = implement(contract, {
  async listCareLinks({ db, scope, query }) {
    const own = eq(careLinks.patientId, scope.patientId);
    const rows = await db
      .select({
        id: careLinks.id,
        practiceName: practices.name,
        practicePhone: practices.phoneNumber,
        status: careLinks.status,
        since: careLinks.since,
        withheld: careLinks.withheld,
        version: careLinks.version,
        practiceId: careLinks.practiceId,
      })
      .from(careLinks)
      .innerJoin(practices, eq(practices.id, careLinks.practiceId))
      .where(own)
      .orderBy(desc(careLinks.since), careLinks.id)
      .limit(query.pageSize)
      .offset(offsetOf(query));
    const copies = await findCopies(db, scope.patientId);
    const links = rows.map(({ practiceId, since, ...row }) => ({
      ...row,
      since: since.toISOString(),
      copyKeptAt:
        copies.find((copy) => copy.practiceId === practiceId)?.takenAt?.toISOString() ?? null,
    }));
    return toPage(links, await db.$count(careLinks, own), query);
  },

  requestCareLink: ({ db: outer, scope: { patientId }, body, now }) =>
    outer.transaction(async (db) => {
      const practice = await findPracticeByCode(db, body.practiceId);
      const request = { status: 'requested', since: now } as const;
      const saved = await db
        .insert(careLinks)
        .values({ practiceId: practice.id, patientId, ...request })
        .onConflictDoUpdate({
          target: [careLinks.practiceId, careLinks.patientId],
          set: request,
          setWhere: ne(careLinks.status, 'active'),
        })
        .returning();
      if (saved.length === 0)
        throw conflict(`You already share your record with ${practice.name}.`);
      await tellOfRequest(db, only(saved), now);
      return { practiceName: practice.name };
    }),

  withdrawCareLinkRequest: locked(({ db, scope, params }) =>
    withdrawRequest(db, scope, params.linkId).then(() => DONE),
  ),

  setWithheldParts: locked(async ({ db, scope, params, body, entry }) => {
    await withhold(db, scope, params.linkId, body);
    await auditConsent({ db, entry }, eq(careLinks.id, params.linkId), 'patient');
    return DONE;
  }),

  async endCareLink(call) {
    const { db, services, scope, params, entry } = call;
    await acting(call, async (act) => {
      await endLink(act, scope, params.linkId);
      await auditConsent({ db: act.db, entry }, eq(careLinks.id, params.linkId), 'patient');
    });
    // The link has ended, and the patient need not wait for this. A timer tries again if it fails.
    takeOwedCopies(db, scope.patientId).catch((error: unknown) =>
      services.log.warn({ error }, 'A practice’s copy could not be taken yet'),
    );
    return DONE;
  },

  async listPatientRequests({ db, scope, query }) {
    const rows = await db
      .select({
        id: careLinks.id,
        since: careLinks.since,
        withheld: careLinks.withheld,
        patient: patients,
      })
      .from(careLinks)
      .innerJoin(patients, ofPatient)
      .where(waitingAt(scope.practiceId))
      .orderBy(careLinks.since, careLinks.id)
      .limit(query.pageSize)
      .offset(offsetOf(query));
    const requests = await Promise.all(
      rows.map(async ({ id, since, withheld, patient }) => ({
        id,
        name: fullName(patient),
        firstName: patient.firstName,
        lastName: patient.lastName,
        birthDate: patient.birthDate,
        email: isWithheld({ withheld }, 'general-information') ? null : patient.email,
        requestedAt: since.toISOString(),
        copy: await findLoss(db, { practiceId: scope.practiceId, patientId: patient.id, withheld }),
      })),
    );
    return toPage(requests, await countPatientRequests(db, scope.practiceId), query);
  },

  answerPatientRequest: ({ db: outer, scope, params, body, now, entry }) =>
    outer.transaction(async (db) => {
      const waiting = and(eq(careLinks.id, params.linkId), ofPatient, waitingAt(scope.practiceId));
      const [asker] = await db
        .select({ id: patients.id })
        .from(careLinks)
        .innerJoin(patients, waiting);
      if (!asker) throw notFound();
      await lockPatient(db, asker.id);
      const answered = await db
        .update(careLinks)
        .set({ status: body.approve ? 'active' : 'declined', since: now })
        .from(patients)
        .where(waiting)
        .returning({ practiceId: careLinks.practiceId, patientId: careLinks.patientId });
      if (answered.length === 0) throw notFound();
      if (body.approve) {
        await assertTakesOn(db, scope.practiceId, 'patients', now);
        await retireCopy(db, only(answered));
        await auditConsent({ db, entry }, eq(careLinks.id, params.linkId), 'practice');
      }
      await tellOfAnswer(db, only(answered), body.approve, now);
      return DONE;
    }),
});
