import type { Option } from '../definition';
import { isRecord } from '../values';
import {
  choiceOf,
  elementOf,
  elementsOf,
  extensionsOf,
  numberOf,
  textOf,
  type Element,
  type Report,
} from './elements';

const WEIGHTS = ['ordinalValue', 'itemWeight', 'CO-value'];

const YES_NO = [
  { system: 'http://terminology.hl7.org/CodeSystem/v2-0136', code: 'Y', display: 'Yes' },
  { system: 'http://terminology.hl7.org/CodeSystem/v2-0136', code: 'N', display: 'No' },
];

/** Lists of FHIR's own that Questionnaires name without containing them. */
const KNOWN_SETS: Record<string, Element[]> = {
  'http://terminology.hl7.org/ValueSet/v2-0136': YES_NO,
  'http://hl7.org/fhir/ValueSet/yesnodontknow': [
    ...YES_NO,
    {
      system: 'http://terminology.hl7.org/CodeSystem/data-absent-reason',
      code: 'asked-unknown',
      display: 'Don’t know',
    },
  ],
  'http://hl7.org/fhir/ValueSet/administrative-gender': ['Male', 'Female', 'Other', 'Unknown'].map(
    (display) => ({
      system: 'http://hl7.org/fhir/administrative-gender',
      code: display.toLowerCase(),
      display,
    }),
  ),
};

function nested(element: Element, field: string): Element[] {
  return elementsOf(element[field]).flatMap((each) => [each, ...nested(each, field)]);
}

function bare(reference: unknown): string {
  return textOf(reference)?.split('|')[0] ?? '';
}

function findContained(
  contained: Element[],
  type: string,
  reference: unknown,
): Element | undefined {
  return contained.find(
    ({ resourceType, id, url }) =>
      resourceType === type && [`#${textOf(id)}`, textOf(url)].includes(bare(reference)),
  );
}

/** The concepts that a ValueSet composes, or null where it leans on what is not in the file. */
function composed(contained: Element[], parts: unknown, depth: number): Element[] | null {
  const lists = elementsOf(parts).map(({ system, concept, filter, valueSet }) => {
    if (filter) return null;
    if (valueSet) {
      const [only, ...others] = [valueSet].flat();
      return system || others.length > 0 ? null : conceptsOf(contained, only, depth + 1);
    }
    const whole = findContained(contained, 'CodeSystem', system);
    const concepts = concept ? elementsOf(concept) : whole && nested(whole, 'concept');
    return concepts?.map((each) => ({ ...each, system })) ?? null;
  });
  return lists.every((list) => list !== null) ? lists.flat() : null;
}

function conceptsOf(contained: Element[], reference: unknown, depth = 0): Element[] | null {
  const valueSet = findContained(contained, 'ValueSet', reference);
  if (!valueSet || depth > 2)
    return Object.entries(KNOWN_SETS).find(([url]) => url === bare(reference))?.[1] ?? null;
  const { include, exclude } = elementOf(valueSet.compose);
  const [included, excluded] = [include, exclude].map((each) => composed(contained, each, depth));
  const expanded = nested(elementOf(valueSet.expansion), 'contains').filter(
    (each) => each.abstract !== true,
  );
  // An expansion often leaves the weights behind in the definition.
  if (expanded.length > 0)
    return expanded.map((each) => ({ ...each, defined: included?.find(isSame(each)) }));
  return included && excluded ? included.filter((each) => !excluded.some(isSame(each))) : null;
}

function isSame({ code, system }: Element): (other: Element) => boolean {
  return (other) => other.code === code && (!system || !other.system || other.system === system);
}

/** R5 gives it as a property, which R4 carries in an extension. */
function weightsOn(element: Element, names: unknown[]): unknown[] {
  const carried = extensionsOf(element, 'extension-ValueSet.expansion.contains.property').map(
    ({ extension }) =>
      Object.fromEntries(elementsOf(extension).map((part) => [String(part.url), choiceOf(part)])),
  );
  const properties = [...elementsOf(element.property), ...carried].filter(({ code }) =>
    names.includes(code),
  );
  return [...extensionsOf(element, ...WEIGHTS), ...properties].map(
    (each) => choiceOf(each) ?? null,
  );
}

function toOption(contained: Element[], offered: Element, report: Report): Option[] {
  const value = choiceOf(offered);
  const coding = isRecord(value) ? value : { code: value };
  const plain = typeof coding.code === 'boolean' ? String(coding.code) : coding.code;
  const code = textOf(plain) ?? textOf(coding.reference) ?? textOf(coding.display);
  if (code === undefined) {
    report('An answer with no code and no words was left out.');
    return [];
  }
  const codeSystem = findContained(contained, 'CodeSystem', coding.system) ?? {};
  const concept = nested(codeSystem, 'concept').find((each) => each.code === code) ?? {};
  const ownNames = elementsOf(codeSystem.property)
    .filter(({ uri }) => textOf(uri)?.endsWith('#itemWeight'))
    .map((property) => property.code);
  const [defined, primitive] = [elementOf(coding.defined), elementOf(choiceOf(offered, '_value'))];
  const [written] = [offered, coding, primitive, defined, concept].flatMap((each) =>
    weightsOn(each, [...WEIGHTS, ...ownNames]),
  );
  const label = [coding, defined, concept].map(({ display }) => textOf(display)).find(Boolean);
  const weight = numberOf(written);
  if (written !== undefined && weight === undefined)
    report(`The weight of “${label ?? code}” is not a number.`, true);
  return [{ code, system: textOf(coding.system), label: label ?? code, weight }];
}

/** Null where they are in a list that the file only names. */
export function readOptions(item: Element, contained: Element[], report: Report): Option[] | null {
  const own = elementsOf(item.answerOption);
  const offered =
    own.length === 0 && item.answerValueSet
      ? conceptsOf(contained, item.answerValueSet)?.map((valueCoding) => ({ valueCoding }))
      : own;
  if (!offered) return null;
  const byCode = new Map<string, Option>();
  for (const option of offered.flatMap((each) => toOption(contained, each, report))) {
    const earlier = byCode.get(option.code);
    if (!earlier) byCode.set(option.code, option);
    else if (earlier.label !== option.label || earlier.weight !== option.weight)
      report(
        `“${option.label}” has the same code as “${earlier.label}”, and was left out.`,
        earlier.weight !== option.weight,
      );
  }
  return [...byCode.values()];
}
