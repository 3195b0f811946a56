import { and, eq } from 'drizzle-orm';
import { WITHHELD_DETAILS } from '@core/people/demographics';
import { isAmong } from '@server/db/conditions';
import { only, type Database } from '@server/db/database';
import { files } from '@server/db/schema/accounts';
import { careLinks, patients } from '@server/db/schema/patients';
import { reach } from '@server/http/reach';
import type { ChartScope, StaffScope } from '@server/http/scope';
import { isWithheld } from '@server/http/visible-to';
import { patientTimeZone } from '@server/modules/account/preferences/patient-time-zone';
import { readEarlierCopies } from '@server/modules/chart/sharing/earlier-copies';
import { demographicsOf } from '@server/modules/practice/panel/patient-row';
import { readEntriesToKeep } from '@server/modules/record/intake/hand-over';
import { lineageOf } from '@server/modules/record/kind/copy-rows';
import { CHART_TABLES } from './archive/all-tables';
import type { ChartLine } from './archive/format';
import { referencesOf } from './archive/references';
import type { Row, Rows } from './archive/table';
import { readChartRows } from './read-rows';

/** A chart, or an earlier copy of it, with all its rows but the readings. */
export interface ChartRows {
  scope: ChartScope;
  line: ChartLine;
  rows: Rows;
  files: (typeof files.$inferSelect)[];
}

/** In a practice's copy these still name the record's rows, whose copies have other ids. */
const BY_LINEAGE = [
  { from: 'trials', key: 'medicationId', to: 'medications' },
  { from: 'commented_results', key: 'resultId', to: 'lab_results' },
];

function followCopies(rows: Rows): void {
  for (const { from, key, to } of BY_LINEAGE) {
    const ids = (rows.get(to) ?? []).map(({ id }) => String(id));
    for (const row of rows.get(from) ?? []) {
      const named = row[key];
      if (typeof named === 'string' && !ids.includes(named))
        row[key] = ids.find((id) => lineageOf(id) === lineageOf(named)) ?? named;
    }
  }
}

/** A row may name one that is withheld or deleted. It then loses that link, or goes with it. */
function dropLooseEnds(rows: Rows, patientId: string): void {
  for (const carried of CHART_TABLES) {
    let kept = rows.get(carried.name) ?? [];
    // An upload still names the record that it came to.
    if (carried.columns.patientId) for (const row of kept) row.patientId = patientId;
    for (const { key, target, isOptional } of referencesOf(carried)) {
      const ids = rows.has(target) && new Set(rows.get(target)?.map(({ id }) => id));
      const isLoose = (row: Row): boolean => ids && row[key] !== null && !ids.has(row[key]);
      if (isOptional) for (const row of kept.filter(isLoose)) row[key] = null;
      else kept = kept.filter((row) => !isLoose(row));
    }
    rows.set(carried.name, kept);
  }
}

function fileIdsIn(rows: Rows): string[] {
  return CHART_TABLES.flatMap((carried) =>
    referencesOf(carried)
      .filter(({ target }) => target === 'files')
      .flatMap(({ key }) => (rows.get(carried.name) ?? []).map((row) => row[key])),
  ).filter((id) => typeof id === 'string');
}

async function readOne(
  db: Database,
  { caller, practiceId }: StaffScope,
  chartId: string,
): Promise<{ chart: ChartRows; earlierIds: string[] }> {
  const scope = { ...(await reach(db, caller, chartId)).scope, practiceId };
  const { patientId } = scope;
  const { patient, link } = only(
    await db
      .select({ patient: patients, link: careLinks })
      .from(patients)
      .innerJoin(careLinks, eq(careLinks.patientId, patients.id))
      .where(and(eq(patients.id, patientId), eq(careLinks.practiceId, practiceId))),
  );
  const hidden = isWithheld(scope, 'general-information') && WITHHELD_DETAILS;
  const line: ChartLine = {
    id: patientId,
    details: demographicsOf({ ...patient, ...hidden }),
    createdAt: patient.createdAt.toISOString(),
    closedAt: patient.deletedAt?.toISOString() ?? null,
    isCopy: patient.copyOf !== null,
    withheld: [...scope.withheld],
    ownEntries: await readEntriesToKeep(db, scope),
    timeZone: await patientTimeZone(db, patientId),
    tags: link.tags,
    archivedAt: link.archivedAt?.toISOString() ?? null,
    since: link.since.toISOString(),
  };
  const rows = await readChartRows(db, scope);
  followCopies(rows);
  dropLooseEnds(rows, patientId);
  const fileIds = fileIdsIn(rows);
  const stored =
    fileIds.length > 0 ? await db.select().from(files).where(isAmong(files.id, fileIds)) : [];
  const earlier = await readEarlierCopies(db, scope, patient);
  return {
    chart: { scope, line, rows, files: stored },
    earlierIds: earlier.map((copy) => copy.patientId),
  };
}

/** The chart and its earlier copies as they are at one moment, under that moment's consent. */
export function readChart(
  outer: Database,
  staff: StaffScope,
  chartId: string,
): Promise<[ChartRows, ...ChartRows[]]> {
  return outer.transaction(async (db) => {
    const { chart, earlierIds } = await readOne(db, staff, chartId);
    const copies: ChartRows[] = [];
    for (const id of earlierIds) copies.push((await readOne(db, staff, id)).chart);
    return [chart, ...copies];
  });
}
