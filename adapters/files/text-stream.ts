import { fromWindows1252, utf16Of } from './text';

/** Holds back a last character that may be incomplete. In Node that is much faster than `stream`. */
function utf8Decoder(): (bytes: Uint8Array, options: { stream: boolean }) => string {
  const decoder = new TextDecoder();
  let held = new Uint8Array();
  return (bytes, { stream }) => {
    let joined = bytes;
    if (held.length > 0) {
      joined = new Uint8Array(held.length + bytes.length);
      joined.set(held);
      joined.set(bytes, held.length);
    }
    const tail = joined.subarray(-3);
    const lead = stream ? tail.findLastIndex((byte) => byte >= 0xc0) : -1;
    held = tail.slice(lead < 0 ? tail.length : lead);
    return decoder.decode(joined.subarray(0, joined.length - held.length));
  };
}

function decoderFor(start: Uint8Array): ReturnType<typeof utf8Decoder> {
  const utf16 = utf16Of(start);
  if (utf16) {
    const decoder = new TextDecoder(utf16);
    return (bytes, options) => decoder.decode(bytes, options);
  }
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(start, { stream: true });
    return utf8Decoder();
  } catch {
    return fromWindows1252;
  }
}

/** The first chunk decides the encoding. */
export async function* streamText(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decode: ReturnType<typeof decoderFor> | undefined;
  for await (const chunk of chunks) {
    decode ??= decoderFor(chunk);
    yield decode(chunk, { stream: true });
  }
  if (decode) yield decode(new Uint8Array(), { stream: false });
}
