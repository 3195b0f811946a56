import type { KnownAllergies } from '@core/record/allergies/together';
import { readName, type Product } from '@core/record/drugs/read-name';
import { codesOf } from '@core/rules/choice';
import { findAllergies, statedIn } from './allergy-findings';
import { FINDING_KINDS, type Finding, type RegimenCheck } from './finding';
import type { OwnRuleForm } from './own-rule';
import { STARTER_RULES, toRule, type Rule } from './rules';

/** What the caller may see of a record. Nothing else reaches the check, so nothing else can leak from it. */
export interface Regimen {
  allergies: KnownAllergies;
  /** The names of what is taken now or will be. If withheld, only those that the practice entered. */
  medications: { names: string[]; isWithheld: boolean };
  ownRules: OwnRuleForm[];
}

const LIST = 'Throughline’s list of ingredients';

export function overlapOf(one: Product, other: Product): string | undefined {
  const shared = one.substances.filter((each) => other.substances.includes(each));
  if (shared.length > 0) return `Both contain ${shared.map(({ name }) => name).join(' and ')}.`;
  const sameClass = one.substances.find(({ soleClass }) =>
    other.substances.some((each) => soleClass !== null && each.soleClass === soleClass),
  );
  if (sameClass) return `Both are ${sameClass.soleClass}.`;
  const isNamesake =
    one.substances.length + other.substances.length === 0 &&
    one.unknownWords.length > 0 &&
    one.unknownWords.join() === other.unknownWords.join();
  return isNamesake ? 'They have the same name.' : undefined;
}

/** A product with the rules on whose first side it stands, and those on whose second. */
interface Placed extends Product {
  firstOf: Rule[];
  secondOf: Set<Rule>;
}

function place(name: string, rules: Rule[]): Placed {
  const product = readName(name);
  return {
    ...product,
    firstOf: rules.filter(({ first }) => first(product)),
    secondOf: new Set(rules.filter(({ second }) => second(product))),
  };
}

function findBetween(one: Placed, other: Placed): Finding[] {
  const met = new Set([
    ...one.firstOf.filter((rule) => other.secondOf.has(rule)),
    ...other.firstOf.filter((rule) => one.secondOf.has(rule)),
  ]);
  const overlap = overlapOf(one, other);
  const duplicate = overlap ? [{ kind: 'duplicate', text: overlap, source: LIST } as const] : [];
  return [...duplicate, ...met].map(({ kind, text, source }) => ({
    kind,
    name: one.name,
    text: `${one.name} with ${other.name}: ${text}`,
    source,
  }));
}

/** Checks names against the allergies, the current medications and each other. With none, it checks the current medications. */
export function checkRegimen(names: string[], regimen: Regimen): RegimenCheck {
  const { allergies, medications, ownRules } = regimen;
  const [rules, stated] = [[...STARTER_RULES, ...ownRules.map(toRule)], statedIn(allergies)];
  const all = [...medications.names, ...names].map((name) => place(name, rules));
  const firstChecked = names.length > 0 ? medications.names.length : 0;
  const found = all.flatMap((product, at) =>
    at < firstChecked
      ? []
      : [
          ...findAllergies(product, stated),
          ...all.slice(0, at).flatMap((other) => findBetween(product, other)),
        ],
  );
  const findings = [...new Map(found.map((each) => [each.text, each])).values()];
  const unchecked = [
    ...all.filter(({ isKnown }) => !isKnown).map(({ name }) => name),
    ...stated.filter(({ isUnderstood }) => !isUnderstood).map(({ text }) => `Allergy: ${text}`),
    ...(allergies.intake.status === 'withheld' ? ['Allergies (withheld)'] : []),
    ...(medications.isWithheld ? ['Medications (withheld)'] : []),
  ];
  return {
    findings: codesOf(FINDING_KINDS).flatMap((kind) =>
      findings.filter((each) => each.kind === kind),
    ),
    unchecked: [...new Set(unchecked)],
  };
}
