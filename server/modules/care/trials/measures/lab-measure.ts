import { and } from 'drizzle-orm';
import { CALCULATED_MEASURES, calculatedMeasureOf } from '@core/care/trials/calculated-measures';
import type { Reading } from '@core/care/trials/periods';
import { nameKey } from '@core/care/trials/treatments';
import { USUAL_BASELINE_DAYS, type Measure, type NewTrial } from '@core/care/trials/trial';
import { markersNamed } from '@core/record/labs/catalogue/identify';
import { LOINC_TERMS } from '@core/record/labs/catalogue/loinc-terms';
import { markerOf, type Marker } from '@core/record/labs/catalogue/markers';
import { keyOf } from '@core/record/labs/catalogue/names';
import { conversionOf, convert, isOnScale, spellingOf } from '@core/record/labs/catalogue/scale';
import { traceTrend, unitOf } from '@core/record/labs/trace';
import { groupIntoTrends, type Trend } from '@core/record/labs/trends';
import { addDays } from '@core/time/calendar-date';
import { prepared, type Given } from '@server/db/prepared';
import { labResults } from '@server/db/schema/labs';
import { invalid, type Refusal } from '@server/http/refusal';
import { inView, viewOf, type View } from '@server/http/visible-to';
import { isLive, OLDEST_FIRST } from '@server/modules/record/labs/read-results';
import { readCalculated } from './calculated-readings';
import type { Looking, MeasureReader } from './reader';

const { date, name, loinc, specimen, referenceRange, value, unit } = labResults;
const { number, comparator, low, high, lab, status } = labResults;
const WRITTEN = { date, name, loinc, specimen, referenceRange, value, unit, lab, status };
const COLUMNS = { ...WRITTEN, number, comparator, low, high };

type Result = Pick<typeof labResults.$inferSelect, keyof typeof COLUMNS>;

const selectResults = prepared((db, view: Given<View>) =>
  db
    .select(COLUMNS)
    .from(labResults)
    .where(and(inView(view, labResults), isLive(view)))
    .orderBy(...OLDEST_FIRST),
);

/** Of the whole record, since a result's trend may depend on how the others are named. */
async function readTrends({ db, scope }: Looking): Promise<Trend<Result>[]> {
  return groupIntoTrends(await selectResults(db, viewOf(scope, 'labs')));
}

/** By its key, or else by the code or the name of one of the patient's results, or of the catalogue. */
function findMarker(code: string, trends: Trend<Result>[]): Marker {
  const isIt = (result: Result): boolean =>
    result.loinc === code || nameKey(result.name) === nameKey(code);
  const candidates = [
    [markerOf(code)],
    trends.filter(({ results }) => results.some(isIt)).map(({ marker }) => marker),
    LOINC_TERMS.filter((term) => term.code === code).map(({ marker }) => markerOf(marker)),
    [markerOf(code.toLowerCase())],
    markersNamed(code),
  ].map((markers) => markers.filter((marker) => marker !== null));
  const found = candidates.find((markers) => markers.length > 0) ?? [];
  const [marker, another] = found;
  if (marker && !another) return marker;
  throw invalid({
    'measure.code': marker
      ? `This names several tests. Choose one of: ${found.map(({ key }) => key).join(', ')}`
      : 'The catalogue has no such test. Give its marker key, LOINC code or name, such as ferritin',
  });
}

/** The one that this patient's results come in. Where they differ, the US unit if it is among them. */
function usualUnit({ scale }: Marker, results: Result[], asked: NewTrial): string {
  const from = addDays(asked.startedOn, -(asked.baselineDays ?? USUAL_BASELINE_DAYS));
  const recent = results.filter((result) => result.date >= from);
  const units = (recent.length > 0 ? recent : results.slice(-1)).map(unitOf);
  const us = units.find((each) => spellingOf(each) === spellingOf(scale.us));
  return [us, units.at(-1)].find((each) => each && isOnScale(scale, each)) ?? scale.us;
}

function wrongUnit(marker: Marker | null): Refusal {
  const units = marker && [...new Set([marker.scale.us, marker.scale.si])].join(' or ');
  return invalid({ 'target.unit': units ? `Give the target in ${units}` : 'This has no unit' });
}

async function readReported(looking: Looking, measure: Measure): Promise<Reading[]> {
  const trend = (await readTrends(looking)).find(({ marker }) => marker?.key === measure.code);
  const traced = trend && traceTrend(trend, measure.unit);
  if (traced?.unit !== measure.unit) return [];
  return traced.points.flatMap(({ number: converted, result }): Reading | [] =>
    converted === null || result.status === 'preliminary'
      ? []
      : {
          date: result.date,
          value: converted,
          comparator: result.comparator,
          origins: result.lab ? [result.lab] : [],
        },
  );
}

export const labMeasure: MeasureReader = {
  async find(looking, asked) {
    const ratio = CALCULATED_MEASURES.find(
      (each) =>
        each.isOnlyCalculated &&
        [each.code, each.name].map(keyOf).includes(keyOf(asked.measure.code)),
    );
    if (ratio) return { kind: 'lab', code: ratio.code, name: ratio.name, unit: '' };
    const trends = await readTrends(looking);
    const marker = findMarker(asked.measure.code, trends);
    const results = trends.find((trend) => trend.marker === marker)?.results ?? [];
    const chosen = asked.target.unit ?? usualUnit(marker, results, asked);
    if (!isOnScale(marker.scale, chosen)) throw wrongUnit(marker);
    return { kind: 'lab', code: marker.key, name: marker.name, unit: chosen };
  },

  toTarget(measure, target, given) {
    const marker = markerOf(measure.code);
    if (target < 0) throw invalid({ 'target.value': 'Enter 0 or more' });
    if (!marker && spellingOf(given) === spellingOf(measure.unit)) return target;
    const conversion = marker && conversionOf(marker.scale, given, measure.unit);
    if (!conversion) throw wrongUnit(marker);
    return convert(target, conversion);
  },

  async read(looking, measure) {
    const calculated = calculatedMeasureOf(measure);
    const readings = [
      ...(calculated?.isOnlyCalculated ? [] : await readReported(looking, measure)),
      ...(calculated ? await readCalculated(looking, calculated, measure.unit) : []),
    ].sort((a, b) => a.date.localeCompare(b.date));
    // A day keeps its last.
    return [...new Map(readings.map((reading) => [reading.date, reading])).values()];
  },
};
