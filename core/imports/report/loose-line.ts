import { skip } from '../assemble';
import type { Skip } from '../preview';
import { flagIn, isQualitative, isRange, looksLikeUnit, VALUE_PATTERN } from './cell-kinds';
import type { Entry } from './entry';

const LONGEST_LINE = 240;
const VALUE_START = new RegExp(String.raw`(?<=[\s:=])(?:${VALUE_PATTERN})`, 'gi');
const RANGE_LABEL =
  /\b(?:(?:ref(?:erence)?|normal)\.?\s+(?:range|interval)|ref\.?|range)\s*:?|\b(?:normal|reference)\s*:/gi;

/** Tests whose names end in a number. After any other name, a number is another result. */
const NUMBERED_NAME =
  /\b(?:ca|omega|igf|il|galectin|hsv|hiv|factor|type|[bdkt])[ -]?\d+(?:[-.]\d+)?$/i;

type Tail = Pick<Entry, 'unit' | 'range' | 'flag'>;

/** Every word after the value must be its unit, range or flag, in any order. */
function readTail(words: string[], found: Tail = {}): Tail | null {
  const [word, ...rest] = words;
  if (word === undefined) return found;
  if (!found.range) {
    for (let length = Math.min(words.length, 5); length > 0; length--) {
      const range = words.slice(0, length).join(' ');
      const tail =
        (isRange(range) || isQualitative(range)) &&
        !flagIn(words[length - 1] ?? '') &&
        readTail(words.slice(length), { ...found, range });
      if (tail) return tail;
    }
  }
  // "L" is a flag far more often than it is litres.
  if (!found.flag && flagIn(word)) return readTail(rest, { ...found, flag: word });
  if (looksLikeUnit(word) && (!found.unit || found.unit === word))
    return readTail(rest, { ...found, unit: word });
  return null;
}

/** A line with no columns, such as "Ferritin: 9 ng/mL (15-150) L". Null when it is not a result. */
export function readLooseLine(where: string, text: string): Entry | Skip | null {
  if (text.length > LONGEST_LINE) return null;
  for (const match of text.matchAll(VALUE_START)) {
    const name = text.slice(0, match.index).replace(/^[-*•\s]+|[\s:=.…–-]+$/g, '');
    const rest = text
      .slice(match.index + match[0].length)
      .replace(RANGE_LABEL, ' ')
      .replace(/\b[x×] (?=10)/, 'x');
    const tail = /\p{L}/u.test(name) && readTail(rest.split(/[\s()[\];]+|,(?!\d)/).filter(Boolean));
    if (!tail) continue;
    if (
      /(?:^|\s)[<>]?\d[\d.,]*(?:\s|$)/.test(
        name
          .replace(NUMBERED_NAME, '')
          .replace(/\b25[ -]?(?:oh|hydroxy)|\b\d+ (?:hours?|hr|h|min)\b/i, ''),
      )
    ) {
      return skip(where, 'it has several numbers, and no heading to say which is the result');
    }
    return { where, name, value: match[0], ...tail };
  }
  return null;
}
