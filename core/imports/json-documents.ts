import { parse } from 'lossless-json';
import { UnreadableFile } from './unreadable-file';

/** Several times what real exports reach, and far short of overflowing the parser's stack. */
const DEEPEST_NESTING = 100;

const DAMAGED = 'This file is damaged: it is not valid JSON. Download it again and retry.';

function splitDocuments(text: string): string[] {
  const documents: string[] = [];
  let start = 0;
  let depth = 0;
  let inString = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (inString) {
      if (character === '\\') at++;
      else if (character === '"') inString = false;
    } else if (character === '"') {
      inString = true;
    } else if (character === '{' || character === '[') {
      if (++depth > DEEPEST_NESTING) {
        throw new UnreadableFile(
          `This file is nested more than ${DEEPEST_NESTING} levels deep, which is too deep to read.`,
        );
      }
    } else if ((character === '}' || character === ']') && --depth === 0) {
      documents.push(text.slice(start, at + 1));
      start = at + 1;
    }
  }
  if (depth > 0) {
    throw new UnreadableFile(
      'This file ends too early, as if its download was cut off. Download it again and retry.',
    );
  }
  if (text.slice(start).trim() !== '') throw new UnreadableFile(DAMAGED);
  return documents;
}

/**
 * The objects and arrays in a JSON or NDJSON text. Numbers come back as the text that was written,
 * because in FHIR 4.50 and 4.5 state different precisions (R4 datatypes, decimal).
 */
export function parseJsonDocuments(text: string): unknown[] {
  return splitDocuments(text).map((document) => {
    try {
      return parse(document, null, (number) => number);
    } catch (cause) {
      throw new UnreadableFile(DAMAGED, { cause });
    }
  });
}
