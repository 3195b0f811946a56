import { isRecord } from '../values';

// A Questionnaire comes from outside, so each element is read as whatever it turns out to be.

export type Element = Record<string, unknown>;

/** Says what was not carried over. With `spoilsScore`, the sum would not be the true score. */
export type Report = (reason: string, spoilsScore?: boolean) => void;

export function elementsOf(given: unknown): Element[] {
  return [given].flat().filter(isRecord);
}

export function elementOf(given: unknown): Element {
  return elementsOf(given)[0] ?? {};
}

export function textOf(given: unknown): string | undefined {
  if (typeof given === 'number') return String(given);
  return typeof given === 'string' && given.trim() ? given : undefined;
}

export function numberOf(given: unknown): number | undefined {
  const value = typeof given === 'string' && given.trim() ? Number(given) : given;
  return typeof value === 'number' && Number.isFinite(value) ? value : undefined;
}

/** Its name without the publisher's address, which differs between releases and guides. */
export function nameOf({ url }: Element): string {
  const last = textOf(url)?.split('|')[0]?.split('/').at(-1) ?? '';
  return last.replace(/^(sdc-)?(questionnaire|valueset|codesystem|cqf|iso21090)-/, '');
}

export function extensionsOf(element: Element, ...names: string[]): Element[] {
  return elementsOf(element.extension).filter((each) => names.includes(nameOf(each)));
}

/** The content of a choice element such as `value[x]`. */
export function choiceOf(element: Element, prefix = 'value'): unknown {
  return Object.entries(element).find(([key]) => key.startsWith(prefix))?.[1];
}

export function extensionValue(element: Element, ...names: string[]): unknown {
  return choiceOf(extensionsOf(element, ...names)[0] ?? {});
}

const ENTITIES = new Map(
  Object.entries({ lt: '<', gt: '>', amp: '&', quot: '"', apos: "'", '#39': "'", nbsp: ' ' }),
);

/** Of `text` or `title`, which may be given only as markup. */
export function wordsOf(element: Element, field: string): string | undefined {
  const markup = extensionValue(elementOf(element[`_${field}`]), 'rendering-xhtml');
  const markdown = extensionValue(elementOf(element[`_${field}`]), 'rendering-markdown');
  const stripped = textOf(markup)
    ?.replace(/<[a-z/!][^<>]*>/gi, ' ')
    .replace(/&(#?\w+);/g, (whole, name: string) => ENTITIES.get(name) ?? whole)
    .replace(/\s+/g, ' ');
  return (textOf(element[field]) ?? textOf(markdown) ?? textOf(stripped))?.trim();
}
