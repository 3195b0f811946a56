import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { create, type Font } from 'fontkit';
import { FONTS_FOLDER } from '../../config/package-paths';

const ALPHABETS = ['latin', 'latin-ext', 'vietnamese', 'greek', 'cyrillic'];

/** Parts of Noto, in the order in which they are tried. Each is read when it is first needed. */
const REGULAR = [
  ...ALPHABETS,
  'greek-ext',
  'cyrillic-ext',
  'arabic',
  'hebrew',
  'devanagari',
  'bengali',
  'tamil',
  'thai',
  'math',
  'chinese-simplified',
  'japanese',
  'chinese-traditional',
  'korean',
  'armenian',
  'canadian-aboriginal',
  'cherokee',
  'ethiopic',
  'georgian',
  'gujarati',
  'gurmukhi',
  'kannada',
  'khmer',
  'lao',
  'malayalam',
  'mongolian',
  'myanmar',
  'oriya',
  'sinhala',
  'syriac',
  'telugu',
  'thaana',
  'tibetan',
  'tifinagh',
];

const BOLD = [...ALPHABETS.map((name) => `${name}-bold`), ...REGULAR];

const opened = new Map<string, Font>();

export function pathOfFont(name: string): string {
  return join(FONTS_FOLDER, `${name}.woff`);
}

function fontNamed(name: string): Font {
  const font = opened.get(name) ?? (create(readFileSync(pathOfFont(name))) as Font);
  opened.set(name, font);
  return font;
}

/** The first font that can draw all of the text. */
export function findFont(text: string, isBold: boolean): string | undefined {
  const drawn = Array.from(text.replace(/\p{Default_Ignorable_Code_Point}/gu, ''));
  return (isBold ? BOLD : REGULAR).find((name) =>
    drawn.every((character) => fontNamed(name).hasGlyphForCodePoint(character.codePointAt(0) ?? 0)),
  );
}
