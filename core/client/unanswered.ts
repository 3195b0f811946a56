import type { TokenStorage, UnansweredAttempt } from '../ports/token-storage';

/** Later than this, the same entry is more likely meant as a second one than as another try. */
const KEPT_FOR_MS = 60 * 60 * 1000;

/** The keys that a reloaded page, or another tab, needs in order to try again. */
export interface Unanswered {
  /** With `content`, only those that were most likely sent with it. */
  keysAt(target: string, content?: string): string[];
  add(target: string, content: string, key: string): void;
  keepOnly(isKept: (key: string) => boolean): void;
}

/** An address names a patient and a kind of data, so only its checksum is stored. */
function markOf(target: string): number {
  return target.split('').reduce((sum, letter) => Math.imul(sum + letter.charCodeAt(0), 65_599), 0);
}

/** The id of an upload and the time of day differ each time that the same thing is entered. */
const PASSING = /[\da-f]{8}-[\da-f-]{27}|(?<=\d{4}-\d\d-\d\d)T[\d:.]+/g;

/** One byte, which tells most changes apart and is too little to guess what was typed. */
function hintOf(content: string): number {
  return markOf(content.replace(PASSING, '')) >>> 24;
}

/** Read afresh at each use, so that no tab takes up a key that another has seen answered. */
export function createUnanswered(storage: TokenStorage): Unanswered {
  const read = (): UnansweredAttempt[] =>
    storage.readUnanswered().filter(({ sentAt }) => Date.now() - sentAt < KEPT_FOR_MS);
  return {
    keysAt: (target, content) =>
      read()
        .filter(({ mark }) => mark === markOf(target))
        .filter(({ hint }) => content === undefined || hint === hintOf(content))
        .map(({ key }) => key),
    add: (target, content, key) =>
      storage.saveUnanswered([
        ...read().filter((each) => each.key !== key),
        { key, mark: markOf(target), hint: hintOf(content), sentAt: Date.now() },
      ]),
    keepOnly: (isKept) => storage.saveUnanswered(read().filter(({ key }) => isKept(key))),
  };
}
