import { useStore } from 'jotai';
import { useEffect, useState } from 'react';
import type { Draft } from '@core/contract/intake';
import type { SectionKey } from '@core/record/parts';
import { createDraftKeeper, type DraftKeeper, type DraftStatus } from '@core/sections/draft-keeper';
import { discardDraft, saveDraft } from '@core/sections/use-cases';
import { useRecord } from '@/platform/record';
import { authAtom, useSession } from '@/platform/session';
import { useUnsent } from '@/platform/unsent';
import { useRefreshReads, useUseCase } from '@/platform/use-cases';

const SEND_EVERY_MS = 1000;

export interface DraftHandle {
  /** What the form starts from. */
  initial: Draft | null;
  keeper: DraftKeeper;
  status: DraftStatus;
}

/** Keeps a form's edits on the server as one types, and in memory for as long as the server cannot be reached. */
export function useDraft(section: SectionKey, onServer: Draft | null): DraftHandle {
  const { patientId } = useRecord();
  const { sessionId } = useSession();
  const [save, discard, refreshReads, store] = [
    useUseCase(saveDraft),
    useUseCase(discardDraft),
    useRefreshReads(),
    useStore(),
  ];
  const memory = useUnsent<Draft | null>(`draft ${patientId} ${section}`);
  const [unsent] = useState(() => memory.read());
  const [initial] = useState(unsent === undefined ? onServer : unsent);
  const [status, onStatus] = useState<DraftStatus>(initial ? 'kept' : 'none');

  const [keeper] = useState(() =>
    createDraftKeeper({
      memory,
      onStatus,
      async send(draft) {
        // One person's text must not go out under the next one's sign-in.
        const auth = store.get(authAtom);
        if (auth.status !== 'signed-in' || auth.session.sessionId !== sessionId)
          throw new Error('Signed out');
        await (draft ? save({ patientId, section, body: draft }) : discard({ patientId, section }));
      },
    }),
  );

  useEffect(() => {
    if (unsent !== undefined) keeper.set(unsent);
    let isSending = false;
    const timer = setInterval(() => {
      if (isSending) return;
      isSending = true;
      void keeper.flush().then(() => (isSending = false));
    }, SEND_EVERY_MS);
    const reassert = (): void => keeper.reassert();
    window.addEventListener('focus', reassert);
    return () => {
      window.removeEventListener('focus', reassert);
      clearInterval(timer);
      if (keeper.isBehind()) void keeper.flush().then(refreshReads);
    };
  }, [keeper, refreshReads, unsent]);

  return { initial, keeper, status };
}
