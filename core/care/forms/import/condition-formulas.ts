import { elementOf, extensionsOf, textOf, type Element } from './elements';

// FHIRPath is not run. A condition is recognised only where `enableWhen` could have said the same.

const ANSWER =
  /^%resource\.(?:repeat\(item\)|descendants\(\)|item(?:\.item)*)\.where\(\s*linkId\s*=\s*'([^']*)'\s*\)\.answer(?:\.value(?:Coding|Boolean|Integer|Decimal|String)?)?(?:\.code)?(.*)$/;

/** Without `!=`, which in FHIRPath fails while there is no answer, and in `enableWhen` holds. */
const COMPARISON = /^\s*(=|[<>]=?)\s*(?:'([^'\\]*)'|(true|false)|(-?\d+(?:\.\d+)?))$/;

function toEnableWhen(formula: string): Element | null {
  const [, question, rest = ''] = ANSWER.exec(formula.trim()) ?? [];
  if (rest === '.exists()' || rest === '.empty()')
    return { question, operator: 'exists', answerBoolean: rest === '.exists()' };
  const [, operator, text, flag, amount] = COMPARISON.exec(rest) ?? [];
  if (!operator) return null;
  return { question, operator, answer: text ?? (flag ? flag === 'true' : Number(amount)) };
}

/** An item's conditions, each in the shape of an `enableWhen`. Null where a formula has no such shape. */
export function conditionFormulasOf(source: Element): Element[] | null {
  const read = extensionsOf(source, 'enableWhenExpression').map(({ valueExpression }) =>
    toEnableWhen(textOf(elementOf(valueExpression).expression) ?? ''),
  );
  return read.every((each) => each !== null) ? read : null;
}
