import { and, eq, isNull, sql } from 'drizzle-orm';
import type { Offer, Trial, trials as contract } from '@core/care/trials/contract';
import { describeResult } from '@core/care/trials/describe';
import { isAbout } from '@core/care/trials/treatments';
import type { Design } from '@core/care/trials/trial';
import { withhold } from '@core/care/trials/withhold';
import type { Output } from '@core/contract/endpoint';
import { cutToPage, type PageRequest } from '@core/contract/paging';
import { addDays, daysBetween } from '@core/time/calendar-date';
import { only, type Database } from '@server/db/database';
import { prepared, type Given } from '@server/db/prepared';
import { practices } from '@server/db/schema/practices';
import { trials } from '@server/db/schema/trials';
import { notFound } from '@server/http/refusal';
import { pairOf, proxyOf, type Caller, type Pair, type RecordScope } from '@server/http/scope';
import { readPreferences } from '@server/modules/account/preferences/read-preferences';
import { ownedAndShown } from '@server/modules/record/ownership/practice-rows';
import { findCourse, readFindings, readSetting, type Setting } from './read-evidence';

export type TrialRow = typeof trials.$inferSelect;

type Named = TrialRow & { practiceName: string };

/** How long a closed trial stays in sight, and a new treatment is offered one. */
const RECENT_DAYS = 14;

export function designOf(
  row: Pick<TrialRow, Exclude<keyof Design, 'target'> | 'direction' | 'targetValue'>,
): Design {
  const { title, medicationId, measure, startedOn, reviewOn, baselineDays, onsetDays } = row;
  const target = { direction: row.direction, value: row.targetValue };
  const dates = { startedOn, reviewOn, plannedStopOn: row.plannedStopOn };
  return { title, medicationId, measure, target, ...dates, baselineDays, onsetDays };
}

const selectNamed = prepared((db, given: Given<Pair & { id?: string }>) =>
  db
    .select({ row: trials, practiceName: practices.name })
    .from(trials)
    .innerJoin(practices, eq(practices.id, trials.practiceId))
    .where(
      and(
        ownedAndShown(trials, given),
        isNull(trials.deletedAt),
        given.practiceId ? undefined : eq(trials.isShared, true),
        given.id ? eq(trials.id, given.id) : undefined,
      ),
    )
    .orderBy(
      sql`${trials.closed} ->> 'at' desc nulls first`,
      trials.reviewOn,
      trials.createdAt,
      trials.id,
    ),
);

/** Its readings and its verdict would give away answers that guardians and carers are not shown. */
export function isKeptFromGuardians({ measure }: Pick<TrialRow, 'measure'>): boolean {
  return measure.kind === 'form';
}

/** Open ones first, by their review, and then the latest closed. */
export async function selectTrials(
  db: Database,
  scope: RecordScope,
  id?: string,
): Promise<Named[]> {
  const rows = await selectNamed(db, { ...pairOf(scope), id });
  return rows
    .filter(({ row }) => !(proxyOf(scope.caller) && isKeptFromGuardians(row)))
    .map(({ row, practiceName }) => ({ ...row, practiceName }));
}

export async function findTrial(db: Database, scope: RecordScope, id: string): Promise<Named> {
  const [row] = await selectTrials(db, scope, id);
  if (!row) throw notFound();
  return row;
}

async function toTrials(setting: Setting, caller: Caller, rows: Named[]): Promise<Trial[]> {
  if (rows.length === 0) return [];
  const { db, scope } = setting;
  const { units } = await readPreferences(db, caller);
  const all: Trial[] = [];
  for (const row of rows) {
    const { id, version, isShared, orderId, authorName, practiceName, closed, seen } = row;
    const design = designOf(row);
    const {
      caveats,
      lacksFollowUp: _lacksFollowUp,
      ...found
    } = seen ? withhold(seen, design, scope.withheld) : await readFindings(setting, design);
    const { plannedStopOn: _plannedStopOn, ...shown } = design;
    all.push({
      id,
      version,
      ...shown,
      ...found,
      summary: describeResult({ ...design, ...found }, units),
      caveats: caveats.map(({ text }) => text),
      isShared,
      orderId,
      authorName,
      practiceName,
      createdAt: row.createdAt.toISOString(),
      closed,
    });
  }
  return all;
}

export async function readTrials(
  db: Database,
  scope: RecordScope,
  now: Date,
  isWanted: (row: TrialRow) => boolean = () => true,
): Promise<Trial[]> {
  const rows = (await selectTrials(db, scope)).filter(isWanted);
  return rows.length > 0 ? toTrials(await readSetting(db, scope, now), scope.caller, rows) : [];
}

export async function readTrial(
  db: Database,
  scope: RecordScope,
  id: string,
  now: Date,
): Promise<Trial> {
  const row = await findTrial(db, scope, id);
  return only(await toTrials(await readSetting(db, scope, now), scope.caller, [row]));
}

/** The latest first, and each treatment once. */
function offersIn({ events, courses, today }: Setting, rows: TrialRow[]): Offer[] {
  const tried = rows.map(designOf).map((design) => ({
    ...design,
    medicationId: findCourse(courses, design)?.id ?? design.medicationId,
  }));
  const recent = events.filter(({ date }) => Math.abs(daysBetween(today, date)) <= RECENT_DAYS);
  const latest = new Map(recent.map((event) => [event.medicationId ?? event.name, event]));
  return [...latest.values()]
    .filter(({ kind }) => kind !== 'stopped')
    .filter((event) =>
      tried.every(
        (design) =>
          !isAbout(design, event) || daysBetween(design.startedOn, event.date) > RECENT_DAYS,
      ),
    )
    .toSorted((a, b) => b.date.localeCompare(a.date))
    .map(({ name, medicationId, date, kind }) => ({
      title: name,
      medicationId,
      startedOn: date,
      isDoseChange: kind === 'changed',
    }));
}

export async function listTrials(
  db: Database,
  scope: RecordScope,
  query: PageRequest & { view: 'all' | 'current' },
  now: Date,
): Promise<Output<typeof contract.listTrials>> {
  const [rows, setting] = [await selectTrials(db, scope), await readSetting(db, scope, now)];
  // Once the link has ended, nobody follows a trial up.
  const isCurrent = ({ closed, patientId }: TrialRow): boolean =>
    patientId === scope.patientId && (!closed || closed.on >= addDays(setting.today, -RECENT_DAYS));
  const page = cutToPage(query.view === 'all' ? rows : rows.filter(isCurrent), query);
  return {
    ...page,
    data: await toTrials(setting, scope.caller, page.data),
    offers: scope.practiceId ? offersIn(setting, rows) : [],
  };
}
