import * as z from 'zod/mini';
import { toWebStream, type Chunks } from '../services/files/upload';
import type { Logger } from '../services/log';

const fileContent = z.union([
  z.object({
    bytes: z.union([z.instanceof(Uint8Array), z.instanceof(ReadableStream)]),
    contentType: z.string(),
    fileName: z.optional(z.string()),
  }),
  z.object({
    chunks: z.custom<Chunks>(Boolean),
    size: z.nullable(z.number()),
    contentType: z.string(),
  }),
]);

async function* logged(chunks: Chunks, log: Logger): Chunks {
  try {
    yield* chunks;
  } catch (error) {
    log.error({ error }, 'A download broke off');
    throw error;
  }
}

export function toFileResponse(output: unknown, log: Logger): Response {
  const file = fileContent.parse(output);
  // As an attachment, an upload can never run as a page of this site.
  const headers = new Headers({
    'Content-Type': file.contentType,
    'Content-Disposition': 'attachment',
  });
  if ('fileName' in file && file.fileName)
    headers.set('Content-Disposition', `attachment; filename="${file.fileName}"`);
  if ('bytes' in file) return new Response(file.bytes, { headers });
  // By this the caller can tell a download that was cut short.
  if (file.size !== null) headers.set('Content-Length', String(file.size));
  return new Response(toWebStream(logged(file.chunks, log)), { headers });
}
