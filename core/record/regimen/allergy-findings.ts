import { describeAllergy } from '@core/record/allergies/allergy';
import { entriesOf, type Entry } from '@core/record/allergies/read-text';
import {
  allergenOf,
  bySeverity,
  openEntries,
  type KnownAllergies,
} from '@core/record/allergies/together';
import { capitalised, type Substance } from '@core/record/drugs/catalogue';
import type { Product } from '@core/record/drugs/read-name';
import { CROSS_ALLERGIES } from '@core/record/drugs/rules/cross-allergies';
import type { Finding } from './finding';
import { isOnSide } from './rules';

/** An allergy as the record words it, and where it does so. */
interface Stated extends Entry {
  source: string;
}

export function statedIn(known: KnownAllergies): Stated[] {
  const rows = bySeverity(known.rows).flatMap((row) => {
    // An allergen that the list lacks may have been moved from the intake's text into the reaction.
    const doubted = entriesOf(row.fromIntake ?? '').flatMap((each) => each.unknownWords);
    const moved = entriesOf(row.reaction ?? '').filter(({ unknownWords }) =>
      unknownWords.some((word) => doubted.includes(word)),
    );
    return entriesOf(row.substance).map((entry) => ({
      ...entry,
      unknownWords: [entry, ...moved].flatMap((each) => each.unknownWords),
      unlisted: [entry, ...moved].flatMap((each) => each.unlisted),
      isUnderstood: entry.isUnderstood && moved.length === 0,
      text: describeAllergy(row),
      source: 'The allergy list',
    }));
  });
  const entries = openEntries(known).flat();
  return [...rows, ...entries.map((entry) => ({ ...entry, source: 'The health profile' }))];
}

interface Link {
  why?: string;
  source?: string;
}

function directLink(allergen: Substance, taken: Substance, { name }: Product): Link | undefined {
  const subject = capitalised(taken.name);
  if (taken === allergen)
    return name.toLowerCase().includes(taken.name.toLowerCase())
      ? {}
      : { why: `It contains ${taken.name}.` };
  if (allergen.terms.has(taken.name)) return {};
  const shared = [allergen.name, allergen.allergyClass].find(
    (term) => term && taken.terms.has(term),
  );
  return shared ? { why: `${subject} is one of the ${shared}.` } : undefined;
}

function crossLink(allergen: Substance, taken: Substance): Link | undefined {
  const rule = CROSS_ALLERGIES.find(
    ([from, to]) => isOnSide(from, allergen) && isOnSide(to, taken),
  );
  return rule && { why: rule[2], source: rule[3] };
}

/** What the list lacks still meets itself, word for word, whichever of the two says more. */
function isNamesake({ unknownWords, unlisted }: Stated, product: Product): boolean {
  const isAmong = (words: string[], others: string[]): boolean =>
    words.length > 0 && words.every((word) => others.includes(word));
  // "Children's Advil" and "Children's Tylenol" share a word, but no allergen.
  const stated = product.substances.length > 0 ? unlisted.flat() : unknownWords;
  return (
    isAmong(product.unknownWords, stated) ||
    unlisted.some((words) => isAmong(words, product.unknownWords))
  );
}

function linkOf(allergy: Stated, product: Product): Link | undefined {
  const pairs = allergy.substances.flatMap((allergen) =>
    product.substances.map((taken) => ({ allergen, taken })),
  );
  return [
    ...pairs.map(({ allergen, taken }) => directLink(allergen, taken, product)),
    ...pairs.map(({ allergen, taken }) => crossLink(allergen, taken)),
    isNamesake(allergy, product) ? {} : undefined,
  ].find(Boolean);
}

/** The allergies that the texts of findings quote. */
export function quotedIn(text: string): string[] {
  return [...text.matchAll(/ conflicts with the allergy “(.*)”\./g)].map(
    ([, quoted = '']) => quoted,
  );
}

/** One finding for each allergen that a product meets, however often the record states it. */
export function findAllergies(product: Product, stated: Stated[]): Finding[] {
  const found = new Map<string, Finding>();
  for (const allergy of stated) {
    const link = linkOf(allergy, product);
    if (!link || found.has(allergenOf([allergy]))) continue;
    const { name } = product;
    const text = [`${name} conflicts with the allergy “${allergy.text}”.`, link.why]
      .join(' ')
      .trim();
    found.set(allergenOf([allergy]), {
      kind: 'allergy',
      name,
      text,
      source: link.source ?? allergy.source,
    });
  }
  return [...found.values()];
}
