// Windows-1252 differs from Latin-1 in these 32 bytes alone, and Node 20 decodes it as Latin-1.
const WINDOWS_80_TO_9F = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

function utf16Of([first, second, third, fourth]: Uint8Array): string | null {
  if ((first === 0xff && second === 0xfe) || (first && second === 0 && third && fourth === 0))
    return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second && third === 0 && fourth))
    return 'utf-16be';
  return null;
}

/** What a spreadsheet on Windows saves unless told otherwise. */
function fromWindows1252(bytes: Uint8Array): string {
  return new TextDecoder('latin1')
    .decode(bytes)
    .replace(/[\x80-\x9f]/g, (byte) => WINDOWS_80_TO_9F.charAt(byte.charCodeAt(0) - 0x80));
}

export function decodeText(bytes: Uint8Array): string {
  const utf16 = utf16Of(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return fromWindows1252(bytes);
  }
}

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
