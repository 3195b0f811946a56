import { calls, type UseCase } from '@core/client/use-case';
import { UnreadableFile } from '@core/files/unreadable-file';
import { LIMITS } from '@core/limits';
import type { OpenFile } from '@core/ports/file-decoder';
import { moveIn, type Run } from './contract';
import type { SourceKey } from './sources';

export const listMoveIns = calls(moveIn.listMoveIns);
export const getMoveIn = calls(moveIn.getMoveIn);
export const checkMoveIn = calls(moveIn.checkMoveIn);
export const listMoveInRows = calls(moveIn.listMoveInRows);
export const getMoveInReport = calls(moveIn.getMoveInReport);
export const startMoveIn = calls(moveIn.startMoveIn);
export const stopMoveIn = calls(moveIn.stopMoveIn);
export const undoMoveIn = calls(moveIn.undoMoveIn);
export const discardMoveIn = calls(moveIn.discardMoveIn);
export const getMoveInFile = calls(moveIn.getMoveInFile);
export const settleMoveInRow = calls(moveIn.settleMoveInRow);

const TRIES = 3;

interface Uploading {
  source: SourceKey;
  file: OpenFile;
  /** From 0 to 1. Throw from it to cancel. */
  onProgress?: (sent: number) => void;
}

/** One lost part must not cost the gigabytes that went before it. */
function persistently(send: () => Promise<unknown>, tries = TRIES): Promise<unknown> {
  return tries === 1 ? send() : send().catch(() => persistently(send, tries - 1));
}

/** Sends a file a part at a time, so that the browser never holds it whole, and begins its dry run. */
export const uploadImport: UseCase<Uploading, Run> =
  ({ api }) =>
  async ({ source, file, onProgress }) => {
    const { name: fileName, size } = file;
    if (size === 0) throw new UnreadableFile('This file is empty.');
    const { id: moveInId } = await api.call(moveIn.createMoveIn, {
      body: { source, fileName, size },
    });
    try {
      for (let position = 0, sent = 0; sent < size; position++) {
        const body = await file.read(sent, LIMITS.importPartBytes);
        await persistently(() => api.call(moveIn.uploadMoveInPart, { moveInId, position, body }));
        sent += LIMITS.importPartBytes;
        onProgress?.(Math.min(1, sent / size));
      }
    } catch (error) {
      // If this fails too, the server forgets it by itself.
      await api.call(moveIn.discardMoveIn, { moveInId }).catch(() => undefined);
      throw error;
    }
    return api.call(moveIn.checkMoveIn, { moveInId, body: {} });
  };
