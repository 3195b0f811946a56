import { CLASS_NAMES, type Substance } from '@core/record/drugs/catalogue';
import type { Term } from '@core/record/drugs/list/classes';
import { readName, type Product } from '@core/record/drugs/read-name';
import { keyOf } from '@core/record/drugs/words';
import { LISTED_RULES } from '@core/record/drugs/rules/all-rules';
import { codesOf } from '@core/rules/choice';
import type { Finding } from './finding';
import { RULE_KINDS, type OwnRuleForm } from './own-rule';

type Side = (product: Product) => boolean;

export interface Rule extends Omit<Finding, 'name'> {
  first: Side;
  second: Side;
}

export function isOnSide(side: Term | Term[], { terms }: Substance): boolean {
  return typeof side === 'string' ? terms.has(side) : side.some((term) => terms.has(term));
}

function listedSide(side: Term | Term[]): Side {
  return ({ substances }) => substances.some((substance) => isOnSide(side, substance));
}

export const STARTER_RULES: Rule[] = codesOf(RULE_KINDS).flatMap((kind) =>
  LISTED_RULES[kind].map(([first, second, text, source]) => ({
    kind,
    first: listedSide(first),
    second: listedSide(second),
    text,
    source,
  })),
);

/** Null unless the list knows every word. */
export function substancesMeant(text: string): Substance[] | null {
  const named = readName(text);
  // "Penicillins" is the class, though a medication of that name would be the ingredient.
  const asClass = CLASS_NAMES.find((each) => each.text.toLowerCase() === text.toLowerCase());
  const wanted = asClass?.substances ?? named.substances;
  return wanted.length > 0 && named.unknownWords.length === 0 ? wanted : null;
}

/** A name on the list stands for its brands and members too. Any other is matched word for word. */
export function ownSide(text: string): Side {
  const wanted = substancesMeant(text);
  if (wanted)
    return ({ substances }) =>
      wanted.every(({ name }) => substances.some(({ terms }) => terms.has(name)));
  const words = keyOf(text);
  // The first test spares a cohort a new string for each of thousands of names.
  return ({ key }) => key.includes(words) && ` ${key} `.includes(` ${words} `);
}

export function toRule({ kind, first, second, text, source }: OwnRuleForm): Rule {
  return {
    kind,
    first: ownSide(first),
    second: ownSide(second),
    text,
    source: source ? `Your practice’s rule: ${source}` : 'Your practice’s rule',
  };
}
