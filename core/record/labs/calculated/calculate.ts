import { wholeMonthsBetween, type CalendarDate } from '@core/time/calendar-date';
import { markerOf, type Marker } from '../catalogue/markers';
import { conversionOf, convert } from '../catalogue/scale';
import type { LabResult } from '../contract';
import { traceTrend, unitOf } from '../trace';
import type { Trend } from '../trends';
import { formatValue, splitUnit } from '../value';
import type { CalculatedMarker, CalculatedPoint } from './contract';
import { areSeparateDraws, isSameDraw } from './draws';
import {
  FORMULA_KEYS,
  FORMULAS,
  SEX_IS_MISSING,
  type Formula,
  type FormulaKey,
  type KnownSex,
  type Method,
} from './formulas';

interface Patient {
  birthDate: CalendarDate;
  sex: KnownSex;
}

interface Input {
  result: LabResult;
  marker: Marker;
  /** In the marker's US unit. */
  number: number | null;
}

/** By marker, a day's results. */
type Day = Map<string, Input[]>;

interface Worked {
  number: number;
  given?: string;
  inputs: Input[];
}

const USED = new Set(
  Object.values<Formula>(FORMULAS).flatMap(({ methods }) => methods.flatMap(({ from }) => from)),
);

function sortIntoDays(trends: Trend<LabResult>[]): [CalendarDate, Day][] {
  const days = new Map<CalendarDate, Day>();
  for (const trend of trends) {
    const { marker } = trend;
    if (!marker || !USED.has(marker.key)) continue;
    for (const { result, number } of traceTrend(trend, marker.scale.us).points) {
      const day = days.get(result.date) ?? new Map<string, Input[]>();
      day.set(marker.key, [...(day.get(marker.key) ?? []), { result, marker, number }]);
      days.set(result.date, day);
    }
  }
  return [...days].sort(([a], [b]) => a.localeCompare(b));
}

function disagree(a: Input, b: Input): boolean {
  const isSame = a.number === b.number && a.result.comparator === b.result.comparator;
  return !isSame && !areSeparateDraws(a.result, b.result);
}

function isFasting(inputs: Input[]): boolean {
  const names = inputs.map(({ result }) => result.name).join(' ');
  if (/non[\s-]*fasting|random/i.test(names)) return false;
  return /fasting/i.test(names) || inputs.some(({ marker }) => marker.key === 'glucose-fasting');
}

/** Each draw that has all of a method's results, once. */
function drawsOf([leading = [], ...others]: Input[][]): Input[][] {
  return leading
    .map((first) => [
      first,
      ...others.flatMap(
        (list) => list.find(({ result }) => isSameDraw(first.result, result)) ?? [],
      ),
    ])
    .filter((draw) => draw.length === others.length + 1)
    .filter(([first], index, all) =>
      all
        .slice(0, index)
        .every(([earlier]) => first && earlier && areSeparateDraws(first.result, earlier.result)),
    );
}

/** A day's figures, and in words whatever stood in the way of one. */
function workOut(
  formula: Formula,
  method: Method,
  [date, day]: [CalendarDate, Day],
  patient: Patient | null,
): (Worked | string)[] {
  const lists = method.from.map((key) => day.get(key) ?? []);
  const doubled = lists.flatMap((list) => list.filter((a) => list.some((b) => disagree(a, b))))[0];
  if (doubled) return [`${doubled.marker.name} has two different values that day.`];
  const draws = drawsOf(lists);
  if (draws.length === 0) return ['The results are not known to be from one draw.'];

  const person = patient && {
    age: Math.floor(wholeMonthsBetween(patient.birthDate, date) / 12),
    sex: patient.sex,
  };
  return draws.map((inputs) => {
    const inexact = inputs.find(({ number, result }) => result.comparator || !number || number < 0);
    if (inexact) return `${inexact.marker.name} is not an exact number above zero.`;
    if (formula.needsFasting && !isFasting(inputs)) return 'The draw is not marked as fasting.';
    const numbers = inputs.map(({ number }) => number ?? NaN);
    const outcome = method.work(numbers, person);
    return 'obstacle' in outcome ? outcome.obstacle : { ...outcome, inputs };
  });
}

