import type { UnitSystem } from '@core/account/preferences/unit-systems';
import type { FormSummary } from '@core/care/forms/contract';
import { RATING_KEYS, RATINGS } from '@core/record/intake/ratings';
import { markerOf, MARKERS } from '@core/record/labs/catalogue/markers';
import { shownUnit } from '@core/record/wearables/units';
import { CALCULATED_MEASURES } from './calculated-measures';
import { METRIC_MEASURES, metricMeasureOf } from './metric-measures';
import type { Measure, MeasureKind } from './trial';

/** What a form offers, as codes with their names. */
export const MEASURE_CHOICES: Record<MeasureKind, { code: string; name: string }[]> = {
  metric: METRIC_MEASURES,
  // A ratio follows the last test that it comes from.
  lab: MARKERS.flatMap(({ key, name }) => [
    { code: key, name },
    ...CALCULATED_MEASURES.filter((each) => each.isOnlyCalculated && each.tests.at(-1) === name),
  ]),
  'check-in': RATING_KEYS.map((code) => ({ code, name: `${RATINGS[code].label} rating` })),
  // Each practice has its own, which `formMeasuresOf` gives.
  form: [],
};

/** The total and the subscales of each published form that has a score. */
export function formMeasuresOf(forms: FormSummary[]): { code: string; name: string }[] {
  return forms
    .filter(({ isScored, publishedVersion }) => isScored && publishedVersion !== null)
    .flatMap(({ id, title, subscales }) => [
      { code: id, name: `${title} score` },
      ...subscales.map(({ linkId, name }) => ({
        code: `${id}/${linkId}`,
        name: `${title}: ${name}`,
      })),
    ]);
}

/** Those in which a target can be typed, the preferred one first. */
export function unitsFor({ kind, code }: Omit<Measure, 'unit'>, preferred: UnitSystem): string[] {
  const systems: UnitSystem[] = preferred === 'us' ? ['us', 'metric'] : ['metric', 'us'];
  const scale = kind === 'lab' && markerOf(code)?.scale;
  const metric = metricMeasureOf({ kind, code })?.metric;
  const units = systems.map((system) => {
    if (scale) return system === 'us' ? scale.us : scale.si;
    return metric ? shownUnit(metric, system) : '';
  });
  return [...new Set(units)].filter(Boolean);
}
