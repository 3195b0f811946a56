import type { Draft } from '@core/contract/intake';
import type { Medication } from '@core/contract/medications';

export const LIST_PATH = '/intake/medication-statements';

/** In an address or a draft, in place of an id. */
export const NEW = 'new';

/** The section has one draft, which names its medication. If that one has been removed, it goes on as a new one. */
export function draftedMedicationId(draft: Draft, list: Medication[]): string {
  return list.find(({ id }) => id === draft.answers.id)?.id ?? NEW;
}
