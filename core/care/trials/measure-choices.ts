import type { UnitSystem } from '@core/account/preferences/unit-systems';
import type { FormSummary } from '@core/care/forms/contract';
import { RATING_KEYS, RATINGS } from '@core/record/intake/ratings';
import { markerOf, MARKERS } from '@core/record/labs/catalogue/markers';
import { METRIC_CODES, METRICS, type MetricCode } from '@core/record/wearables/catalogue';
import { shownUnit } from '@core/record/wearables/units';
import type { Measure, MeasureKind } from './trial';

const OWN_NAMES: Partial<Record<MetricCode, string>> = {
  'blood-pressure': 'Systolic blood pressure',
  hrv: 'Heart rate variability',
};

export interface MetricMeasure {
  code: string;
  name: string;
  metric: MetricCode;
  /** Which number of the metric's readings. */
  part: 'value' | 'diastolic';
}

export const METRIC_MEASURES = METRIC_CODES.flatMap((metric): MetricMeasure[] => {
  const name = OWN_NAMES[metric] ?? METRICS[metric].name;
  const main = { code: metric, name, metric, part: 'value' } as const;
  return metric === 'blood-pressure'
    ? [
        main,
        {
          code: 'diastolic-blood-pressure',
          name: 'Diastolic blood pressure',
          metric,
          part: 'diastolic',
        },
      ]
    : [main];
});

/** Null for another kind of measure. */
export function metricMeasureOf({ kind, code }: Omit<Measure, 'unit'>): MetricMeasure | null {
  return (kind === 'metric' && METRIC_MEASURES.find((each) => each.code === code)) || null;
}

/** What a form offers, as codes with their names. */
export const MEASURE_CHOICES: Record<MeasureKind, { code: string; name: string }[]> = {
  metric: METRIC_MEASURES,
  lab: MARKERS.map(({ key, name }) => ({ code: key, name })),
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
