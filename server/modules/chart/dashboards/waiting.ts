import { and, desc, eq, not, sql, type SQL } from 'drizzle-orm';
import type { Alert, UnfinishedIntakes } from '@core/chart/dashboards/contract';
import { fullName } from '@core/people/name';
import { countRows } from '@server/db/count-rows';
import type { Database } from '@server/db/database';
import { appointments } from '@server/db/schema/calendar';
import { sections } from '@server/db/schema/intake';
import { careLinks, patients } from '@server/db/schema/patients';
import { memberships } from '@server/db/schema/practices';
import type { StaffScope } from '@server/http/scope';
import { isShared, withholdsAny } from '@server/http/visible-to';
import { countVisitRequests } from '@server/modules/care/calendar/read-visits';
import { readAddressAlerts } from '@server/modules/chart/invitations/unconfirmed-addresses';
import { readInvitationAlerts } from '@server/modules/chart/invitations/waiting-invitations';
import { awaitingMatch } from '@server/modules/chart/matches/match-routes';
import { countPatientRequests } from '@server/modules/chart/sharing/care-link-routes';
import { sectionsAskedBy } from '@server/modules/practice/panel/asked-sections';
import { inPanel, linkInPanel, may, NAME, ofPatient } from '@server/modules/practice/panel/panel';
import { alertOf } from './feeds';

const LISTED = 5;

const asked = sectionsAskedBy(careLinks.practiceId);

const saved = sql`(
  select count(*) from ${sections} where ${sections.patientId} = ${patients.id} and ${sections.key} = any(${asked}) and ${isShared(sections.key)}
)`.mapWith(Number);

const shared = sql`(
  select count(*) from unnest(${asked}) as part where ${isShared(sql`part`)}
)`.mapWith(Number);

function isUnfinished(scope: StaffScope): SQL | undefined {
  return and(inPanel(scope), sql`${saved} < ${shared}`);
}

/** Most patients withhold nothing, and one pass over their sections finds who has finished. */
export async function countUnfinishedIntakes(db: Database, scope: StaffScope): Promise<number> {
  const keys = sectionsAskedBy(sql`${scope.practiceId}`);
  const sharesAll = and(linkInPanel(scope), not(withholdsAny));
  const unfinished = db
    .select({ id: careLinks.patientId })
    .from(careLinks)
    .leftJoin(
      sections,
      and(eq(sections.patientId, careLinks.patientId), sql`${sections.key} = any(${keys})`),
    )
    .where(sharesAll)
    .groupBy(careLinks.patientId)
    .having(sql`count(${sections.key}) < cardinality(${keys})`);
  const withholding = db
    .select({ id: patients.id })
    .from(careLinks)
    .innerJoin(patients, ofPatient)
    .where(and(isUnfinished(scope), withholdsAny));
  return (await countRows(db, unfinished)) + (await countRows(db, withholding));
}

/** The newest patients first: theirs are the intakes that someone is likely to be waiting on. */
export async function readUnfinishedIntakes(
  db: Database,
  scope: StaffScope,
  counted: number,
): Promise<UnfinishedIntakes> {
  const rows = await db
    .select({ patientId: patients.id, patient: NAME, saved, shared })
    .from(careLinks)
    .innerJoin(patients, ofPatient)
    .where(isUnfinished(scope))
    .orderBy(desc(careLinks.since), patients.id)
    .limit(LISTED);
  return {
    // The count may be a minute old, and must not contradict the list.
    total: rows.length < LISTED ? rows.length : Math.max(counted, LISTED),
    patients: rows.map(({ patient, ...row }) => ({ ...row, name: fullName(patient) })),
  };
}

/** Each kind of request is shown to those who can answer it. */
export async function readRequests(db: Database, scope: StaffScope, now: Date): Promise<Alert[]> {
  const { practiceId } = scope;
  const staff = and(eq(memberships.practiceId, practiceId), eq(memberships.status, 'requested'));
  return [
    ...(await readInvitationAlerts(db, scope)),
    ...(await readAddressAlerts(db, scope, now)),
    ...alertOf(
      may(scope, 'view-appointments', 'manage-appointments')
        ? await countVisitRequests(db, practiceId, now)
        : 0,
      ['visit request waits to be confirmed', 'visit requests wait to be confirmed'],
      '/calendar?view=requests',
    ),
    ...alertOf(
      may(scope, 'edit-patients') ? await db.$count(appointments, awaitingMatch(practiceId)) : 0,
      ['online booking may be of a current patient', 'online bookings may be of current patients'],
      '/booking-matches',
    ),
    ...alertOf(
      may(scope, 'view-patients', 'edit-patients') ? await countPatientRequests(db, practiceId) : 0,
      ['patient asks to join', 'patients ask to join'],
      '/patients',
    ),
    ...alertOf(
      may(scope, 'manage-staff') ? await db.$count(memberships, staff) : 0,
      ['provider asks to join the staff', 'providers ask to join the staff'],
      '/staff',
    ),
  ];
}
