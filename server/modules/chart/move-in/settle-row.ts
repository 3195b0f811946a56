import { and, eq } from 'drizzle-orm';
import { readClues } from '@core/chart/move-in/archive/clues';
import { createRoster, describePerson } from '@core/chart/move-in/roster';
import { DATE_ORDERS } from '@core/time/written-date';
import { codesOf } from '@core/rules/choice';
import { only, type Database } from '@server/db/database';
import { files } from '@server/db/schema/accounts';
import { importRows } from '@server/db/schema/move-in';
import { patients } from '@server/db/schema/patients';
import { auditShown, type Audited } from '@server/http/audit';
import { reach } from '@server/http/reach';
import { conflict, notFound } from '@server/http/refusal';
import type { Backend, Download } from '@server/http/route';
import type { StaffScope } from '@server/http/scope';
import { openFile } from '@server/modules/account/storage/stored-files';
import { practiceToday } from '@server/modules/care/calendar/providers';
import { CONTENT_TYPES } from '@server/modules/record/documents/identify-file';
import { listCharts, lockChart } from './charts';
import { dateOf } from './documents-source';
import { fileDocument, findFiled } from './file-document';
import { readArchived, type Archived } from './read-archived';
import { findRun, lockRun } from './read-runs';

interface Settling extends Backend, Audited {
  scope: StaffScope;
  params: { moveInId: string; moveInRowId: string };
  now: Date;
}

type Waiting = { row: typeof importRows.$inferSelect; file: typeof files.$inferSelect };

async function findWaiting(db: Database, { params }: Settling): Promise<Waiting> {
  const [found] = await db
    .select({ row: importRows, file: files })
    .from(importRows)
    .leftJoin(files, eq(files.id, importRows.fileId))
    .where(and(eq(importRows.id, params.moveInRowId), eq(importRows.runId, params.moveInId)));
  if (!found) throw notFound();
  const { row, file } = found;
  if (!file) throw conflict('This file is not waiting. Someone may just have settled it.');
  return { row, file };
}

export async function openWaiting(call: Settling): Promise<Download> {
  await findRun(call.db, call.scope, call.params.moveInId);
  return openFile(call, (await findWaiting(call.db, call)).file);
}

async function readCcdaOf(call: Settling, { file }: Waiting): Promise<Archived['ccda']> {
  if (file.contentType !== CONTENT_TYPES.xml) return undefined;
  const { chunks } = await openFile(call, file);
  const entry = { name: 'document.xml', size: file.size, chunks: () => chunks };
  return (await readArchived(entry, call.services.decoder)).ccda;
}

export async function settleRow(call: Settling, chosenId: string | null): Promise<void> {
  const { scope, params, now } = call;
  const run = await findRun(call.db, scope, params.moveInId);
  const chartId =
    chosenId && (await reach(call.db, scope.caller, chosenId.toLowerCase())).scope.patientId;
  const ccda = await readCcdaOf(call, await findWaiting(call.db, call));
  const by = scope.caller.displayName;

  await call.db.transaction(async (db) => {
    const { status } = await lockRun(db, scope, run.id);
    if (status === 'undoing') throw conflict('This import is being undone.');
    const { row, file } = await findWaiting(db, call);
    const settle = (change: Partial<Waiting['row']>): Promise<unknown> =>
      db
        .update(importRows)
        .set({ fileId: null, candidates: [], ...change })
        .where(eq(importRows.id, row.id));
    // It keeps its file, so that a slip can be mended.
    if (!chartId) return settle({ ...row, outcome: 'dismissed', summary: `Set aside by ${by}` });

    const chart = await lockChart(db, scope, chartId);
    const person = only(await listCharts(db, scope, eq(patients.id, chartId)));
    const summary = describePerson(person);
    if ((await findFiled(db, run.id, row.key ?? '', { chartId })).length > 0)
      return settle({ outcome: 'known', summary, remarks: ['The chart has it already'] });

    const dateOrder = codesOf(DATE_ORDERS).find((order) => order === run.answers.choices.dates);
    const today = await practiceToday(db, scope, now);
    const date = dateOf(readClues(row.where, createRoster([])), person, { dateOrder, today });
    // Which of the patient's documents is the latest is no longer known.
    const filing = { path: row.where, date, fileId: file.id, ccda, isSuperseded: true };
    const { made, remarks } = await fileDocument(db, chart, filing, now);
    await auditShown({ ...call, db }, 'documents', [chart]);
    return settle({
      outcome: 'added',
      summary,
      chartId,
      made,
      remarks: [`Matched by ${by}`, ...remarks],
    });
  });
}
