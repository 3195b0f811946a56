export type DraftStatus = 'none' | 'sending' | 'kept' | 'unsent';

interface Dependencies<Draft> {
  /** Null discards the server's draft. */
  send: (draft: Draft | null) => Promise<unknown>;
  /** Holds what the server has not confirmed. */
  memory: { keep(draft: Draft | null): void; forget(): void };
  onStatus: (status: DraftStatus) => void;
}

export interface DraftKeeper<Draft> {
  /** Notes the latest edits, or with null that there are none. */
  set(draft: Draft | null): void;
  /** Sends them unless the server has them. It never rejects: what could not be sent stays in memory. */
  flush(): Promise<void>;
  /** Has the latest edits sent again: one person's tabs share a draft, and another may have replaced it. */
  reassert(): void;
  /** The edits were saved for good, and the server has dropped its draft. */
  settle(): void;
  isBehind(): boolean;
}

/** Sends drafts one at a time, so that an older one can never land after a newer one or after the save. */
export function createDraftKeeper<Draft>({
  send,
  memory,
  onStatus,
}: Dependencies<Draft>): DraftKeeper<Draft> {
  let waiting: { draft: Draft | null } | null = null;
  let latest: Draft | null = null;
  let queue = Promise.resolve();

  async function sendWaiting(): Promise<void> {
    const sent = waiting;
    if (!sent) return;
    try {
      await send(sent.draft);
    } catch {
      if (waiting) onStatus('unsent');
      return;
    }
    if (waiting !== sent) return;
    waiting = null;
    memory.forget();
    onStatus(sent.draft ? 'kept' : 'none');
  }

  function set(draft: Draft | null): void {
    latest = draft;
    waiting = { draft };
    memory.keep(draft);
    onStatus('sending');
  }

  return {
    set,
    reassert() {
      if (latest) set(latest);
    },
    flush: () => (queue = queue.then(sendWaiting)),
    settle() {
      latest = null;
      waiting = null;
      memory.forget();
      onStatus('none');
    },
    isBehind: () => waiting !== null,
  };
}
