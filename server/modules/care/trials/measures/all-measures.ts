import type { MeasureKind } from '@core/care/trials/trial';
import { checkInMeasure } from './check-in-measure';
import { formMeasure } from './form-measure';
import { labMeasure } from './lab-measure';
import { metricMeasure } from './metric-measure';
import type { MeasureReader } from './reader';

/** The tables that each one reads need the trigger `restamp_trials`. */
export const MEASURES: Record<MeasureKind, MeasureReader> = {
  metric: metricMeasure,
  lab: labMeasure,
  'check-in': checkInMeasure,
  form: formMeasure,
};
