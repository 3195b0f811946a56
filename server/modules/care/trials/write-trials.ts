import { and, eq, isNull } from 'drizzle-orm';
import type { Trial } from '@core/care/trials/contract';
import {
  datesOutOfOrder,
  USUAL_BASELINE_DAYS,
  type Design,
  type NewTrial,
  type TrialChanges,
  type Verdict,
} from '@core/care/trials/trial';
import { LIMITS } from '@core/limits';
import type { CalendarDate } from '@core/time/calendar-date';
import { only, type Database } from '@server/db/database';
import { trials } from '@server/db/schema/trials';
import { raised } from '@server/db/version';
import { assertCurrent, conflict, invalid } from '@server/http/refusal';
import type { Backend } from '@server/http/route';
import type { ChartScope } from '@server/http/scope';
import { isWithheld } from '@server/http/visible-to';
import { tellPatient } from '@server/modules/practice/panel/tell-patient';
import { signatureOf } from '@server/modules/record/ownership/authorship';
import { ownedAndShown } from '@server/modules/record/ownership/practice-rows';
import { MEASURES } from './measures/all-measures';
import { findCourse, readFindings, readSetting, type Setting } from './read-evidence';
import { designOf, findTrial, isKeptFromGuardians, readTrial, type TrialRow } from './read-trials';
import { cancelRetest, orderRetest } from './retest';

// Every function here needs the record locked.

async function update(
  db: Database,
  scope: ChartScope,
  id: string,
  values: Partial<TrialRow>,
  now: Date,
): Promise<Trial> {
  await db
    .update(trials)
    .set({ ...values, version: raised(trials.version) })
    .where(eq(trials.id, id));
  return readTrial(db, scope, id, now);
}

function assertOpen({ closed }: TrialRow): void {
  if (closed) throw conflict(`${closed.by} has closed this trial. Reopen it to change it.`);
}

function listedId({ scope, courses }: Setting, sent: string | null | undefined): string | null {
  if (!sent) return null;
  const id = sent.toLowerCase();
  if (courses.some((course) => course.id === id)) return id;
  throw invalid({
    medicationId: isWithheld(scope, 'medication-statements')
      ? 'The patient withholds their medications, so a trial cannot name one'
      : 'Choose a medication from this patient’s list',
  });
}

function plannedStopOf({ courses, today }: Setting, design: Design): CalendarDate | null {
  const stoppedOn = findCourse(courses, design)?.stoppedOn;
  return stoppedOn && stoppedOn > today && stoppedOn > design.startedOn ? stoppedOn : null;
}

function toTarget(measure: Design['measure'], target: NewTrial['target']): Design['target'] {
  const { direction, value = null, unit } = target;
  return {
    direction,
    value:
      value === null ? null : MEASURES[measure.kind].toTarget(measure, value, unit ?? measure.unit),
  };
}

function toColumns({
  target,
  ...design
}: Design): Omit<Design, 'target'> & Pick<TrialRow, 'direction' | 'targetValue'> {
  const misordered = datesOutOfOrder(design);
  if (misordered) throw invalid(misordered);
  return { ...design, direction: target.direction, targetValue: target.value };
}

function tellOfTrial(
  backend: Backend,
  scope: ChartScope,
  trial: Pick<TrialRow, 'id' | 'measure'>,
  now: Date,
): Promise<void> {
  const news = {
    what: 'has shared something with you',
    link: `/trials/${trial.id}`,
    action: 'See it',
  };
  const concerned = { ...scope, isKeptFromGuardians: isKeptFromGuardians(trial) };
  return tellPatient(backend, concerned, news, now);
}

