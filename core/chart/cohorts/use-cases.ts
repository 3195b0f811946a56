import { calls, type UseCase } from '@core/client/use-case';
import { ACTED_ON_AT_ONCE, type Action } from './actions';
import { cohorts, type Outcome } from './contract';

export const findCohort = calls(cohorts.findCohort);
export const exportCohort = calls(cohorts.exportCohort);
export const listRecipients = calls(cohorts.listRecipients);
export const listSavedSearches = calls(cohorts.listSavedSearches);
export const saveSearch = calls(cohorts.saveSearch);
export const deleteSavedSearch = calls(cohorts.deleteSavedSearch);

interface Batch {
  batchId: string;
  action: Action;
  patientIds: string[];
  onProgress: (done: number) => void;
  /** Asked before each call. */
  isStopped: () => boolean;
}

/** After a failure it can be run again whole, since the server skips whoever this batch has reached. */
export const actOnCohort: UseCase<Batch, Outcome[]> =
  ({ api }) =>
  async ({ batchId, action, patientIds: all, onProgress, isStopped }) => {
    const outcomes: Outcome[] = [];
    for (let at = 0; at < all.length && !isStopped(); at += ACTED_ON_AT_ONCE) {
      const body = { batchId, action, patientIds: all.slice(at, at + ACTED_ON_AT_ONCE) };
      outcomes.push(...(await api.call(cohorts.actOnCohort, { body })).outcomes);
      onProgress(outcomes.length);
    }
    return outcomes;
  };
