import { hasRight, type Context } from '@core/account/sessions/session';
import { foldForSearch } from '@core/people/name';
import { FOR_DELETED, FOR_EVERYONE, FOR_OPERATORS, FOR_PROVIDERS } from './account-articles';
import type { Article } from './article';
import { FOR_PATIENTS } from './patient-articles';
import { FOR_STAFF } from './staff-articles';

/** Only what this reader can do, so that no article leads to a screen that they lack. */
function articlesFor(context: Context): Article[] {
  switch (context.kind) {
    case 'patient':
      if (context.deletedAt) return FOR_DELETED;
      return [
        ...FOR_PATIENTS.filter(({ inPerson }) => !(inPerson && context.proxy)),
        ...FOR_EVERYONE,
      ];
    case 'staff':
      return [
        ...FOR_STAFF.filter(({ needs }) => needs.every((right) => hasRight(context, right))),
        ...FOR_EVERYONE,
      ];
    case 'provider':
      return [...FOR_PROVIDERS, ...FOR_EVERYONE];
    case 'operator':
      return [...FOR_OPERATORS, ...FOR_EVERYONE];
  }
}

function wordsOf(text: string): string[] {
  return foldForSearch(text).match(/[\p{L}\d]+/gu) ?? [];
}

export function findArticles(context: Context, search: string): Article[] {
  const words = wordsOf(search);
  return articlesFor(context).filter(({ title, steps, note }) => {
    const written = wordsOf([title, ...steps, note].join(' '));
    // By the start of a word, or "ID" would find every "provider".
    return words.every((word) => written.some((each) => each.startsWith(word)));
  });
}
