import { createFileDecoder } from '@adapters/files/file-decoder';
import { openBlob } from '@core/files/open-blob';
import { UnreadableFile } from '@core/files/unreadable-file';
import { assertPurpose } from '@core/record/imports/file-purpose';
import { batchesOf } from '@core/record/imports/wearables/batches';
import { readWearableExport } from '@core/record/imports/wearables/read-export';
import type { Run } from '@core/record/imports/wearables/runs';
import type { MetricValueInput } from '@core/record/wearables/metric-value';
import type {
  BatchRequest,
  ReaderReply,
  ReadRequest,
} from '@/features/record/wearables/import/messages';

// The readings stay here, and the page asks for them one batch at a time.
let runs: Run[] = [];
let batches: ReturnType<typeof batchesOf> | undefined;
let last: { index: number; rows: MetricValueInput[] | null } | undefined;

function reply(message: ReaderReply): void {
  self.postMessage(message);
}

async function read({ file, choices }: ReadRequest): Promise<void> {
  let shown = 0;
  function report(share: number): void {
    if (share - shown >= 0.005) reply({ share: (shown = share) });
  }
  try {
    const [opened, decoder] = [openBlob(file), createFileDecoder()];
    await assertPurpose('wearable', opened, decoder);
    const found = await readWearableExport(opened, decoder, choices, report);
    runs = found.runs;
    reply({ preview: found.preview });
  } catch (error) {
    reply({
      problem:
        error instanceof UnreadableFile
          ? error.message
          : 'This file could not be opened. Check your connection, and choose it again.',
    });
  }
}

/** The last batch is kept, to be sent again after a failure. */
function sendBatch({ index, selection }: BatchRequest): void {
  if (index === 0) batches = batchesOf(runs, selection);
  if (index === 0 || index !== last?.index) last = { index, rows: batches?.next().value ?? null };
  reply({ rows: last.rows });
}

self.addEventListener('message', ({ data }: MessageEvent<ReadRequest | BatchRequest>) =>
  'file' in data ? void read(data) : sendBatch(data),
);
