import { getBOMEncoding, legacyHookDecode, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { chardet } from 'jschardet';

// The libraries that detect and decode in one call cannot be held to a list of encodings, and read
// a Windows "µmol/L" as "ľmol/L". Node 20's own decoder takes Windows-1252 for Latin-1.

const ENCODINGS = ['ascii', 'utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1252'];

/** The detector's answer, as the Encoding Standard names it. There, a byte order mark gives the order. */
function labelOf(bytes: Uint8Array): string | undefined {
  const options = { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 };
  return chardet.detect(bytes, options).encoding?.replace(/-[lb]e$/, '');
}

export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, labelOf(bytes));
}

/** ASCII says nothing of what follows it, so the detector is asked until it has seen something else. */
export async function* streamText(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let held = new Uint8Array();
  for await (const chunk of chunks) {
    if (decoder) {
      yield decoder.decode(chunk, { stream: true });
      continue;
    }
    const bytes = new Uint8Array(held.length + chunk.length);
    bytes.set(held);
    bytes.set(chunk, held.length);
    // Half a character at the chunk's end would mislead the detector.
    const whole = bytes.subarray(0, bytes.findLastIndex((byte) => byte < 0x80) + 1 || bytes.length);
    held = bytes.slice(whole.length);
    const label = getBOMEncoding(whole) ?? labelOf(whole);
    if (label !== 'ascii') decoder = new TextDecoder(label);
    yield decoder ? decoder.decode(bytes, { stream: true }) : legacyHookDecode(whole, label);
  }
  yield decoder ? decoder.decode() : decodeText(held);
}
