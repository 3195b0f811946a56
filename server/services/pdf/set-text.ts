import createBidi from 'bidi-js';
import { findFont } from './fonts';

// pdfkit shapes one run in one font. Choosing fonts, breaking lines and ordering mixed directions is left to us.

/** Text in one font and one direction, as it is handed to pdfkit. */
interface Run {
  text: string;
  font: string;
  width: number;
}

export interface Line {
  /** From left to right. */
  runs: Run[];
  width: number;
  isRightToLeft: boolean;
}

export type Measure = (text: string, font: string) => number;

interface Piece extends Run {
  /** Odd where it reads from right to left (Unicode's bidirectional algorithm). */
  level: number;
}

const bidi = createBidi();
const WORDS = new Intl.Segmenter('en', { granularity: 'word' });
const LETTERS = new Intl.Segmenter('en', { granularity: 'grapheme' });

/** The font engine reverses a run of these scripts by itself, even their digits. */
const REVERSED_BY_ENGINE =
  /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Syriac}\p{Script=Thaana}]/u;

function lettersOf(text: string): string[] {
  return Array.from(LETTERS.segment(text), ({ segment }) => segment);
}

/** A letter that no font has is spelled out, since an empty box would say nothing of whose name it is. */
function inFonts(word: string, isBold: boolean): { text: string; font: string }[] {
  const whole = findFont(word, isBold);
  if (whole) return [{ text: word, font: whole }];
  return lettersOf(word).map((text) => {
    const font = findFont(text, isBold);
    const codes = Array.from(
      text,
      (each) => `[U+${each.codePointAt(0)?.toString(16).toUpperCase()}]`,
    );
    return font ? { text, font } : { text: codes.join(''), font: 'latin' };
  });
}

function toDrawn(text: string, level: number): string {
  const isBackward = level % 2 === 1;
  if (isBackward === REVERSED_BY_ENGINE.test(text)) return text;
  return lettersOf(text)
    .reverse()
    .map((letter) => (isBackward && bidi.getMirroredCharacter(letter)) || letter)
    .join('');
}

/** Rule L2 of the algorithm: from the deepest level up, each stretch at that level or deeper is turned round. */
function inVisualOrder(pieces: Piece[], level = 0): Piece[] {
  const stretches: Piece[][] = [];
  for (const piece of pieces) {
    const last = stretches.at(-1);
    if (last?.[0] && last[0].level > level && piece.level > level) last.push(piece);
    else stretches.push([piece]);
  }
  const ordered = stretches.map((each) =>
    each.every((piece) => piece.level > level) ? inVisualOrder(each, level + 1) : each,
  );
  return (level % 2 === 1 ? ordered.reverse() : ordered).flat();
}

function widthOf(pieces: Run[]): number {
  return pieces.reduce((sum, { width }) => sum + width, 0);
}

/** One paragraph as lines of at most this width. */
export function setText(
  paragraph: string,
  room: number,
  isBold: boolean,
  measure: Measure,
): Line[] {
  const text = paragraph.normalize('NFC').replace(/\p{Cc}/gu, ' ');
  const { levels, paragraphs } = bidi.getEmbeddingLevels(text);

  function piecesOf(word: string, start: number): Piece[] {
    const level = levels[start] ?? 0;
    const change = levels.subarray(start, start + word.length).findIndex((each) => each !== level);
    if (change > 0)
      return [
        ...piecesOf(word.slice(0, change), start),
        ...piecesOf(word.slice(change), start + change),
      ];
    const runs = inFonts(word, isBold).map(({ text: part, font }) => {
      const drawn = toDrawn(part, level);
      return { text: drawn, font, level, width: measure(drawn, font) };
    });
    const letters = widthOf(runs) > room ? lettersOf(word) : [];
    return letters.length > 1 ? letters.flatMap((letter) => piecesOf(letter, start)) : runs;
  }

  const lines: Piece[][] = [];
  let line: Piece[] = [];
  for (const { segment, index } of WORDS.segment(text))
    for (const piece of piecesOf(segment, index)) {
      // A space or a closing mark stays with the word before it.
      const hangs = /^[\s.,;:!?)”。、，]$/.test(segment) && widthOf(line) <= room;
      if (!hangs && line.length > 0 && widthOf(line) + piece.width > room) {
        lines.push(line);
        line = [];
      }
      line.push(piece);
    }
  return [...lines, line].map((pieces) => ({
    runs: inVisualOrder(pieces),
    width: widthOf(pieces),
    isRightToLeft: paragraphs[0]?.level === 1,
  }));
}
