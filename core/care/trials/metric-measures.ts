import { METRIC_CODES, METRICS, type MetricCode } from '@core/record/wearables/catalogue';
import type { Measure } from './trial';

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
