import { and, eq, inArray, sql } from 'drizzle-orm';
import type { Alert } from '@core/chart/dashboards/contract';
import type { WaitingInvitation } from '@core/chart/invitations/contract';
import type { PatientDetail } from '@core/chart/patients/contract';
import { fullName } from '@core/people/name';
import type { Database } from '@server/db/database';
import { prepared, type Given } from '@server/db/prepared';
import { accounts } from '@server/db/schema/accounts';
import { invitations, patients } from '@server/db/schema/patients';
import { conflict } from '@server/http/refusal';
import type { ChartScope, StaffScope } from '@server/http/scope';
import { isStaffAddress } from './needs-release';

export type InvitationRow = typeof invitations.$inferSelect;

export const MOST_ALERTS = 5;

const isWaiting = inArray(invitations.status, ['held', 'asked']).inlineParams();

const selectWaiting = prepared((db, { patientId }: Given<{ patientId: string }>) =>
  db
    .select({ invitation: invitations, typedBy: accounts.displayName, record: patients })
    .from(invitations)
    .innerJoin(accounts, eq(accounts.id, invitations.invitedBy))
    .leftJoin(patients, eq(patients.id, invitations.recordId))
    .where(and(eq(invitations.patientId, patientId), isWaiting)),
);

/** What the practice has yet to decide about a chart's invitation. */
export async function readWaiting(
  db: Database,
  patientId: string,
): Promise<Pick<PatientDetail, 'heldInvitation' | 'askedJoin'>> {
  const [row] = await selectWaiting(db, { patientId });
  if (!row) return {};
  const { invitation, typedBy, record } = row;
  const { id: invitationId, email } = invitation;
  if (record)
    return {
      askedJoin: { invitationId, email, name: fullName(record), birthDate: record.birthDate },
    };
  return {
    heldInvitation: {
      invitationId,
      email,
      typedBy,
      askedAt: invitation.sentAt.toISOString(),
      isStaffAddress: await isStaffAddress(db, invitation.practiceId, email),
    },
  };
}

/** The chart must be locked. */
export async function findWaiting(
  db: Database,
  { patientId }: ChartScope,
  { id, status }: Pick<InvitationRow, 'id' | 'status'>,
): Promise<InvitationRow> {
  const [found] = await db
    .select()
    .from(invitations)
    .where(
      and(
        eq(invitations.id, id),
        eq(invitations.patientId, patientId),
        eq(invitations.status, status),
      ),
    );
  if (!found)
    throw conflict('This has just been answered, replaced or cancelled. Reload the chart.');
  return found;
}

const selectAnswerable = prepared(
  (db, { practiceId }: Given<{ practiceId: string }>, mayJoin: boolean) =>
    db
      .select({ status: invitations.status, sentAt: invitations.sentAt, chart: patients })
      .from(invitations)
      .innerJoin(patients, eq(patients.id, invitations.patientId))
      .where(
        and(
          eq(invitations.practiceId, practiceId),
          mayJoin ? isWaiting : sql`${invitations.status} = 'held'`,
        ),
      )
      .orderBy(invitations.sentAt, invitations.id),
);

/** The oldest first, for those who can answer them. */
export async function readAnswerable(
  db: Database,
  { practiceId, rights }: StaffScope,
): Promise<WaitingInvitation[]> {
  if (!rights.includes('view-charts')) return [];
  const rows = await selectAnswerable(db, { practiceId }, rights.includes('edit-charts'));
  return rows.map(({ status, sentAt, chart }) => ({
    patientId: chart.id,
    patientName: fullName(chart),
    status: status === 'held' ? 'held' : 'asked',
    since: sentAt.toISOString(),
  }));
}

export async function readInvitationAlerts(db: Database, scope: StaffScope): Promise<Alert[]> {
  const oldest = (await readAnswerable(db, scope)).slice(0, MOST_ALERTS);
  return oldest.map(({ status, patientId, patientName }) => ({
    tone: 'warning',
    text:
      status === 'held'
        ? `An invitation for ${patientName} waits to be released`
        : `Another record waits to be compared with the chart of ${patientName}`,
    link: `/patients/${patientId}`,
  }));
}
