import { labs } from '@core/contract/labs';
import { DONE } from '@core/contract/shapes';
import { implement } from '../../http/route';
import { importResults } from './import-results';
import { areLabsWithheld, readLatestResults, readResults, readTrend } from './read-results';
import { addResult, amendResult, deleteResult } from './write-results';

export const labRoutes = implement(labs, {
  getBiomarkers: ({ db, scope, query }) => readResults(db, scope, query),
  getPatientBiomarkers: ({ db, scope, query }) => readResults(db, scope, query),
  createBiomarker: ({ db, scope, body, now }) => addResult(db, scope, body, now),
  updateBiomarker: ({ db, scope, params, body, now }) =>
    amendResult(db, scope, params.biomarkerId, body, now),
  importResults: ({ db, scope, body, now }) => importResults(db, scope, body, now),

  async deleteBiomarker({ db, scope, params, now }) {
    await deleteResult(db, scope, params.biomarkerId, now);
    return DONE;
  },

  getLatestResults: async ({ db, scope }) => ({
    withheld: areLabsWithheld(scope),
    markers: await readLatestResults(db, scope),
  }),

  getTrend: async ({ db, scope, params }) => ({
    withheld: areLabsWithheld(scope),
    results: await readTrend(db, scope, params.biomarkerId),
  }),
});
