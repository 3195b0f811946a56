import { extractText } from 'unpdf';
import { expect, it } from 'vitest';
import { setText } from '@server/services/pdf/set-text';
import { toPdf } from '@server/services/pdf/to-pdf';

const linesOf = (text: string, room = 1000) =>
  setText(text, room, false, (run) => run.length).map(({ runs }) => runs.map((run) => run.text));

it.each([
  'Łucja Nguyễn',
  'Ελένη',
  'Їжакевич',
  'محمد',
  'שרה',
  'प्रिया',
  '王陳髙さくら',
  '김민준',
  'สมชาย',
  '≥',
  'Արամ',
  'ኃይሌ',
  'ਸਿੰਘ',
  'ரவி',
  'ស្រីពៅ',
])('has a font for %s', (name) => expect(linesOf(name).flat().join('')).toBe(name));

it('spells out a letter that no font has', () => {
  expect(linesOf('𠮷')).toEqual([['[U+20BB7]']]);
});

it('lays right-to-left words from the right, with numbers and brackets the right way round', () => {
  expect(linesOf('By שרה כהן now')[0]?.join('|')).toBe('By| |כהן| |שרה| |now');
  expect(linesOf('שרה (12)')[0]?.join('|')).toBe('(|12|)| |שרה');
});

it('breaks between words, and inside one only where it cannot fit', () => {
  expect(linesOf('one two abcdefghijkl', 8).map((runs) => runs.join(''))).toEqual([
    'one two ',
    'abcdefgh',
    'ijkl',
  ]);
});

it('runs on to further pages, and loses no text', async () => {
  const blocks = Array.from(
    { length: 60 },
    (_, at) => ({ kind: 'text', text: `Clause ${at} 王` }) as const,
  );
  const { bytes } = await toPdf({ title: 'Terms', footer: 'Foot', blocks, createdAt: new Date() });
  const { text } = await extractText(new Uint8Array(bytes), { mergePages: true });
  expect(text.match(/Clause \d+ 王/g)).toEqual(blocks.map((block) => block.text));
  expect(text).toContain('Page 2 of 2');
}, 60_000);
