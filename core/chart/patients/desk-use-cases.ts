import { calls, type UseCase } from '@core/client/use-case';
import { INVITED_AT_ONCE } from './chart';
import { desk, type BulkOutcome } from './desk-contract';

export const listInvitable = calls(desk.listInvitable);
export const listTags = calls(desk.listTags);
export const tagPatient = calls(desk.tagPatient);

interface Inviting {
  patientIds: string[];
  /** Gets all the outcomes so far, so that a failure halfway loses none. */
  onProgress: (outcomes: BulkOutcome[]) => void;
  signal?: { aborted: boolean };
}

export const inviteMany: UseCase<Inviting, void> =
  ({ api }) =>
  async ({ patientIds: all, onProgress, signal }) => {
    let outcomes: BulkOutcome[] = [];
    for (let start = 0; start < all.length; start += INVITED_AT_ONCE) {
      if (signal?.aborted) return;
      const body = { patientIds: all.slice(start, start + INVITED_AT_ONCE) };
      outcomes = [...outcomes, ...(await api.call(desk.inviteMany, { body })).outcomes];
      onProgress(outcomes);
    }
  };
