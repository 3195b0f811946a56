import type { Item, ItemType } from '../definition';
import {
  elementOf,
  elementsOf,
  extensionsOf,
  extensionValue,
  nameOf,
  numberOf,
  textOf,
  wordsOf,
  type Element,
  type Report,
} from './elements';
import { formulaOf } from './formulas';
import { readOptions } from './options';

const TYPES = new Map<unknown, ItemType>([
  ['group', 'heading'],
  ['display', 'note'],
  ['boolean', 'yes-no'],
  ['decimal', 'number'],
  ['integer', 'number'],
  ['quantity', 'number'],
  ['date', 'date'],
  ['dateTime', 'date-time'],
  ['time', 'time'],
  ['string', 'text'],
  ['text', 'text'],
  ['url', 'text'],
  ['choice', 'choice'],
  ['open-choice', 'choice'],
  ['coding', 'choice'],
  ['attachment', 'file'],
]);

/** Those that are read, and those that say only how to draw an item or what to do with its answer later. */
const UNDERSTOOD =
  /^(itemControl|hidden|unit|unitOption|calculatedExpression|enableWhenExpression|variable|entryFormat|choiceOrientation|displayCategory|shortText|sliderStepValue|collapsible|width|columnCount|designNote|rendering-.*|observation.*|.*Extract.*)$/;

export function controlOf(source: Element): string | undefined {
  const control = elementOf(extensionValue(source, 'itemControl'));
  return textOf(elementOf(control.coding).code);
}

export function isHiddenItem(source: Element): boolean {
  return extensionValue(source, 'hidden') === true;
}

function numberFields(source: Element, report: Report): Partial<Item> {
  const [min, max] = ['minValue', 'maxValue'].map((name) => numberOf(extensionValue(source, name)));
  const [unit, ...others] = extensionsOf(source, 'unit', 'unitOption').map(({ valueCoding }) => {
    const { display, code } = elementOf(valueCoding);
    return textOf(code)?.replace(/^\[(\w+?)(_\w+)?\]$/, '$1') ?? textOf(display);
  });
  if (others.some((other) => other !== unit))
    report(`It offers several units, and is asked in ${unit} alone.`);
  const isAsked = formulaOf(source) === undefined;
  if (source.type === 'quantity' && !unit && isAsked)
    report('It names no unit, and is asked as a number.');
  const isWhole = source.type === 'integer';
  const span = (max ?? NaN) - (min ?? NaN);
  const isScale = isWhole && controlOf(source) === 'slider' && span > 0 && span <= 10;
  return { type: isScale ? 'scale' : 'number', min, max, unit, isWhole: isWhole || undefined };
}

function reportRest(source: Element, type: ItemType, report: Report): void {
  const isNumeric = type === 'number' || type === 'scale';
  const names = [...elementsOf(source.extension), ...elementsOf(source.modifierExtension)]
    .map(nameOf)
    .filter((name) => !UNDERSTOOD.test(name) && !(isNumeric && /^m(in|ax)Value$/.test(name)));
  for (const name of new Set(names))
    report(`The extension “${name}” is not supported.`, /^(ordinalValue|itemWeight)$/.test(name));
  const options = elementsOf(source.answerOption);
  if (source.initial || options.some(({ initialSelected }) => initialSelected === true))
    report('Its starting answer is not filled in.');
  if (options.some((option) => extensionValue(option, 'optionExclusive') === true))
    report('An answer that excludes the others can be chosen together with them.');
  if (source.maxLength !== undefined) report('Its limit on length is not enforced.');
}

/** One item without its conditions. `lacksOptions` where its answers, and so their weights, are unknown. */
export function readItem(
  source: Element,
  linkId: string,
  contained: Element[],
  report: Report,
): { item: Item; lacksOptions: boolean } {
  const codes = elementsOf(source.code);
  const known = TYPES.get(source.type);
  const words = wordsOf(source, 'text') ?? textOf(codes[0]?.display);
  const item: Item = {
    linkId,
    type: known ?? 'text',
    text: [textOf(source.prefix), words ?? (known === 'heading' ? '' : linkId)]
      .filter(Boolean)
      .join(' '),
    loinc: textOf(codes.find(({ system }) => system === 'http://loinc.org')?.code),
    isRequired: source.required === true || undefined,
    repeats: source.repeats === true || undefined,
    isLong: source.type === 'text' || undefined,
  };

  const options =
    known === 'heading' || known === 'note' ? [] : readOptions(source, contained, report);
  const lacksOptions = options === null || (known === 'choice' && options.length === 0);
  if (lacksOptions) {
    const list = textOf(source.answerValueSet);
    report(
      `Its answers${list ? `, in ${list},` : ''} are not in the file. It is asked as text, and adds nothing to the score.`,
    );
    item.type = 'text';
  } else if (options.length > 0) {
    const isOpen = source.type === 'open-choice' || source.answerConstraint === 'optionsOrString';
    Object.assign(item, { type: 'choice', options, isOpen: isOpen || undefined });
    const bare = options.filter(({ weight }) => weight === undefined);
    if (bare.length > 0 && bare.length < options.length)
      report(`“${bare[0]?.label}” has no weight, so a form with such an answer gets no score.`);
  } else if (known === 'number') Object.assign(item, numberFields(source, report));

  if (!known)
    report(
      `Its type, ${textOf(source.type) ?? 'none'}, is not supported. It is asked as ${item.options ? 'a choice' : 'text'}.`,
    );
  reportRest(source, item.type, report);
  return { item, lacksOptions };
}
