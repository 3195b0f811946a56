import { and, eq, gte, isNotNull, or } from 'drizzle-orm';
import { only, type Database } from '@server/db/database';
import { auditEntries } from '@server/db/schema/audit';
import { joins } from '@server/db/schema/joins';
import { careLinks, patients } from '@server/db/schema/patients';
import { hasSnapshots, inSnapshot } from '@server/db/snapshot';
import { auditShown, type Audited } from '@server/http/audit';
import type { Backend } from '@server/http/route';
import type { StaffScope } from '@server/http/scope';
import type { ZipEntry } from '@server/modules/chart/export/zip-stream';
import { takeOwedCopies } from '@server/modules/chart/sharing/owed-copy';
import { FORMAT, PATHS, type Manifest } from './archive/format';
import { chartEntries, type Exporting } from './chart-entries';
import { practiceEntries, readPractice } from './practice-entries';
import { readChart } from './read-chart';
import { readmeOf } from './readme';
import { spooledFiles } from './spooled-files';

interface ExportCall extends Backend, Audited {
  scope: StaffScope;
  now: Date;
}

/** A record whose link has just ended is among them, although its copy has yet to be taken. */
async function listCharts(db: Database, practiceId: string): Promise<{ patientId: string }[]> {
  const link = and(eq(careLinks.patientId, patients.id), eq(careLinks.practiceId, practiceId));
  const linked = await db
    .select({ patientId: patients.id })
    .from(patients)
    .innerJoin(careLinks, and(link, eq(careLinks.status, 'active')))
    .orderBy(patients.lastNameKey, patients.firstNameKey, patients.id);
  const owing = await db.select().from(patients).where(isNotNull(patients.owesCopy));
  const ending = owing.filter(({ owesCopy }) => owesCopy?.practiceId === practiceId);
  return [...linked, ...ending.map(({ id }) => ({ patientId: id }))];
}

/** Without a snapshot each chart is whole, but one that was merged on the way may be there twice, or not at all. */
async function countChanges({ db, scope: { practiceId }, now }: ExportCall): Promise<number> {
  if (hasSnapshots(db)) return 0;
  const isRecent = or(gte(joins.joinedAt, now), gte(joins.undoneAt, now));
  if ((await db.$count(joins, and(eq(joins.practiceId, practiceId), isRecent))) > 0)
    throw new Error('Charts were merged or parted during the export');
  const { at, kind } = auditEntries;
  return db.$count(
    auditEntries,
    and(eq(auditEntries.practiceId, practiceId), gte(at, now), eq(kind, 'write')),
  );
}

async function* entriesOf(call: ExportCall, exporting: Exporting): AsyncGenerator<ZipEntry> {
  const { scope, now } = call;
  const { db } = exporting;
  const listed = await listCharts(db, scope.practiceId);
  // First, so that nothing leaves which the patients' logs do not show.
  await auditShown(call, null, listed);

  const charts: Manifest['charts'] = [];
  for (const { patientId } of listed) {
    if (!hasSnapshots(db)) await takeOwedCopies(db, patientId);
    charts.push(yield* chartEntries(exporting, await readChart(db, scope, patientId)));
  }
  // After the charts, so that it has every provider, form and visit type that they name.
  const own = await readPractice(db, scope);
  yield* practiceEntries(own);

  const manifest: Manifest = {
    product: 'Throughline',
    format: FORMAT,
    exportedAt: now.toISOString(),
    practice: { id: scope.practiceId, name: String(only(own.get('practice') ?? []).name) },
    changesMeanwhile: await countChanges(call),
    charts,
  };
  yield* exporting.spooled.entries();
  yield { path: 'README.txt', content: [readmeOf(manifest, scope.caller.displayName)] };
  yield { path: PATHS.manifest, content: [JSON.stringify(manifest)] };
}

/** The entries of the zip, of which one chart at a time is in memory. */
export async function* writeArchive(call: ExportCall): AsyncGenerator<ZipEntry> {
  const { services, now } = call;
  const spooled = spooledFiles(services.spool);
  try {
    // A transaction would wait for these in vain.
    await takeOwedCopies(call.db);
    yield* inSnapshot(call.db, (db) => entriesOf(call, { db, services, spooled, now }));
  } finally {
    await spooled.discard();
  }
}
