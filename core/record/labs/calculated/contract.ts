import * as z from 'zod/mini';
import { reads } from '@core/contract/access';
import { endpoints, type Topic } from '@core/contract/endpoint';
import { day, id, maybeText } from '@core/contract/shapes';
import { shownOptimalRange } from '../contract';

const point = z.object({
  date: day,
  number: z.number(),
  text: z.string(),
  /** One of its results is preliminary. */
  isPreliminary: z.boolean(),
  /** The results that it comes from, as the lab wrote them. */
  inputs: z.array(z.object({ id, name: z.string(), value: z.string(), unit: maybeText })),
  /** What else went into it, such as "female, age 41". */
  given: maybeText,
});

export type CalculatedPoint = z.output<typeof point>;

const calculatedMarker = z.object({
  key: z.string(),
  name: z.string(),
  /** The catalogue's key for a lab's own figure, where it has one. */
  marker: maybeText,
  unit: maybeText,
  formula: z.string(),
  caveat: maybeText,
  /** Oldest first. There is none for a day on which a lab gave its own figure. */
  points: z.array(point),
  /** The days that have the results but no figure, oldest first. */
  gaps: z.array(z.object({ date: day, reason: z.string() })),
  /** Some of those days wait only for the sex at birth, in the general information. */
  lacksSex: z.boolean(),
  /** The latest result in which a lab gave its own figure. */
  labFigure: z.nullable(z.object({ id, date: day })),
  /** In `unit`. */
  optimalRanges: z.array(shownOptimalRange),
});

export type CalculatedMarker = z.output<typeof calculatedMarker>;

const topic: Topic = { chapter: 'Lab results', subject: 'lab results' };

export const calculatedMarkers = endpoints(topic, {
  getCalculatedMarkers: {
    method: 'GET',
    path: '/patient/calculated-markers',
    summary:
      'Markers that Throughline calculates from the results of one draw, with their formulas',
    access: reads('labs'),
    /** When withheld, only the results that the caller's own practice added are used. */
    response: z.object({ withheld: z.boolean(), markers: z.array(calculatedMarker) }),
  },
});
