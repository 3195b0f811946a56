import { and, eq } from 'drizzle-orm';
import {
  ACTIONS,
  RIGHT_TO_ACT,
  type Action,
  type ActionKind,
  type Obstacle,
} from '@core/chart/cohorts/actions';
import type { Outcome } from '@core/chart/cohorts/contract';
import { careLinks, patients } from '@server/db/schema/patients';
import { refineAudit, type Audited } from '@server/http/audit';
import { claimKey, releaseKey } from '@server/http/kept-answers';
import { conflict, RefusedGrant } from '@server/http/refusal';
import type { Backend } from '@server/http/route';
import type { ChartScope, StaffScope } from '@server/http/scope';
import { takesRequests } from '@server/modules/care/calendar/free-times';
import { startThread } from '@server/modules/care/messages/write-threads';
import { createTask } from '@server/modules/care/tasks/write-tasks';
import { inPanel, may, ofPatient } from '@server/modules/practice/panel/panel';
import { hasRecipients } from '@server/modules/practice/panel/recipients';
import { tellPatient } from '@server/modules/practice/panel/tell-patient';

interface Acting extends Backend, Audited {
  scope: StaffScope;
  now: Date;
}

const EVENTS = { message: 'cohortMessage', invite: 'cohortInvitation', task: 'cohortTask' };

const INVITATION = {
  what: 'invites you to book a visit',
  link: '/visits/request',
  action: 'Choose a time',
};

export async function assertMayAct({ db, scope }: Acting, kind: ActionKind): Promise<void> {
  if (!may(scope, RIGHT_TO_ACT[kind]))
    throw new RefusedGrant(`Your role may not ${ACTIONS[kind].toLowerCase()}.`);
  if (kind === 'invite' && !(await takesRequests(db, scope.practiceId)))
    throw conflict(
      'Patients would find no time to choose. Set working hours in the calendar first.',
    );
}

export function obstacleTo(kind: ActionKind, hasLogin: boolean): Obstacle | null {
  return kind === 'task' || hasLogin ? null : 'no-login';
}

async function carryOut(acting: Acting, chart: ChartScope, action: Action): Promise<void> {
  const { db, scope, now } = acting;
  if (action.kind === 'invite') await tellPatient(acting, chart, INVITATION, now);
  else if (action.kind === 'task')
    await createTask(db, scope, { ...action, patientId: chart.patientId }, now);
  else
    await startThread(
      acting,
      chart,
      { subject: action.subject, text: action.text, attachments: [] },
      now,
    );
}

/** The claim, the deed and its audit entry are one transaction, so a retry finds all of them or none. */
function actOnOne(
  acting: Acting,
  key: string,
  patientId: string,
  action: Action,
): Promise<Obstacle | null> {
  const { scope, now } = acting;
  return acting.db.transaction(async (db) => {
    if (!(await claimKey(db, key, now))) return null;
    const [link] = await db
      .select({ withheld: careLinks.withheld })
      .from(patients)
      .innerJoin(careLinks, ofPatient)
      .where(and(eq(patients.id, patientId), inPanel(scope)))
      .for('no key update', { of: [patients, careLinks] });
    const obstacle = link
      ? obstacleTo(
          action.kind,
          await hasRecipients(db, { patientId, practiceId: scope.practiceId }),
        )
      : 'gone';
    if (!link || obstacle) {
      await releaseKey(db, key);
      return obstacle;
    }
    const chart = { caller: scope.caller, practiceId: scope.practiceId, patientId, ...link };
    await carryOut({ ...acting, db }, chart, action);
    await refineAudit({ ...acting, db }, [{ patientId, action: EVENTS[action.kind] }]);
    return null;
  });
}

/** For exactly these patients: no search is run again, which might by now find somebody else. */
export async function actOnCohort(
  acting: Acting,
  { batchId, patientIds, action }: { batchId: string; patientIds: string[]; action: Action },
): Promise<Outcome[]> {
  await assertMayAct(acting, action.kind);
  const outcomes: Outcome[] = [];
  for (const patientId of new Set(patientIds.map((id) => id.toLowerCase()))) {
    const key = ['cohort', acting.scope.practiceId, batchId, action.kind, patientId].join(' ');
    outcomes.push({ patientId, obstacle: await actOnOne(acting, key, patientId, action) });
  }
  return outcomes;
}
