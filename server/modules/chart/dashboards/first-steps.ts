import {
  and,
  eq,
  exists,
  gt,
  inArray,
  isNotNull,
  ne,
  notInArray,
  or,
  sql,
  type SQL,
} from 'drizzle-orm';
import type { FirstStep } from '@core/chart/dashboards/contract';
import type { Right } from '@core/contract/rights';
import type { Database } from '@server/db/database';
import { appointments, workingHours } from '@server/db/schema/calendar';
import { notes } from '@server/db/schema/care';
import { invoices } from '@server/db/schema/invoices';
import { careLinks, invitations, patientAccounts } from '@server/db/schema/patients';
import { memberships, practices, staffInvitations } from '@server/db/schema/practices';
import type { StaffScope } from '@server/http/scope';
import { linkedTo, may } from '@server/modules/practice/panel/panel';

/** After this a practice is no longer new, and a step that it left undone is one that it does not want. */
const NEW_FOR_MS = 90 * 24 * 60 * 60 * 1000;

/** In the order of doing. The rights are those of the screen that a step leads to. */
const STEPS: { key: FirstStep['key']; needs: Right[] }[] = [
  { key: 'patient', needs: ['view-patients', 'edit-patients'] },
  { key: 'visit', needs: ['view-patients', 'view-appointments', 'manage-appointments'] },
  { key: 'note', needs: ['view-patients', 'view-appointments', 'edit-charts'] },
  { key: 'invoice', needs: ['patient-billing'] },
  { key: 'hours', needs: ['view-appointments', 'manage-appointments'] },
  { key: 'staff', needs: ['manage-staff'] },
  { key: 'invitation', needs: ['view-patients', 'edit-patients'] },
];

function signsOfDone(db: Database, scope: StaffScope): Record<FirstStep['key'], SQL<boolean>> {
  const { practiceId } = scope;
  const anyOf = (...queries: Parameters<typeof exists>[0][]): SQL<boolean> =>
    sql<boolean>`${or(...queries.map(exists))}`;
  const members = eq(memberships.practiceId, practiceId);
  const others = ne(memberships.id, scope.caller.context.id);
  return {
    hours: anyOf(
      db
        .select()
        .from(workingHours)
        .where(
          inArray(
            workingHours.providerId,
            db.select({ id: memberships.id }).from(memberships).where(members),
          ),
        ),
    ),
    staff: anyOf(
      db
        .select()
        .from(memberships)
        .where(and(members, others, eq(memberships.status, 'active'))),
      db.select().from(staffInvitations).where(eq(staffInvitations.practiceId, practiceId)),
    ),
    patient: anyOf(db.select().from(careLinks).where(linkedTo(scope))),
    invitation: anyOf(
      db
        .select()
        .from(invitations)
        .where(
          and(
            eq(invitations.practiceId, practiceId),
            notInArray(invitations.status, ['held', 'revoked']),
          ),
        ),
      db
        .select({ id: careLinks.id })
        .from(careLinks)
        .innerJoin(patientAccounts, eq(patientAccounts.patientId, careLinks.patientId))
        .where(linkedTo(scope)),
    ),
    visit: anyOf(db.select().from(appointments).where(eq(appointments.practiceId, practiceId))),
    note: anyOf(
      db
        .select()
        .from(notes)
        .where(and(eq(notes.practiceId, practiceId), isNotNull(notes.signedAt))),
    ),
    invoice: anyOf(
      db
        .select()
        .from(invoices)
        .where(and(eq(invoices.practiceId, practiceId), isNotNull(invoices.number))),
    ),
  };
}

/** The steps that the caller may take. None once they are all done, or the list was put away. */
export async function readFirstSteps(
  db: Database,
  scope: StaffScope,
  now: Date,
): Promise<FirstStep[]> {
  const [done] = await db
    .select(signsOfDone(db, scope))
    .from(memberships)
    .innerJoin(practices, eq(practices.id, memberships.practiceId))
    .where(
      and(
        eq(memberships.id, scope.caller.context.id),
        eq(memberships.hidesGettingStarted, false),
        gt(practices.createdAt, new Date(now.getTime() - NEW_FOR_MS)),
      ),
    );
  if (!done) return [];
  const steps = STEPS.filter(({ needs }) => may(scope, ...needs)).map(({ key }) => ({
    key,
    isDone: done[key],
  }));
  return steps.every(({ isDone }) => isDone) ? [] : steps;
}
