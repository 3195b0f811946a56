import { and, desc, eq, isNotNull } from 'drizzle-orm';
import { earliestDraw } from '@core/care/awaited/due';
import type { Plan } from '@core/care/plans/contract';
import { BLANK_PLAN, finishedPlan, type PlanContent } from '@core/care/plans/plan';
import type { Edits } from '@core/editing/edits';
import { addDays } from '@core/time/calendar-date';
import { only, type Database } from '@server/db/database';
import { carePlans, plannedLabs } from '@server/db/schema/care';
import { validate } from '@server/http/read-input';
import { assertCurrent, conflict, notFound } from '@server/http/refusal';
import type { Backend } from '@server/http/route';
import type { ChartScope } from '@server/http/scope';
import { todayOf } from '@server/modules/account/preferences/patient-time-zone';
import { readPlannedLabs } from '@server/modules/care/awaited/planned-labs';
import { startPlannedTrials } from '@server/modules/care/trials/planned-trials';
import { tellPatient } from '@server/modules/practice/panel/tell-patient';
import { signatureOf } from '@server/modules/record/ownership/authorship';
import { edited } from '@server/modules/record/ownership/change-record';
import { stopForAllergies } from '@server/modules/record/regimen/overrides';
import { findPlan, readPlan } from './read-plans';

// Every function here needs the record locked.

async function readDraft(db: Database, scope: ChartScope, id: string): Promise<Plan> {
  const plan = await readPlan(db, scope, id);
  if (plan.status !== 'draft')
    throw conflict(`${plan.authorName} has published this plan. Revise it to change it.`);
  return plan;
}

async function update(
  db: Database,
  scope: ChartScope,
  id: string,
  values: Partial<typeof carePlans.$inferInsert>,
): Promise<Plan> {
  await db.update(carePlans).set(values).where(eq(carePlans.id, id));
  return readPlan(db, scope, id);
}

export async function startPlan(db: Database, scope: ChartScope, now: Date): Promise<Plan> {
  const draft = await findPlan(db, scope, 'draft');
  if (draft) return draft;
  const current = await findPlan(db, scope, 'current');
  const labs = (current?.labs ?? []).flatMap(({ name, dueOn, doneOn }) =>
    doneOn ? [] : { name, due: dueOn },
  );
  return draftPlan(db, scope, { ...(current?.content ?? BLANK_PLAN), labs }, now);
}

export async function draftPlan(
  db: Database,
  scope: ChartScope,
  content: PlanContent,
  now: Date,
): Promise<Plan> {
  const { patientId, practiceId } = scope;
  const row = {
    patientId,
    practiceId,
    status: 'draft',
    content,
    version: 1,
    ...signatureOf(scope),
    createdAt: now,
  } as const;
  return readPlan(db, scope, only(await db.insert(carePlans).values(row).returning()).id);
}

export async function editPlan(
  db: Database,
  scope: ChartScope,
  id: string,
  edits: Edits<PlanContent>,
): Promise<Plan> {
  const { content, version } = await readDraft(db, scope, id);
  return update(db, scope, id, { content: edited(content, edits), version: version + 1 });
}

export async function discardPlan(db: Database, scope: ChartScope, id: string): Promise<void> {
  await readDraft(db, scope, id);
  await db.update(carePlans).set({ status: 'discarded' }).where(eq(carePlans.id, id));
}

export async function publishPlan(
  backend: Backend,
  scope: ChartScope,
  id: string,
  { version, allergyReason }: { version: number; allergyReason?: string | null },
  now: Date,
): Promise<Plan> {
  const { db } = backend;
  const draft = await readDraft(db, scope, id);
  assertCurrent(version, draft.version);
  const { labs, treatments, trials } = validate(finishedPlan, draft.content);
  const names = treatments.map(({ name }) => name);
  await stopForAllergies(db, scope, { names, occasion: 'plan', reason: allergyReason }, now);

  const replaced = await db
    .update(carePlans)
    .set({ status: 'replaced' })
    .where(
      and(
        eq(carePlans.patientId, scope.patientId),
        eq(carePlans.practiceId, scope.practiceId),
        eq(carePlans.status, 'current'),
      ),
    )
    .returning();
  const earlier = replaced[0]
    ? await db.select().from(plannedLabs).where(eq(plannedLabs.planId, replaced[0].id))
    : [];
  const today = await todayOf(db, scope.patientId, now);
  for (const lab of labs) {
    const [name, dueOn] = [lab.name.trim(), lab.due.trim()];
    // A test that is carried over may have been drawn already, with its result still to come.
    const carried = earlier.find((each) => each.name === name && each.dueOn === dueOn);
    const countsFrom = carried?.countsFrom ?? earliestDraw(dueOn, today);
    const row = { planId: id, name, dueOn, countsFrom, markedDoneOn: carried?.markedDoneOn };
    const planned = eq(
      plannedLabs.id,
      only(await db.insert(plannedLabs).values(row).returning()).id,
    );
    if (carried) continue;
    // A result that is already there is the reason for the repeat, and not the repeat.
    const { doneOn } = only(await readPlannedLabs(db, scope.practiceId, planned));
    if (doneOn && doneOn <= today)
      await db
        .update(plannedLabs)
        .set({ countsFrom: addDays(doneOn, 1) })
        .where(planned);
  }
  await tellPatient(
    backend,
    scope,
    { what: 'has a new care plan for you', link: '/plan', action: 'Read your plan' },
    now,
  );
  await startPlannedTrials(backend, scope, trials, now);
  return update(db, scope, id, {
    status: 'current',
    content: { ...draft.content, trials: [] },
    publishedAt: now,
    ...signatureOf(scope),
  });
}

export async function endPlan(
  backend: Backend,
  scope: ChartScope,
  id: string,
  now: Date,
): Promise<Plan> {
  if ((await readPlan(backend.db, scope, id)).status !== 'current')
    throw conflict('This is not the current plan.');
  await tellPatient(
    backend,
    scope,
    { what: 'has ended your care plan', link: '/plan', action: 'See your plans' },
    now,
  );
  return update(backend.db, scope, id, { status: 'ended' });
}

export async function markLabDone(
  db: Database,
  scope: ChartScope,
  id: string,
  isDone: boolean,
  now: Date,
): Promise<void> {
  const [lab] = await db.select().from(plannedLabs).where(eq(plannedLabs.id, id));
  if (!lab) throw notFound();
  await readPlan(db, scope, lab.planId);
  const markedDoneOn = isDone ? await todayOf(db, scope.patientId, now) : null;
  await db.update(plannedLabs).set({ markedDoneOn }).where(eq(plannedLabs.id, id));
}

/** After plans have moved between charts: one is current, and none is replaced by a plan that has left. */
export async function settleCurrent(
  db: Database,
  { patientId, practiceId }: { patientId: string; practiceId: string },
): Promise<void> {
  const published = await db
    .select({ id: carePlans.id, status: carePlans.status })
    .from(carePlans)
    .where(
      and(
        eq(carePlans.patientId, patientId),
        eq(carePlans.practiceId, practiceId),
        isNotNull(carePlans.publishedAt),
      ),
    )
    .orderBy(desc(carePlans.publishedAt), carePlans.status);
  const [current, ...others] = published.filter(({ status }) => status === 'current');
  for (const { id } of others)
    await db.update(carePlans).set({ status: 'replaced' }).where(eq(carePlans.id, id));
  const [newest] = published;
  if (!current && newest?.status === 'replaced')
    await db.update(carePlans).set({ status: 'current' }).where(eq(carePlans.id, newest.id));
}
