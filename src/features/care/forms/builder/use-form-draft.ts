import { useRef, useState } from 'react';
import type { PracticeForm } from '@core/care/forms/contract';
import type { Definition } from '@core/care/forms/definition';
import { updateForm } from '@core/care/forms/use-cases';
import { ApiError } from '@core/client/errors';
import type { DraftStatus } from '@core/editing/draft-keeper';
import { useDraftKeeper } from '@/hooks/draft-keeper';
import { useRefreshReads, useUseCase } from '@/hooks/use-cases';

type Change = { definition?: Definition | null; publish?: boolean; isArchived?: boolean };

interface FormDraft {
  /** As the server last had it. */
  saved: PracticeForm;
  definition: Definition;
  status: DraftStatus;
  /** Why the draft cannot be saved, where trying again will not help. */
  refusal: ApiError | null;
  edit: (change: Partial<Definition>) => void;
  /** Sends the edits that wait, and then this change. */
  commit: (change: Change) => Promise<void>;
}

/** Saves a form's draft as it is edited. Colleagues share it, so each save names the version before it. */
export function useFormDraft(first: PracticeForm): FormDraft {
  const [update, refresh] = [useUseCase(updateForm), useRefreshReads()];
  const [saved, setSaved] = useState(first);
  const [refusal, setRefusal] = useState<ApiError | null>(null);
  const version = useRef(first.version);

  async function save(change: Change): Promise<PracticeForm> {
    const next = await update({ formId: first.id, body: { ...change, version: version.current } });
    version.current = next.version;
    setSaved(next);
    setRefusal(null);
    return next;
  }

  const { initial, keeper, status } = useDraftKeeper<Definition>({
    name: `form ${first.id}`,
    onServer: first.hasDraft ? first.definition : null,
    send: (draft) =>
      save({
        definition: draft && { ...draft, title: draft.title.trim() || 'Untitled form' },
      }).catch((error: unknown) => {
        if (error instanceof ApiError && error.status < 500) setRefusal(error);
        throw error;
      }),
    onSentLate: refresh,
  });
  const [definition, setDefinition] = useState(initial ?? first.definition);

  return {
    saved,
    definition,
    status,
    refusal,
    edit(change) {
      const next = { ...definition, ...change };
      setDefinition(next);
      keeper.set(next);
    },
    async commit(change) {
      await keeper.flush();
      const next = await save({ ...(keeper.isBehind() && { definition }), ...change });
      keeper.settle();
      setDefinition(next.definition);
    },
  };
}
