import { ApiError } from '@core/client/errors';
import type { Autosave } from '@core/editing/autosave';

/** Signs or publishes exactly the text that is on screen, or nothing. */
export async function finishDraft<Values>(
  autosave: Autosave<Values>,
  finish: (version: number) => Promise<unknown>,
): Promise<void> {
  const shown = autosave.othersEdits();
  const version = await autosave.flush();
  if (version === null) throw new Error('The draft is not saved yet. Close this, and see why.');
  const changed = new Error(
    'Someone else has just changed this draft. Close this, and read it again.',
  );
  if (autosave.othersEdits() !== shown) throw changed;
  try {
    await finish(version);
  } catch (error) {
    if (!(error instanceof ApiError && error.code === 'stale-version')) throw error;
    await autosave.refresh();
    throw changed;
  }
}
