import { LINE_LENGTH } from '@core/rules/text';

// A sum may pick its questions by a rule about their linkIds. The rule is turned into a plain list.

type Test = (linkId: string) => boolean;

const FILTER =
  /\bwhere\(((?:'[^']*'|[^'()]|\((?:'[^']*'|[^'()]){0,2000}\)){1,2000})\)(?=\s*\.answer\b)/g;

/** The pattern comes from outside, so only one that cannot backtrack far is run. */
function readPattern(pattern: string): Test | null {
  const count = (sign: RegExp): number => pattern.match(sign)?.length ?? 0;
  const isTame =
    /^\^[\w\-/.()|[\]*+$]{1,100}$/.test(pattern) &&
    !/\)[*+]/.test(pattern) &&
    count(/[*+]/g) <= 1 &&
    count(/\(/g) <= 2;
  if (!isTame) return null;
  try {
    const compiled = new RegExp(pattern);
    return (linkId) => linkId.length <= LINE_LENGTH && compiled.test(linkId);
  } catch {
    return null;
  }
}

function readTerm(term: string): Test | null {
  const texts = [...term.matchAll(/'([^']*)'/g)].map(([, text = '']) => text);
  const [first = ''] = texts;
  const shape = term.replace(/'[^']*'/g, '?').replace(/\s/g, '');
  if (/^linkId(=\?|in\(\?(\|\?)*\))$/.test(shape)) return (linkId) => texts.includes(linkId);
  if (shape === 'linkId!=?') return (linkId) => linkId !== first;
  if (shape === 'linkId.startsWith(?)') return (linkId) => linkId.startsWith(first);
  return shape === 'linkId.matches(?)' ? readPattern(first) : null;
}

function readRule(rule: string): Test | null {
  const either = rule.split(/\sor\s/).map((all) => all.split(/\sand\s/).map(readTerm));
  if (either.flat().includes(null)) return null;
  return (linkId) => either.some((all) => all.every((test) => test?.(linkId)));
}

/** Names, out of `linkIds`, those that each rule takes. A rule that cannot be read stays as it is. */
export function spellOutFilters(formula: string, linkIds: string[]): string {
  if (!/\b(ordinal|weight)\(|\/(ordinalValue|itemWeight)'/.test(formula)) return formula;
  return formula.replace(FILTER, (whole, rule: string) => {
    const test = /!=|\bin\s*\(|linkId\./.test(rule) ? readRule(rule) : null;
    const taken = test ? linkIds.filter(test).map((linkId) => `linkId='${linkId}'`) : [];
    return taken.length > 0 ? `where(${taken.join(' or ')})` : whole;
  });
}
