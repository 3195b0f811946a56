import { describe, expect, test } from 'vitest';
import { decodeText, streamText } from '@adapters/files/text';

const CHUNK = 4096;
const ROW = '2026-03-14,Glucose,95,mg/dL\n';

/** Windows-1252 is Latin-1 but for a few signs. */
const WINDOWS_SIGNS: Record<string, string> = { '’': '\x92', '–': '\x96', Œ: '\x8c' };

const ENCODINGS: Record<string, (text: string) => Buffer> = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a byte order mark': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16 with no byte order mark': (text) => Buffer.from(text, 'utf16le'),
  'big-endian UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'Windows-1252': (text) =>
    Buffer.from(
      text.replace(/[’–Œ]/g, (sign) => WINDOWS_SIGNS[sign] ?? sign),
      'latin1',
    ),
};

async function streamed(bytes: Uint8Array): Promise<string> {
  async function* chunks(): AsyncGenerator<Uint8Array> {
    for (let at = 0; at < bytes.length; at += CHUNK) yield bytes.subarray(at, at + CHUNK);
  }
  let text = '';
  for await (const piece of streamText(chunks())) text += piece;
  return text;
}

describe.each(Object.entries(ENCODINGS))('a file in %s', (_, encode) => {
  test.each([
    ['no accent', ROW.repeat(200)],
    ['one sign in a unit', 'Name,Test,Value,Unit\nStraße,Ferritin,95,µmol/L\n'],
    ['accents that other alphabets share', 'Name,Test,Value\nNúñez,Sodium,140\n'],
    ['Windows’ own signs', 'Name,Range\nO’Brien,135–145\nŒuvray,10³\n'],
    ['its first accent after 300 kB', `${ROW.repeat(11_000)}2026-03-15,B12,300,µg/L\n${ROW}`],
    ['its first accent at a chunk’s end', `${ROW.repeat(200).slice(0, CHUNK - 1)}µg/L\n${ROW}`],
    ['its only accent last', `${ROW.repeat(200)}René`],
  ])('with %s reads the same whole and streamed', async (_case, text) => {
    expect(decodeText(encode(text))).toBe(text);
    expect(await streamed(encode(text))).toBe(text);
  });
});

test('characters of several bytes survive being cut between chunks', async () => {
  const text = 'Name\n' + '王芳,🙂,é\n'.repeat(3000);
  expect(await streamed(Buffer.from(text))).toBe(text);
  expect(await streamed(Buffer.from(`\ufeff${text}`, 'utf16le'))).toBe(text);
});

test('an empty file is an empty text', async () => {
  expect(decodeText(new Uint8Array())).toBe('');
  expect(await streamed(new Uint8Array())).toBe('');
});
