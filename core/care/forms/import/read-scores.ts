import { branchOf, hasPoints, isQuestion, type Item } from '../definition';
import { elementsOf, extensionsOf, type Element, type Report } from './elements';
import { formulaOf, readSum, rescales } from './formulas';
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
  const counts = (each: Read): boolean => hasPoints(each.item) || each.lacksOptions;
  const weighted = all.filter(counts).map(({ item }) => item.linkId);
  const named = readSum(formulaOf(read.source) ?? '?', read.variables, weighted);
  if (!named || seen.has(read) || read.item.type !== 'number') return null;
  seen.add(read);
  const items = all.map(({ item }) => item);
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

/** Whether the file gives it an answer without asking anyone. */
function isPrefilled(source: Element): boolean {
  return (
    source.readOnly === true ||
    source.initial !== undefined ||
    extensionsOf(source, 'initialExpression', 'observationLinkPeriod').length > 0 ||
    elementsOf(source.answerOption).some(({ initialSelected }) => initialSelected === true)
  );
}

/** It stays as a heading if questions stand under it, which would be hidden with it. */
function takeOut({ item, source }: Read): void {
  const hasQuestions = elementsOf(source.item).some(({ type }) => type !== 'display');
  const cleared = { isRequired: undefined, repeats: undefined, options: undefined };
  if (hasQuestions && !isHiddenItem(source)) Object.assign(item, { ...cleared, type: 'heading' });
  else item.isHidden = true;
}

function leaveUnasked(read: Read, reason: string): void {
  read.report(reason, hasPoints(read.item) && isPrefilled(read.source));
  takeOut(read);
}

interface Sum {
  read: Read;
  summed: Read[] | null;
}

/** The one sum that is named as a total, if it takes all that the others do. */
function findTotal(sums: Sum[]): Read | undefined {
  const [total, ...rivals] = sums.filter(({ read }) => /\btotal\b/i.test(read.item.text));
  const covers = (each: Read): boolean => total?.summed?.includes(each) ?? false;
  const isWidest = sums.every(({ summed }) => (summed ?? []).every(covers));
  return rivals.length === 0 && isWidest ? total?.read : undefined;
}

/** In a group that holds only some of the scored questions, "total" may mean that group's. */
function standsForAll({ item }: Read, scored: Read[], all: Read[]): boolean {
  const beside = item.parent
    ? branchOf(
        all.map((each) => each.item),
        item.parent,
      )
    : [];
  const inside = scored.filter((each) => beside.includes(each.item));
  return inside.length === 0 || inside.length === scored.length;
}

/** Turns each calculated item into the total or a subscale, and takes out what nobody is meant to answer. */
export function readScores(all: Read[]): void {
  const calculated = all.filter(({ source }) => formulaOf(source) !== undefined);
  const scored = all.filter((each) => hasPoints(each.item) && !calculated.includes(each));
  const sums = calculated.map((read) => ({ read, summed: findSummed(read, all) }));
  const bare = scored.length > 0 ? all.filter(isBareScore) : [];
  const total = bare.length === 0 ? findTotal(sums) : undefined;
  const isLeftOutOfTotal = (read: Read): boolean =>
    sums.some(
      ({ read: sum, summed }) =>
        summed?.includes(read) === false &&
        (sum === total || scored.every((each) => summed.includes(each))),
    );
  const hasRawTotal = sums.some(
    ({ read, summed }) =>
      summed && (read === total || scored.every((each) => summed.includes(each))),
  );
  // The plain sum would be read against the cut-offs of another scale.
  const isScoreOnOtherScale = ({ item, source, variables }: Read): boolean =>
    scored.length > 0 &&
    !hasRawTotal &&
    /\b(score|total)\b/i.test(item.text) &&
    rescales(formulaOf(source) ?? '', variables);

  for (const { read, summed } of sums) {
    const { item, report } = read;
    if (summed?.some(({ lacksOptions }) => lacksOptions))
      report('It adds up a question whose weights are not in the file.', true);
    const own = scored.filter((each) => summed?.includes(each));
    if (own.length === 0) {
      // Without a calculated answer's own points, the sum would be too low.
      const spoils = (hasPoints(item) && !isLeftOutOfTotal(read)) || isScoreOnOtherScale(read);
      const instead =
        scored.length > 0 && !spoils ? ' The form’s score is the plain sum of the weights.' : '';
      report(`Its formula is not supported, so it is not calculated.${instead}`, spoils);
      takeOut(read);
    } else if (own.length === scored.length) makeScore(item);
    else if (read === total) {
      for (const each of scored) if (!own.includes(each)) each.item.isOutsideTotal = true;
      makeScore(item);
    } else
      makeScore(
        item,
        own.map((each) => each.item.linkId),
      );
  }

  for (const read of bare) {
    if (bare.length === 1 && standsForAll(read, scored, all)) makeScore(read.item);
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
