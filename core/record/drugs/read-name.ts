import { CLASS_NAMES, PRODUCT_NAMES, type Substance } from './catalogue';
import { isPadding, keyOf, spellingOf, wordsOf } from './words';

// The later wins, so "penicillin" is the ingredient, which leads to its class anyway.
const MEANINGS = new Map(
  [...CLASS_NAMES, ...PRODUCT_NAMES].map(({ text, substances }) => [keyOf(text), substances]),
);

const MOST_WORDS = Math.max(...[...MEANINGS.keys()].map((key) => key.split(' ').length));

/** A name on the list, or one other word. */
export type Piece = Substance[] | string;

function meaningOf(name: string[], next = ''): Substance[] | undefined {
  // "Tylenol 3 times a day" has no codeine in it, and silver nitrate is no heart medicine.
  const endsInCount = /^\d/.test(name.at(-1) ?? '') && ['times', 'x'].includes(next);
  if (endsInCount || name.join() === 'nitrate') return undefined;
  return MEANINGS.get(name.map(spellingOf).join(' '));
}

/** The longest name wins, so that "losartan potassium" holds no potassium. */
export function piecesOf(text: string): Piece[] {
  const [words, pieces]: [string[], Piece[]] = [wordsOf(text), []];
  for (let at = 0; at < words.length;) {
    let end = Math.min(at + MOST_WORDS, words.length);
    while (end > at + 1 && !meaningOf(words.slice(at, end), words[end])) end--;
    pieces.push(meaningOf(words.slice(at, end), words[end]) ?? words[at] ?? '');
    at = end;
  }
  return pieces;
}

/** "Sulfa antibiotics" means the former alone. */
export function narrowest(substances: Substance[]): Substance[] {
  const distinct = [...new Set(substances)];
  return distinct.filter(
    (each) => !distinct.some((other) => other !== each && other.terms.has(each.name)),
  );
}

/** What the name of a medication or a supplement stands for. */
export interface Product {
  name: string;
  /** The name as `keyOf` gives it. */
  key: string;
  substances: Substance[];
  /** As `spellingOf` gives them. */
  unknownWords: string[];
  /** False if any of it may be something that the check cannot see. */
  isKnown: boolean;
}

/** As in "without iron" and "aspirin-free". */
function isLeftOut(pieces: Piece[], at: number): boolean {
  const before = pieces[at - 1];
  return pieces[at + 1] === 'free' || before === 'without' || before === 'non' || before === 'no';
}

export function readName(name: string): Product {
  const pieces = piecesOf(name);
  const substances = narrowest(
    pieces.flatMap((piece, at) =>
      typeof piece === 'string' || isLeftOut(pieces, at) ? [] : piece,
    ),
  );
  const unknownWords = pieces.flatMap((piece) =>
    typeof piece === 'string' && !isPadding(piece) ? spellingOf(piece) : [],
  );
  const isKnown =
    substances.length > 0 &&
    unknownWords.length === 0 &&
    substances.every(({ sort }) => sort === 'medication' || sort === 'supplement');
  return { name, key: keyOf(name), substances, unknownWords, isKnown };
}
