import { trials } from '@core/care/trials/contract';
import { DONE } from '@core/contract/shapes';
import { auditListed } from '@server/http/audit';
import { implement } from '@server/http/route';
import { locked } from '@server/modules/record/ownership/change-record';
import { readDueTrials } from './due-trials';
import { listTrials, readTrial } from './read-trials';
import { closeTrial, deleteTrial, reopenTrial, startTrial, updateTrial } from './write-trials';

export const trialRoutes = implement(trials, {
  listTrials: ({ db, scope, query, now }) => listTrials(db, scope, query, now),
  getTrial: ({ db, scope, params, now }) => readTrial(db, scope, params.trialId, now),
  startTrial: locked((call) => startTrial(call, call.scope, call.body, call.now)),
  updateTrial: locked((call) =>
    updateTrial(call, call.scope, call.params.trialId, call.body, call.now),
  ),
  closeTrial: locked(({ db, scope, params, body, now }) =>
    closeTrial(db, scope, params.trialId, body, now),
  ),
  reopenTrial: locked(({ db, scope, params, now }) => reopenTrial(db, scope, params.trialId, now)),
  deleteTrial: locked((call) =>
    deleteTrial(call, call.scope, call.params.trialId, call.now).then(() => DONE),
  ),

  async listDueTrials(call) {
    const due = await readDueTrials(call.db, call.scope, call.query, call.now);
    await auditListed(call, due.data);
    return due;
  },
});
