import { and, eq, inArray, isNull, lte, sql, type SQL } from 'drizzle-orm';
import { INVITATION_OBSTACLES, type InvitationObstacle } from '@core/chart/patients/chart';
import type { PatientSummary } from '@core/chart/patients/contract';
import type { BulkOutcome, Invitable } from '@core/chart/patients/desk-contract';
import { ADULT_AGE, birthdayAt } from '@core/people/proxy';
import { utcDateOf } from '@core/time/calendar-date';
import { isAmong } from '@server/db/conditions';
import type { Database } from '@server/db/database';
import { appointments } from '@server/db/schema/calendar';
import { proxies } from '@server/db/schema/family';
import { careLinks, invitations, patients } from '@server/db/schema/patients';
import { auditShown, type Audited } from '@server/http/audit';
import { isOnRecord } from '@server/http/proxies';
import { Refusal } from '@server/http/refusal';
import type { Backend } from '@server/http/route';
import type { StaffScope } from '@server/http/scope';
import { isShared } from '@server/http/visible-to';
import { invite } from '@server/modules/chart/invitations/send-invitation';
import { ofPatient } from '@server/modules/practice/panel/panel';
import { assertTakesOn } from '@server/modules/practice/subscription/standing';
import { lockPatient } from '@server/modules/record/ownership/change-record';
import { atPractice } from './patient-filter';
import { selectSummaries } from './query-patients';

function latestAdultBirthDate(now: Date): string {
  return birthdayAt(utcDateOf(now), -ADULT_AGE);
}

/** The patients among these whose address is also another adult's, or that of one of their guardians. */
async function findSharing(
  db: Database,
  practiceId: string,
  people: PatientSummary[],
  now: Date,
): Promise<Set<string>> {
  const emails = people.flatMap(({ email }) => email ?? []);
  const adults = await db
    .select({ email: patients.email })
    .from(careLinks)
    .innerJoin(patients, ofPatient)
    .where(
      and(
        atPractice(practiceId),
        isShared('general-information'),
        isNull(patients.deletedAt),
        isAmong(patients.email, emails),
        lte(patients.birthDate, latestAdultBirthDate(now)),
      ),
    );
  const users = new Map<string | null, number>();
  for (const { email } of adults) users.set(email, (users.get(email) ?? 0) + 1);
  const wards = await db
    .select({ patientId: proxies.patientId })
    .from(proxies)
    .innerJoin(patients, and(eq(patients.id, proxies.patientId), eq(patients.email, proxies.email)))
    .where(and(eq(proxies.practiceId, practiceId), isOnRecord));
  const sharing = people.filter(({ email }) => (users.get(email) ?? 0) > 1);
  return new Set([...sharing, ...wards].map(({ patientId }) => patientId));
}

/** Nobody looks at each address here, so any that might be a relative's is left for an invitation by hand. */
export async function readInvitable(
  db: Database,
  practiceId: string,
  where: SQL | undefined,
  now: Date,
): Promise<Invitable[]> {
  const byName = [sql`${patients.lastNameKey}`, sql`${patients.firstNameKey}`];
  const people = await selectSummaries(db, and(atPractice(practiceId), where), now, byName);
  const sharing = await findSharing(db, practiceId, people, now);
  const waiting = await db
    .select({ patientId: invitations.patientId })
    .from(invitations)
    .where(
      and(eq(invitations.practiceId, practiceId), inArray(invitations.status, ['held', 'asked'])),
    );
  const held = new Set(waiting.map(({ patientId }) => patientId));

  // With a login, the booking's chart would be the one that a merge keeps, whoever had booked.
  const unmatched = await db
    .select({ patientId: appointments.patientId })
    .from(appointments)
    .where(and(eq(appointments.practiceId, practiceId), eq(appointments.awaitsMatch, true)));

  function obstacleTo({
    patientId,
    status,
    email,
    birthDate,
  }: PatientSummary): InvitationObstacle | null {
    if (status !== 'no-login' || held.has(patientId)) return 'not-waiting';
    if (birthDate > latestAdultBirthDate(now)) return 'child';
    if (!email) return 'no-email';
    if (unmatched.some((each) => each.patientId === patientId)) return 'awaits-match';
    return sharing.has(patientId) ? 'shared-email' : null;
  }
  return people.map((person) => {
    const { patientId, firstName, lastName, birthDate, email } = person;
    return { patientId, firstName, lastName, birthDate, email, obstacle: obstacleTo(person) };
  });
}

export async function inviteMany(
  { db: outer, services, entry }: Backend & Audited,
  { caller, practiceId }: StaffScope,
  patientIds: string[],
  now: Date,
): Promise<BulkOutcome[]> {
  await assertTakesOn(outer, practiceId, 'patients', now);
  const found = await readInvitable(outer, practiceId, isAmong(patients.id, patientIds), now);

  async function inviteOne(patientId: string): Promise<Omit<BulkOutcome, 'patientId'>> {
    const { email, obstacle } = found.find((each) => each.patientId === patientId) ?? {};
    if (obstacle) return { outcome: 'skipped', reason: INVITATION_OBSTACLES[obstacle] };
    if (!email) return { outcome: 'skipped', reason: 'Is not one of your patients' };
    return outer.transaction(async (db) => {
      await lockPatient(db, patientId);
      // Under the lock, since the same list may be on its way twice, or the address just corrected.
      const [chart] = await selectSummaries(
        db,
        and(atPractice(practiceId), eq(patients.id, patientId)),
        now,
      );
      if (chart?.status !== 'no-login' || chart.email !== email)
        return { outcome: 'skipped', reason: 'Has just been invited or changed' };
      await auditShown({ db, entry }, null, [{ patientId }]);
      return {
        outcome: await invite({ db, services }, { caller, practiceId, patientId }, email, now),
      };
    });
  }

  const outcomes: BulkOutcome[] = [];
  for (const patientId of new Set(patientIds.map((id) => id.toLowerCase()))) {
    const outcome = await inviteOne(patientId).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      return { outcome: 'skipped', reason: error.message } as const;
    });
    outcomes.push({ patientId, ...outcome });
  }
  return outcomes;
}
