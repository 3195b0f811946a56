import { useStore } from 'jotai';
import { useEffect, useState } from 'react';
import { createDraftKeeper, type DraftKeeper, type DraftStatus } from '@core/editing/draft-keeper';
import { authAtom, useSession } from './session';
import { useUnsent } from './unsent';
import { useAwaitedByForms } from './use-cases';

const SEND_EVERY_MS = 1000;

export interface KeptDraft<Draft> {
  /** What the form starts from. */
  initial: Draft | null;
  keeper: DraftKeeper<Draft>;
  status: DraftStatus;
}

interface Keeping<Draft> {
  name: string;
  onServer: Draft | null;
  /** Null discards the server's draft. */
  send: (draft: Draft | null) => Promise<unknown>;
  /** For when the last edits arrive after the form has left the screen. */
  onSentLate?: () => unknown;
}

/** Sends a keeper's edits as they come, and once more as the form is left. */
export function useSending<Draft>(keeper: DraftKeeper<Draft>, onSentLate?: () => unknown): void {
  const awaited = useAwaitedByForms();
  useEffect(() => {
    let isSending = false;
    function flush(): void {
      if (isSending) return;
      isSending = true;
      void keeper.flush().then(() => (isSending = false));
    }
    const timer = setInterval(flush, SEND_EVERY_MS);
    const reassert = (): void => keeper.reassert();
    window.addEventListener('focus', reassert);
    // The page may not live to see the timer again.
    window.addEventListener('beforeunload', flush);
    document.addEventListener('visibilitychange', flush);
    return () => {
      window.removeEventListener('focus', reassert);
      window.removeEventListener('beforeunload', flush);
      document.removeEventListener('visibilitychange', flush);
      clearInterval(timer);
      if (keeper.isBehind()) void awaited(keeper.flush()).then(onSentLate);
    };
  }, [awaited, keeper, onSentLate]);
}

/** Keeps a form's edits on the server as one types, and in memory for as long as the server cannot be reached. */
export function useDraftKeeper<Draft>({
  name,
  onServer,
  send,
  onSentLate,
}: Keeping<Draft>): KeptDraft<Draft> {
  const [{ sessionId }, store] = [useSession(), useStore()];
  const memory = useUnsent<Draft | null>(`draft ${name}`);
  const [unsent] = useState(() => memory.read());
  const [initial] = useState(unsent === undefined ? onServer : unsent);
  const [status, onStatus] = useState<DraftStatus>(initial ? 'kept' : 'none');

  const [keeper] = useState(() =>
    createDraftKeeper<Draft>({
      memory,
      onStatus,
      async send(draft) {
        // One person's text must not go out under the next one's sign-in.
        const auth = store.get(authAtom);
        if (auth.status !== 'signed-in' || auth.session.sessionId !== sessionId)
          throw new Error('Signed out');
        await send(draft);
      },
    }),
  );

  useEffect(() => {
    if (unsent !== undefined) keeper.set(unsent);
  }, [keeper, unsent]);
  useSending(keeper, onSentLate);

  return { initial, keeper, status };
}
