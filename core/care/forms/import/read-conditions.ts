import { codesOf } from '@core/rules/choice';
import { OPERATORS, type Condition, type Item, type Option } from '../definition';
import { faultOfCondition } from '../flaws';
import { isRecord } from '../values';
import { conditionFormulasOf } from './condition-formulas';
import { choiceOf, elementOf, elementsOf, numberOf, textOf, type Element } from './elements';

function valueOf(written: unknown, on: Item): Condition['value'] | undefined {
  if (typeof written === 'boolean') return written;
  if (on.type === 'number' || on.type === 'scale' || on.type === 'score') {
    if (!isRecord(written)) return numberOf(written);
    const units = [written.code, written.unit].flatMap((each) => textOf(each) ?? []);
    return units.length === 0 || !on.unit || units.includes(on.unit)
      ? numberOf(written.value)
      : undefined;
  }
  if (!isRecord(written))
    return typeof written === 'number' && on.type === 'choice' ? written : textOf(written);
  return textOf(written.code) ?? textOf(written.reference) ?? textOf(written.display);
}

function readCondition(source: Element, byId: Map<string, Item>): Condition | null {
  const on = byId.get(textOf(source.question) ?? '');
  const operator = codesOf(OPERATORS).find((each) => each === source.operator);
  if (!on || on.isHidden || !operator) return null;
  const value = valueOf(choiceOf(source, 'answer'), on);
  if (value === undefined) return null;
  const condition = { linkId: on.linkId, operator, value };
  return faultOfCondition(condition, on) ? null : condition;
}

/** Null unless all can be read, since some of them alone could hide a question that should be asked. */
export function readConditions(source: Element, byId: Map<string, Item>): Condition[] | null {
  const [formulas, plain] = [conditionFormulasOf(source), elementsOf(source.enableWhen)];
  if (!formulas || (formulas.length > 0 && plain.length > 0)) return null;
  const conditions = [...formulas, ...plain].map((each) => readCondition(each, byId));
  return conditions.every((each) => each !== null) ? conditions : null;
}

/** The coded answers to a question that other items wait for. */
export function findAwaited(linkId: string, sources: Element[]): Option[] {
  const options = sources
    .flatMap(({ enableWhen }) => elementsOf(enableWhen))
    .filter(({ question }) => question === linkId)
    .flatMap(({ answerCoding }): [string, Option][] => {
      const { code: written, display, system } = elementOf(answerCoding);
      const code = textOf(written);
      return code ? [[code, { code, label: textOf(display) ?? code, system: textOf(system) }]] : [];
    });
  return [...new Map(options).values()];
}
