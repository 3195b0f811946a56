import type { Draft } from '@core/contract/intake';
import type { SectionKey } from '@core/record/parts';
import { discardDraft, saveDraft } from '@core/sections/use-cases';
import { useDraftKeeper, type KeptDraft } from '@/platform/draft-keeper';
import { useRecord } from '@/platform/record';
import { useRefreshReads, useUseCase } from '@/platform/use-cases';

export type DraftHandle = KeptDraft<Draft>;

export function useDraft(section: SectionKey, onServer: Draft | null): DraftHandle {
  const { patientId } = useRecord();
  const [save, discard] = [useUseCase(saveDraft), useUseCase(discardDraft)];
  return useDraftKeeper({
    name: `${patientId} ${section}`,
    onServer,
    send: (body) => (body ? save({ patientId, section, body }) : discard({ patientId, section })),
    onSentLate: useRefreshReads(),
  });
}
