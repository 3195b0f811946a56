import type { CalculatedMeasure } from '@core/care/trials/calculated-measures';
import type { Reading } from '@core/care/trials/periods';
import { calculateMarker } from '@core/record/labs/calculated/calculate';
import { markerOf } from '@core/record/labs/catalogue/markers';
import { conversionOf, convert } from '@core/record/labs/catalogue/scale';
import { readTrends } from '@server/modules/record/labs/read-trends';
import type { Looking } from './reader';

/** The chart's own figures in `unit`, oldest first. */
export async function readCalculated(
  { db, scope }: Looking,
  { code, formula }: CalculatedMeasure,
  unit: string,
): Promise<Reading[]> {
  // A lab's figure that the catalogue does not know may follow another formula, as HOMA2 does.
  const trends = (await readTrends(db, scope)).filter(({ marker }) => marker);
  const labs = new Map(trends.flatMap(({ results }) => results.map(({ id, lab }) => [id, lab])));
  const calculated = calculateMarker(formula, trends, null);
  const scale = markerOf(code)?.scale;
  const conversion = scale && conversionOf(scale, calculated.unit, unit);
  if (scale && !conversion) return [];
  return calculated.points
    .filter(({ isPreliminary }) => !isPreliminary)
    .map(({ date, number, inputs }) => ({
      date,
      value: conversion ? convert(number, conversion) : number,
      comparator: null,
      origins: inputs.flatMap(({ id }) => labs.get(id) ?? []).slice(0, 1),
    }));
}
