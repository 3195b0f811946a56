import { elementOf, extensionsOf, extensionValue, textOf, type Element } from './elements';
import { spellOutFilters } from './filters';

// FHIRPath is not run. A formula is recognised only where it plainly adds up the weights of answers.

const LONGEST = 200_000;

const PLAIN_FUNCTIONS = new Set(
  'iif exists where select repeat descendants children answers extension ofType first sum aggregate weight ordinal combine empty'.split(
    ' ',
  ),
);

export function formulaOf(source: Element): string | undefined {
  const [extension] = extensionsOf(source, 'calculatedExpression');
  if (!extension) return undefined;
  return textOf(elementOf(extensionValue(source, 'calculatedExpression')).expression) ?? '?';
}

/** By name, the variables that an element declares. */
export function variablesOf(source: Element): [string, string][] {
  return extensionsOf(source, 'variable').map(({ valueExpression }) => {
    const { name, expression } = elementOf(valueExpression);
    return [textOf(name) ?? '', textOf(expression) ?? '?'];
  });
}

/** The formula, followed once by each variable that it leans on. */
function withVariables(formula: string, variables: Map<string, string>): string {
  const parts = new Set([formula]);
  for (const part of parts)
    for (const [, name = ''] of part.matchAll(/%(\w+)/g)) parts.add(variables.get(name) ?? '');
  return [...parts].join(' ');
}

/** Whether it multiplies, divides or subtracts, so that its result is not the sum of the weights. */
export function rescales(formula: string, variables: Map<string, string>): boolean {
  return /[*/]|\s-\s|\bdiv\b/.test(withVariables(formula, variables).replace(/'[^']*'/g, "''"));
}

/** The items that a sum names, where none means all. Null for any other formula. */
export function readSum(
  formula: string,
  variables: Map<string, string>,
  weighted: string[],
): string[] | null {
  const written = withVariables(formula, variables);
  if (written.length > LONGEST) return null;
  const text = spellOutFilters(written, weighted);
  const code = text.replace(/'[^']*'/g, "''");
  const functions = [...code.matchAll(/\b(\w+)\s*\(/g)].map(([, name = '']) => name);
  const isPlain =
    functions.every((name) => PLAIN_FUNCTIONS.has(name) || name === 'or' || name === 'and') &&
    !/[-*/<>?&]|!=|\b(div|mod|[1-9]\d*)\b/.test(code) &&
    /\+|\bsum\s*\(/.test(code);
  const named = [...text.matchAll(/linkId\s*=\s*'([^']*)'/g)].map(([, linkId = '']) => linkId);
  const namesOthers = (code.match(/linkId/g)?.length ?? 0) > named.length;
  // With a filter of another sort, or a start below the whole response, it is not known which items it takes.
  const isFiltered =
    named.length === 0 &&
    (/where\s*\(\s*(?!type\b|url\b|answer\b)/.test(code) || !code.includes('%resource'));
  return isPlain && !namesOthers && !isFiltered ? [...new Set(named)] : null;
}
