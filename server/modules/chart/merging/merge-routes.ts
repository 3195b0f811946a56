import { merging } from '@core/chart/merging/contract';
import type { Part } from '@core/contract/parts';
import { DONE } from '@core/contract/shapes';
import type { Database } from '@server/db/database';
import { refineAudit, type Audited } from '@server/http/audit';
import { conflict, sharingEnded } from '@server/http/refusal';
import { implement } from '@server/http/route';
import type { ChartScope } from '@server/http/scope';
import { isWithheld } from '@server/http/visible-to';
import { readDocument } from '@server/modules/record/documents/read-documents';
import { moveDocument } from '@server/modules/record/documents/write-documents';
import { moveImport, moveResult } from '@server/modules/record/labs/move-results';
import { readImport } from '@server/modules/record/labs/read-imports';
import { readCopy } from '@server/modules/record/labs/read-results';
import { locked } from '@server/modules/record/ownership/change-record';
import { readAddedSince } from './journal';
import { mergeCharts } from './merge-charts';
import { findJoin, readJoins, readSide } from './read-merges';
import { changeBoth, reachOther } from './two-charts';
import { undoJoin } from './undo-join';

interface Misfiled {
  part: Part;
  find: (db: Database, scope: ChartScope, id: string) => Promise<unknown>;
  move: (db: Database, from: ChartScope, to: ChartScope, id: string, now: Date) => Promise<void>;
}

const DOCUMENT: Misfiled = { part: 'documents', find: readDocument, move: moveDocument };
const RESULT: Misfiled = { part: 'labs', find: readCopy, move: moveResult };
const IMPORT: Misfiled = { part: 'labs', find: readImport, move: moveImport };

async function refile(
  call: Audited & { scope: ChartScope; body: { toPatientId: string }; now: Date },
  { part, find, move }: Misfiled,
  id: string,
): Promise<typeof DONE> {
  const { scope: from, body, now } = call;
  if (from.isCopy) throw sharingEnded();
  await find(call.db, from, id);
  const to = await reachOther(call.db, from, body.toPatientId);
  if (to.patientId === from.patientId) throw conflict('It is in that chart already.');
  if (isWithheld(to, part))
    throw conflict('That patient withholds this part of their record from your practice.');
  await changeBoth(call.db, from, to, async (db) => {
    await move(db, from, to, id, now);
    await refineAudit({ ...call, db }, [
      { patientId: from.patientId, part, detail: 'An entry was moved to another patient’s chart' },
      { patientId: to.patientId, part, detail: 'An entry was moved here from another chart' },
    ]);
  });
  return DONE;
}

export const mergeRoutes = implement(merging, {
  listMerges: async ({ db, scope }) => ({
    data: (await readJoins(db, scope)).map(({ merge }) => merge),
  }),
  getMergeSide: ({ db, scope }) => readSide(db, scope),

  async mergeCharts(call) {
    const { db, scope, body, now } = call;
    return mergeCharts(call, scope, await reachOther(db, scope, body.chartId), body, now);
  },

  async getMerge({ db, scope, params }) {
    const { join, merge } = await findJoin(db, scope, params.mergeId);
    return { ...merge, addedSince: await readAddedSince(db, scope, join) };
  },

  undoMerge: locked(async (call) => {
    await undoJoin(call, call.scope, { ...call.body, mergeId: call.params.mergeId }, call.now);
    return DONE;
  }),

  moveDocument: (call) => refile(call, DOCUMENT, call.params.documentId),
  moveResult: (call) => refile(call, RESULT, call.params.biomarkerId),
  moveLabImport: (call) => refile(call, IMPORT, call.params.importId),
});
