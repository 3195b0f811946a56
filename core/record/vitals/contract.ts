import * as z from 'zod/mini';
import { UNIT_SYSTEMS } from '@core/account/preferences/unit-systems';
import { reads, writes } from '@core/contract/access';
import { endpoints, type Topic } from '@core/contract/endpoint';
import { pageNumber, pageOf, pageSize } from '@core/contract/paging';
import { author, day, done, id, instant, maybeText } from '@core/contract/shapes';
import { stampText } from '@core/record/wearables/metric-value';
import { oneOf } from '@core/rules/choice';
import { dated } from './bmi';
import { measurements, VITAL_KEYS } from './vitals';

/** In mmHg, bpm, °C, %, cm and kg. */
const vitalSet = z.extend(measurements, {
  /** That of one of its metric values. */
  id,
  /** The metric value that holds each sign. */
  valueIds: z.partialRecord(z.enum(VITAL_KEYS), id),
  patientId: id,
  takenAt: instant,
  /** The patient's, like `time`, which is null for a value that was entered without one. */
  day,
  time: maybeText,
  /** Calculated from the set's weight, and its height or else the last one known by then. */
  bmi: z.nullable(z.object({ value: z.number(), height: dated })),
  author,
  /** Whether the caller is its source, who alone may take it back. */
  isOwn: z.boolean(),
});

export type VitalSet = z.output<typeof vitalSet>;

const newVitals = z.strictObject({
  ...z.partial(measurements).shape,
  /** `us` is °F, inches and pounds. `metric` is °C, centimetres and kilograms. */
  units: oneOf(UNIT_SYSTEMS),
  /** Now, unless given. A time without an offset is on the patient's clock. */
  takenAt: z.optional(stampText),
  /** Saves values that are unusual, which are otherwise answered with 409 and `confirm-values`. */
  isConfirmed: z.optional(z.boolean('Enter true or false')),
});

export type NewVitals = z.output<typeof newVitals>;

const vitalsPage = z.extend(pageOf(vitalSet), {
  /** In centimetres, from any source. */
  lastHeight: z.nullable(dated),
  /** With the wearable data. Only what the caller's own practice entered is then included. */
  withheld: z.boolean(),
});

export type VitalsPage = z.output<typeof vitalsPage>;

const topic: Topic = {
  chapter: 'Vitals',
  introduction: 'Vital signs that are taken together. They are stored as metric values.',
  subject: 'vitals',
};

export const vitals = endpoints(topic, {
  getVitals: {
    method: 'GET',
    path: '/patient/vitals',
    summary: 'The sets of vitals that were entered by hand, the latest first',
    access: reads('wearables'),
    query: z.object({ page: pageNumber, pageSize }),
    response: vitalsPage,
  },
  recordVitals: {
    method: 'POST',
    path: '/patient/vitals',
    summary: 'Save a set of vitals, all of them or none',
    access: writes('wearables'),
    body: newVitals,
    response: vitalSet,
  },
  deleteVitals: {
    method: 'DELETE',
    path: '/patient/vitals/{metricValueId}',
    summary: 'Mark a whole set as entered in error, by the id of the set or of any value in it',
    access: writes('wearables'),
    response: done,
  },
});
