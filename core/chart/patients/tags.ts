import * as z from 'zod/mini';
import { atMost } from '@core/rules/text';

export const MOST_TAGS = 20;

/** In lower case, so that “VIP” and “vip” are one tag. */
export const tag = z.string('Enter a tag').check(
  z.overwrite((text) => text.normalize().replace(/\s+/g, ' ').trim().toLowerCase()),
  z.minLength(1, 'Enter a tag'),
  atMost(40),
  z.regex(/^[^,;|]*$/, 'A tag cannot hold a comma, a semicolon or a bar'),
);

export const tags = z
  .array(tag, 'Enter a list')
  .check(z.maxLength(MOST_TAGS, `A patient can have ${MOST_TAGS} tags`));

export function splitTags(text: string): string[] {
  return text.split(/[,;|]/).filter((each) => each.trim() !== '');
}

export function uniteTags(...lists: string[][]): string[] {
  return [...new Set(lists.flat())].toSorted();
}
