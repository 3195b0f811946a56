import {
  FORMULA_KEYS,
  FORMULAS,
  type Formula,
  type FormulaKey,
} from '@core/record/labs/calculated/formulas';
import { markerOf } from '@core/record/labs/catalogue/markers';
import type { Measure } from './trial';

/** A lab measure that can be worked out from the results of one draw. */
export interface CalculatedMeasure extends Pick<Formula, 'name' | 'caveat'> {
  code: string;
  formula: FormulaKey;
  /** The catalogue has no marker for it, so no lab's own figure counts. */
  isOnlyCalculated: boolean;
  /** The names of the tests to draw. */
  tests: string[];
}

/** Without eGFR: labs use other equations, and a switch between them would look like a change. */
export const CALCULATED_MEASURES = FORMULA_KEYS.filter((key) => key !== 'egfr').map(
  (key): CalculatedMeasure => {
    const { marker, name, caveat, methods }: Formula = FORMULAS[key];
    return {
      code: marker ?? key,
      formula: key,
      name,
      caveat,
      isOnlyCalculated: marker === null,
      tests: methods[0]?.from.flatMap((each) => markerOf(each)?.name ?? []) ?? [],
    };
  },
);

export function calculatedMeasureOf({
  kind,
  code,
}: Pick<Measure, 'kind' | 'code'>): CalculatedMeasure | null {
  return (kind === 'lab' && CALCULATED_MEASURES.find((each) => each.code === code)) || null;
}