function toPoint(
  date: CalendarDate,
  { number, given, inputs }: Worked,
  decimals: number,
): CalculatedPoint {
  const text = number.toFixed(decimals);
  return {
    date,
    number: Number(text),
    text,
    isPreliminary: inputs.some(({ result }) => result.status === 'preliminary'),
    given: given ?? null,
    inputs: inputs.map(({ marker: { name }, result }) => ({
      id: result.id,
      name,
      value: formatValue(splitUnit(result.value).value),
      unit: unitOf(result),
    })),
  };
}

/** A difference of two concentrations is given in SI units where the lab last used those. */
function shownAs(
  formula: Formula,
  last: Worked | undefined,
): Pick<Formula, 'unit' | 'decimals'> & { toShown: (number: number) => number } {
  const [scale, result] = [markerOf(formula.marker)?.scale, last?.inputs[0]?.result];
  const isSi = scale && result && conversionOf(scale, unitOf(result), scale.si)?.factor === 1;
  const conversion = isSi && scale.si !== scale.us && conversionOf(scale, scale.us, scale.si);
  return conversion
    ? { unit: scale.si, decimals: 2, toShown: (number) => convert(number, conversion) }
    : { unit: formula.unit, decimals: formula.decimals, toShown: (number) => number };
}

/** Only eGFR needs the patient. */
export function calculateMarker(
  key: FormulaKey,
  trends: Trend<LabResult>[],
  patient: Patient | null,
  days: [CalendarDate, Day][] = sortIntoDays(trends),
): Omit<CalculatedMarker, 'optimalRanges'> {
  const formula: Formula = FORMULAS[key];
  const ofLab = trends
    .filter(({ marker, name }) =>
      marker ? marker.key === formula.marker : formula.labsName.test(name),
    )
    .flatMap(({ results }) => results)
    .sort((a, b) => a.date.localeCompare(b.date));
  const reported = new Set(ofLab.map(({ date }) => date));

  const outcomes = days.flatMap(([date, day]) => {
    const method = formula.methods.find(({ from }) => from.every((each) => day.has(each)));
    if (!method || reported.has(date)) return [];
    return workOut(formula, method, [date, day], patient).map((outcome) => ({ date, outcome }));
  });
  const worked = outcomes.flatMap(({ date, outcome }) =>
    typeof outcome === 'string' ? [] : { date, ...outcome },
  );
  const { unit, decimals, toShown } = shownAs(formula, worked.at(-1));
  const lastOfLab = ofLab.at(-1);
  return {
    key,
    name: formula.name,
    marker: formula.marker,
    unit,
    formula: formula.formula,
    caveat: formula.caveat,
    points: worked.map((each) =>
      toPoint(each.date, { ...each, number: toShown(each.number) }, decimals),
    ),
    gaps: outcomes.flatMap(({ date, outcome }) =>
      typeof outcome === 'string' ? { date, reason: outcome } : [],
    ),
    lacksSex: outcomes.some(({ outcome }) => outcome === SEX_IS_MISSING),
    labFigure: lastOfLab ? { id: lastOfLab.id, date: lastOfLab.date } : null,
  };
}

/** Nothing is stored, so a result that is corrected, withdrawn or withheld takes its figures with it. */
export function calculateMarkers(
  trends: Trend<LabResult>[],
  patient: Patient,
): Omit<CalculatedMarker, 'optimalRanges'>[] {
  const days = sortIntoDays(trends);
  return FORMULA_KEYS.map((key) => calculateMarker(key, trends, patient, days)).filter(
    ({ points, gaps }) => points.length + gaps.length > 0,
  );
}
