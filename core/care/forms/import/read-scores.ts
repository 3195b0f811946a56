import { branchOf, hasPoints, isQuestion, type Item } from '../definition';
import type { Element, Report } from './elements';
import { formulaOf, readSum } from './formulas';
import { isHiddenItem } from './read-item';

export interface Read {
  item: Item;
  source: Element;
  variables: Map<string, string>;
  lacksOptions: boolean;
  report: Report;
}

const TOTAL = /\btotal\b.*\bscore\b|\bscore\b.*\btotal\b|^total$/i;

/** LOINC's panels give their total as a number to be typed, with no formula. */
function isBareScore({ item, source }: Read): boolean {
  if (item.type !== 'number' || formulaOf(source) !== undefined) return false;
  return TOTAL.test(item.text);
}

/** The questions with points that a formula adds up, through groups and other sums. Null if it does anything else. */
function findSummed(read: Read, all: Read[], seen = new Set<Read>()): Read[] | null {
  const named = readSum(formulaOf(read.source) ?? '?', read.variables);
  if (!named || seen.has(read) || read.item.type !== 'number') return null;
  seen.add(read);
  const items = all.map(({ item }) => item);
  const counts = (each: Read): boolean => hasPoints(each.item) || each.lacksOptions;
  if (named.length === 0) return all.filter(counts);

  const lists = named.map((linkId) => {
    const target = all.find(({ item }) => item.linkId === linkId);
    if (!target) return null;
    if (formulaOf(target.source) !== undefined) return findSummed(target, all, seen);
    if (isQuestion(target.item))
      return counts(target) ? [target] : target.item.type === 'choice' ? [] : null;
    const inside = branchOf(items, linkId);
    // A group may be named only as the way to some of its questions.
    if (inside.slice(1).some((each) => named.includes(each.linkId))) return [];
    return all.filter((each) => inside.includes(each.item) && counts(each));
  });
  return lists.every((list) => list !== null) ? [...new Set(lists.flat())] : null;
}

function makeScore(item: Item, sums?: string[]): void {
  const cleared = { isRequired: undefined, unit: undefined, min: undefined, max: undefined };
  Object.assign(item, { ...cleared, type: 'score', sums });
}

function leaveUnasked({ item, report }: Read, reason: string): void {
  report(reason, hasPoints(item));
  item.isHidden = true;
}

/** Turns each calculated item into the total or a subscale, and takes out what nobody is meant to answer. */
export function readScores(all: Read[]): void {
  const calculated = all.filter(({ source }) => formulaOf(source) !== undefined);
  const scored = all.filter((each) => hasPoints(each.item) && !calculated.includes(each));
  const sums = calculated.map((read) => ({ read, summed: findSummed(read, all) }));
  const bare = scored.length > 0 ? all.filter(isBareScore) : [];

  for (const { read, summed } of sums) {
    const { item, report } = read;
    if (summed?.some(({ lacksOptions }) => lacksOptions))
      report('It adds up a question whose weights are not in the file.', true);
    const own = scored.filter((each) => summed?.includes(each));
    if (own.length === 0) {
      const instead = scored.length > 0 ? ' The form’s score is the plain sum of the weights.' : '';
      report(`Its formula is not supported, so it is not calculated.${instead}`);
      item.isHidden = true;
    } else if (own.length === scored.length) makeScore(item);
    else if (sums.length === 1 && bare.length === 0 && /\btotal\b/i.test(item.text)) {
      for (const each of scored) if (!own.includes(each)) each.item.isOutsideTotal = true;
      makeScore(item);
    } else
      makeScore(
        item,
        own.map((each) => each.item.linkId),
      );
  }

  for (const read of bare) {
    if (bare.length === 1) makeScore(read.item);
    else
      leaveUnasked(read, 'The file does not say how this score is calculated, so it is left out.');
  }

  for (const read of all.filter(({ item }) => item.type !== 'score' && !item.isHidden)) {
    if (isHiddenItem(read.source)) leaveUnasked(read, 'It is hidden, so it is not asked.');
    else if (read.source.readOnly === true && isQuestion(read.item))
      leaveUnasked(read, 'It is read-only, so it is not asked.');
  }
  const counted = new Set(scored.flatMap(({ item }) => (hasPoints(item) ? item.linkId : [])));
  for (const { item } of all.filter((each) => each.item.sums)) {
    const left = item.sums?.filter((linkId) => counted.has(linkId));
    item.sums = left?.length ? left : undefined;
  }
}