export async function startTrial(
  backend: Backend,
  scope: ChartScope,
  asked: NewTrial,
  now: Date,
): Promise<Trial> {
  const { db } = backend;
  const isOpen = and(ownedAndShown(trials, scope), isNull(trials.closed), isNull(trials.deletedAt));
  if ((await db.$count(trials, isOpen)) >= LIMITS.openTrials)
    throw conflict(`A chart can have ${LIMITS.openTrials} open trials. Close one first.`);
  const setting = await readSetting(db, scope, now);
  const measure = await MEASURES[asked.measure.kind].find(setting, asked);
  const design: Design = {
    title: asked.title,
    medicationId: listedId(setting, asked.medicationId),
    measure,
    target: toTarget(measure, asked.target),
    startedOn: asked.startedOn,
    reviewOn: asked.reviewOn,
    baselineDays: asked.baselineDays ?? USUAL_BASELINE_DAYS,
    onsetDays: asked.onsetDays ?? 0,
  };
  const row = {
    ...toColumns(design),
    plannedStopOn: plannedStopOf(setting, design),
    patientId: scope.patientId,
    practiceId: scope.practiceId,
    isShared: asked.isShared ?? false,
    orderId: await orderRetest(backend, { ...setting, scope }, design, now),
    version: 1,
    ...signatureOf(scope),
    createdAt: now,
  };
  const { id } = only(await db.insert(trials).values(row).returning());
  if (row.isShared) await tellOfTrial(backend, scope, { id, measure }, now);
  return readTrial(db, scope, id, now);
}

async function redesign(
  backend: Backend,
  scope: ChartScope,
  row: TrialRow,
  { medicationId, target, ...changes }: Omit<TrialChanges, 'version' | 'isShared'>,
  now: Date,
): Promise<Partial<TrialRow>> {
  assertOpen(row);
  const [was, setting] = [designOf(row), await readSetting(backend.db, scope, now)];
  const keepsMedication = medicationId === undefined || medicationId === was.medicationId;
  const design: Design = {
    title: changes.title ?? was.title,
    medicationId: keepsMedication ? was.medicationId : listedId(setting, medicationId),
    measure: was.measure,
    target: target ? toTarget(was.measure, target) : was.target,
    startedOn: changes.startedOn ?? was.startedOn,
    reviewOn: changes.reviewOn ?? was.reviewOn,
    baselineDays: changes.baselineDays ?? was.baselineDays,
    onsetDays: changes.onsetDays ?? was.onsetDays,
  };
  const columns = {
    ...toColumns(design),
    plannedStopOn: plannedStopOf(setting, design) ?? (keepsMedication ? row.plannedStopOn : null),
  };
  const dates = ['startedOn', 'reviewOn', 'onsetDays'] as const;
  if (dates.every((field) => design[field] === was[field])) return columns;
  // A new order, since moving the old one would let a draw that is now too early close it.
  await cancelRetest(backend, scope, row.orderId, now);
  return { ...columns, orderId: await orderRetest(backend, { ...setting, scope }, design, now) };
}

export async function updateTrial(
  backend: Backend,
  scope: ChartScope,
  id: string,
  { version, isShared, ...changes }: TrialChanges,
  now: Date,
): Promise<Trial> {
  const row = await findTrial(backend.db, scope, id);
  assertCurrent(version, row.version);
  const isRedesigned = Object.keys(changes).length > 0;
  const values = isRedesigned ? await redesign(backend, scope, row, changes, now) : {};
  if (isShared && !row.isShared) await tellOfTrial(backend, scope, row, now);
  return update(backend.db, scope, id, { ...values, isShared }, now);
}

interface Closing {
  decision: NonNullable<Trial['closed']>['decision'];
  comment?: string | null;
  verdict?: Verdict;
  version?: number;
}

export async function closeTrial(
  db: Database,
  scope: ChartScope,
  id: string,
  { decision, comment = null, verdict, version }: Closing,
  now: Date,
): Promise<Trial> {
  const row = await findTrial(db, scope, id);
  assertOpen(row);
  assertCurrent(version, row.version);
  const setting = await readSetting(db, scope, now);
  const seen = await readFindings(setting, designOf(row));
  if (verdict && verdict !== seen.verdict)
    throw conflict('New data have changed the verdict. Read it again, and then close the trial.');
  const by = scope.caller.displayName;
  const closed = { decision, comment, on: setting.today, at: now.toISOString(), by };
  return update(db, scope, id, { closed, seen }, now);
}

export async function reopenTrial(
  db: Database,
  scope: ChartScope,
  id: string,
  now: Date,
): Promise<Trial> {
  await findTrial(db, scope, id);
  return update(db, scope, id, { closed: null, seen: null }, now);
}

export async function deleteTrial(
  backend: Backend,
  scope: ChartScope,
  id: string,
  now: Date,
): Promise<void> {
  const { orderId } = await findTrial(backend.db, scope, id);
  await cancelRetest(backend, scope, orderId, now);
  await backend.db.update(trials).set({ deletedAt: now }).where(eq(trials.id, id));
}
