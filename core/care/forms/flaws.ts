import {
  FORM_LIMITS,
  hasPoints,
  isGroup,
  isQuestion,
  summedBy,
  type Band,
  type Condition,
  type Definition,
  type Item,
} from './definition';

/** What keeps a form from being published. `linkId` is null for the form as a whole. */
export interface Flaw {
  linkId: string | null;
  message: string;
}

const LONGEST_SCALE = 100;

function hasRepeats(values: (string | number)[]): boolean {
  return new Set(values).size < values.length;
}

/** Those whose being shown depends, through any chain, on their own answer. */
export function findCircular(items: Item[]): Set<string> {
  const needs = new Map(
    items.map((item) => [
      item.linkId,
      [
        ...(item.parent ? [item.parent] : []),
        ...(item.showWhen ?? []).map(({ linkId }) => linkId),
        ...(item.type === 'score' ? summedBy({ items }, item).map(({ linkId }) => linkId) : []),
      ],
    ]),
  );
  const leadsBack = ({ linkId, showWhen = [] }: Item): boolean => {
    const reached = new Set(showWhen.map((condition) => condition.linkId));
    for (const each of reached) for (const next of needs.get(each) ?? []) reached.add(next);
    return reached.has(linkId);
  };
  return new Set(items.filter(leadsBack).map(({ linkId }) => linkId));
}

/** Why the condition could never be judged, if that is so. */
export function faultOfCondition({ operator, value }: Condition, on?: Item): string | null {
  if (!on || !(isQuestion(on) || on.type === 'score'))
    return 'It depends on a question that is not in the form';
  const wrong = 'It depends on an answer that the other question cannot have';
  if (operator === 'exists' || on.type === 'yes-no')
    return typeof value === 'boolean' ? null : wrong;
  if (['number', 'scale', 'score'].includes(on.type))
    return typeof value === 'number' ? null : wrong;
  if (on.type === 'file' || on.type === 'signature') return wrong;
  if (on.type !== 'choice') return typeof value === 'string' && value !== '' ? null : wrong;
  const isOffered = on.options?.some(({ code }) => code === String(value));
  return isOffered || on.isOpen || typeof value === 'number' ? null : wrong;
}

function flawsOfBands(bands: Band[] = []): (string | false)[] {
  return [
    bands.some(({ name }) => !name.trim()) && 'Name each band',
    hasRepeats(bands.map(({ from }) => from)) && 'Start each band at a different score',
  ];
}

function flawsOfItem(item: Item, byId: Map<string, Item>): (string | false | null)[] {
  const { type, options = [], min, max, sums, showWhen = [] } = item;
  const span = (max ?? NaN) - (min ?? NaN);
  const isScale = Number.isInteger(min) && Number.isInteger(max) && span > 0;
  return [
    !item.text.trim() && !isGroup(item) && 'Enter its words',
    type === 'choice' && options.length === 0 && 'Add the answers to choose from',
    options.some(({ label }) => !label.trim()) && 'Enter the words of each answer',
    hasRepeats(options.map(({ code }) => code)) && 'Give each answer a code of its own',
    type === 'scale' &&
      !(isScale && span <= LONGEST_SCALE) &&
      `Run the scale between two whole numbers, at most ${LONGEST_SCALE} apart`,
    type === 'number' && span < 0 && 'Make the lowest value less than the highest',
    sums?.length === 0 && 'Choose the questions that it adds up',
    (sums ?? []).map((id) => byId.get(id)).some((each) => !each || !hasPoints(each)) &&
      'It adds up a question that has no points',
    ...flawsOfBands(item.bands),
    ...showWhen.map((condition) => faultOfCondition(condition, byId.get(condition.linkId))),
  ];
}

/** A signature stands for the whole form, so it is asked once and always. */
function flawsOfPlace(item: Item, above: Item[], isFirstSignature: boolean): (string | false)[] {
  const isSigned = item.type === 'signature';
  return [
    above.length >= FORM_LIMITS.depth && `Nest at most ${FORM_LIMITS.depth} levels`,
    above[0]?.type === 'grid' && item.type !== 'choice' && 'Put only choices in a grid',
    isSigned && !isFirstSignature && 'Use one signature in a form',
    isSigned &&
      [item, ...above].some((each) => each.repeats || each.isHidden || each.showWhen?.length) &&
      'Put the signature where it is always shown, and only once',
  ];
}

export function findFlaws({ items, bands }: Definition): Flaw[] {
  const byId = new Map(items.map((item) => [item.linkId, item]));
  const circular = findCircular(items);
  const signature = items.find(({ type }) => type === 'signature');
  const ancestors = new Map<string, Item[]>();
  const found = (linkId: string | null, messages: (string | false | null)[]): Flaw[] =>
    [...new Set(messages)].flatMap((message) => (message ? { linkId, message } : []));

  const ofItems = items.flatMap((item) => {
    const { linkId, parent } = item;
    const aboveParent = parent === undefined ? undefined : ancestors.get(parent);
    const above = aboveParent ? [byId.get(parent ?? '') ?? item, ...aboveParent] : [];
    const isTaken = ancestors.has(linkId);
    ancestors.set(linkId, above);
    return found(linkId, [
      isTaken && 'Give each item a linkId of its own',
      parent !== undefined && !aboveParent && 'Put it after the item that it stands under',
      item.type === 'grid' && !items.some((row) => row.parent === linkId) && 'Add a row',
      circular.has(linkId) && 'It depends on its own answer',
      ...flawsOfPlace(item, above, item === signature),
      ...flawsOfItem(item, byId),
    ]);
  });
  return [
    ...found(null, [!items.some(isQuestion) && 'Add a question', ...flawsOfBands(bands)]),
    ...ofItems,
  ];
}
