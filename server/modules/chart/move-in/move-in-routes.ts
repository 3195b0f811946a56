import { moveIn } from '@core/chart/move-in/contract';
import { DONE } from '@core/contract/shapes';
import { implement } from '@server/http/route';
import { toWebStream } from '@server/services/files/upload';
import { checkRun, createRun, discardRun, startRun, stopRun, undoRun } from './change-runs';
import { findRun, listRows, listRuns, toRun, writeReport } from './read-runs';
import { openWaiting, settleRow } from './settle-row';
import { storePart } from './stored-parts';

export const moveInRoutes = implement(moveIn, {
  listMoveIns: ({ db, scope, query }) => listRuns(db, scope, query),
  createMoveIn: (call) => createRun(call, call.body),

  async uploadMoveInPart(call) {
    const { scope, params, query, body: upload, now } = call;
    await storePart(call, scope, { runId: params.moveInId, position: query.position, upload }, now);
    return DONE;
  },

  checkMoveIn: (call) => checkRun(call, call.body),
  getMoveIn: async ({ db, scope, params }) => toRun(db, await findRun(db, scope, params.moveInId)),
  listMoveInRows: async ({ db, scope, params, query }) =>
    listRows(db, await findRun(db, scope, params.moveInId), query),

  getMoveInReport: async ({ db, scope, params }) => ({
    bytes: toWebStream(writeReport(db, await findRun(db, scope, params.moveInId))),
    contentType: 'text/csv; charset=utf-8',
  }),

  startMoveIn: (call) => startRun(call, call.body),
  stopMoveIn: stopRun,
  undoMoveIn: undoRun,

  async discardMoveIn(call) {
    await discardRun(call);
    return DONE;
  },

  getMoveInFile: openWaiting,

  async settleMoveInRow(call) {
    await settleRow(call, call.body.chartId);
    return DONE;
  },
});
