import { joinedLetters, type Listed, type Roster } from '../roster';
import { isDocumentWord } from './document-words';

// What a path in an archive says about whose the file is.

export interface IdClue {
  id: string;
  /** Undefined for what stands where an id would, and is nobody's. */
  chart: Listed | undefined;
  /** It could hardly be anything but an id. */
  isPlain: boolean;
  /** Where it stands, if a person can vouch for all such ids at once: a folder's depth, `file`, or the word before it. */
  place: string | null;
}

export interface Clues {
  ids: IdClue[];
  /** For each patient's name in the path, the charts that bear it. */
  names: Listed[][];
  /** Two words that may be the name of someone who has no chart. */
  strangers: string[][];
  /** As written. */
  dates: string[];
  /** Those that are called a date of birth. */
  birthDates: string[];
}

const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}';
const YEAR = '(?:19|20)\\d\\d';
const DATE = new RegExp(
  `(dob[ _:.-]*|born[ _:.-]*)?(?<!\\d)(${[
    `${YEAR}([-._ ])\\d\\d?\\3\\d\\d?`,
    `\\d\\d?([-._ ])\\d\\d?\\4${YEAR}`,
    `\\d\\d?([-.])\\d\\d?\\5\\d\\d`,
    `${YEAR}(?:0[1-9]|1[0-2])[0-3]\\d`,
    `\\d\\d?[-_ ]?${MONTH}[-_ ]?${YEAR}`,
    `(?<![a-z])${MONTH}[-_ ]\\d\\d?,?[-_ ]${YEAR}`,
  ].join('|')})(?!\\d)`,
  'gi',
);
// Even these are asked about, since "Photo ID 2" is no patient, and a record number may not be the id.
const LABEL =
  /(?<![a-z])((?:patient|client|chart)(?:[ _-]?(?:id|no|number))?|id|mrn|pid)[ _#:.-]+$/i;
const WORD = /\p{Lu}?[\p{Ll}\p{M}'’]+|\p{Lu}[\p{Lu}\p{M}'’]*(?!\p{Ll})|\p{L}+|\d+/gu;
const MAY_BE_YEAR = /^(?:19[5-9]|20[0-4])\d$/;
const MOST_PARTS = 6;

/** Ends the place of a number that reads as a year. */
export const YEARS = ':years';

/** The folders, and then the file's name without its ending. */
export function segmentsOf(path: string): string[] {
  const segments = path.normalize().split(/[/\\]/).filter(Boolean);
  return segments.with(-1, segments.at(-1)?.replace(/(?<=.)\.[a-z\d]{2,4}$/i, '') ?? '');
}

/** Letters with three digits, such as P-1042, and not a test such as B12. */
function isDistinctive(id: string): boolean {
  return /[a-z]/i.test(id) && id.replace(/\D/g, '').length >= 3;
}

/** With any word before the label, so that "Insurance ID" is asked about apart from "ID". */
function labelBefore(text: string): string | undefined {
  const { index, 1: label } = LABEL.exec(text) ?? { index: 0, 1: undefined };
  const [before = ''] = /[a-z]+(?=[ _-]$)/i.exec(text.slice(0, index)) ?? [];
  return label && `${isDocumentWord(before) ? `${before} ` : ''}${label}`.toLowerCase();
}

function idsIn(segment: string, depth: number | 'file', roster: Roster): IdClue[] {
  // A whole name may be an id that looks like a date.
  const text = roster.withId(segment)
    ? segment
    : segment.replace(DATE, (date) => '*'.repeat(date.length));
  const parts = [...text.matchAll(/[\p{L}\d]+/gu)];
  const clues: IdClue[] = [];
  let from = 0;
  for (const [at, { index, 0: part }] of parts.entries()) {
    if (index < from) continue;
    const longest = parts
      .slice(at, at + MOST_PARTS)
      .map((last) => text.slice(index, last.index + last[0].length))
      .findLast((each) => roster.withId(each));
    const id = longest ?? part;
    from = index + id.length;
    // In 12-345 or 1.5, the first number is no whole one.
    const isWhole = !/^[-.]\d/.test(text.slice(from));
    const isFirst = index === 0 && (depth === 'file' || id === text);
    const spot = isFirst ? String(depth) : labelBefore(text.slice(0, index));
    const place = spot && isWhole ? `${spot}${MAY_BE_YEAR.test(id) ? YEARS : ''}` : null;
    if (longest || (/^\d+$/.test(id) && place))
      clues.push({ id, chart: roster.withId(id), isPlain: isDistinctive(id), place });
  }
  return clues;
}

/** Of "Mary Ann Lee" and "Ann Lee", only the longer counts. */
function namesIn(words: string[], roster: Roster): { names: Listed[][]; covered: Set<number> } {
  const folded = words.map((word) => joinedLetters(word) || word);
  const [names, covered] = [[] as Listed[][], new Set<number>()];
  for (let start = 0; start < folded.length; start++) {
    for (let end = Math.min(folded.length, start + MOST_PARTS); end > start; end--) {
      const charts = roster.withName(folded.slice(start, end).join(''));
      if (charts.length === 0 || covered.has(end - 1)) continue;
      names.push(charts);
      for (let at = start; at < end; at++) covered.add(at);
    }
  }
  return { names, covered };
}

function mayBeName(word: string | undefined): word is string {
  return word !== undefined && /^\p{L}{2}/u.test(word) && !isDocumentWord(word);
}

function strangersIn(
  words: string[],
  covered: Set<number>,
  ids: IdClue[],
  roster: Roster,
): string[][] {
  const isId = (word?: string): boolean =>
    word !== undefined && /\d/.test(word) && ids.some(({ id }) => id.endsWith(word));
  return words.flatMap((word, at) => {
    const [before, next, after] = [words[at - 1], words[at + 1], words[at + 2]];
    if (!mayBeName(word) || !mayBeName(next) || covered.has(at) || covered.has(at + 1)) return [];
    if (/^dr$/i.test(before ?? '')) return [];
    const isBesideId =
      (isId(before) || isId(after)) && [word, next].every((each) => /^\p{Lu}/u.test(each));
    return isBesideId || [word, next].some((each) => roster.isSomeonesName(each))
      ? [[word, next]]
      : [];
  });
}

export function readClues(path: string, roster: Roster): Clues {
  const segments = segmentsOf(path);
  const ids = segments.flatMap((segment, depth) =>
    idsIn(segment, depth === segments.length - 1 ? 'file' : depth, roster),
  );
  const dates = segments.flatMap((segment) =>
    roster.withId(segment) ? [] : [...segment.matchAll(DATE)],
  );
  const written = ([, , date = '']: RegExpExecArray): string => date.replaceAll('_', '-');
  const words = segments.flatMap((segment) => segment.replace(DATE, ' 0 ').match(WORD) ?? []);
  const { names, covered } = namesIn(words, roster);
  return {
    ids,
    names,
    strangers: strangersIn(words, covered, ids, roster),
    dates: dates.map(written),
    birthDates: dates.filter(([, label]) => label).map(written),
  };
}
