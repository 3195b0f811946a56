import { and, count, desc, eq, isNull, ne, type SQL } from 'drizzle-orm';
import { careLinks as contract } from '@core/contract/care-links';
import { offsetOf, toPage } from '@core/contract/paging';
import { DONE } from '@core/contract/shapes';
import { fullName } from '@core/people/name';
import { only, type Database } from '../../db/database';
import { careLinks, patients } from '../../db/schema/patients';
import { practices } from '../../db/schema/practices';
import { conflict, notFound } from '../../http/refusal';
import { implement } from '../../http/route';
import { assertTakesOn } from '../billing/standing';
import { tellOfAnswer, tellOfRequest } from '../notifications/record-notices';
import { findPracticeByCode } from '../practices/practice-code';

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
      })
      .from(careLinks)
      .innerJoin(practices, eq(practices.id, careLinks.practiceId))
      .where(own)
      .orderBy(desc(careLinks.since), careLinks.id)
      .limit(query.pageSize)
      .offset(offsetOf(query));
    const links = rows.map((row) => ({ ...row, since: row.since.toISOString() }));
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

  async withdrawCareLinkRequest({ db, scope, params }) {
    const removed = await db
      .delete(careLinks)
      .where(
        and(
          eq(careLinks.id, params.linkId),
          eq(careLinks.patientId, scope.patientId),
          ne(careLinks.status, 'active'),
        ),
      )
      .returning();
    if (removed.length === 0) throw notFound();
    return DONE;
  },

  async listPatientRequests({ db, scope, query }) {
    const rows = await db
      .select({ id: careLinks.id, since: careLinks.since, patient: patients })
      .from(careLinks)
      .innerJoin(patients, ofPatient)
      .where(waitingAt(scope.practiceId))
      .orderBy(careLinks.since, careLinks.id)
      .limit(query.pageSize)
      .offset(offsetOf(query));
    const requests = rows.map(({ id, since, patient }) => ({
      id,
      name: fullName(patient),
      firstName: patient.firstName,
      lastName: patient.lastName,
      birthDate: patient.birthDate,
      email: patient.email,
      requestedAt: since.toISOString(),
    }));
    return toPage(requests, await countPatientRequests(db, scope.practiceId), query);
  },

  answerPatientRequest: ({ db: outer, scope, params, body, now }) =>
    outer.transaction(async (db) => {
      const answered = await db
        .update(careLinks)
        .set({ status: body.approve ? 'active' : 'declined', since: now })
        .from(patients)
        .where(and(eq(careLinks.id, params.linkId), ofPatient, waitingAt(scope.practiceId)))
        .returning({ practiceId: careLinks.practiceId, patientId: careLinks.patientId });
      if (answered.length === 0) throw notFound();
      if (body.approve) await assertTakesOn(db, scope.practiceId, 'patients', now);
      await tellOfAnswer(db, only(answered), body.approve, now);
      return DONE;
    }),
});
