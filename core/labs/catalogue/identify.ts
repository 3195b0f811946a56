import { parseRange } from '../range';
import { LOINC_TERMS } from './loinc-terms';
import { markerOf, MARKERS, type Marker } from './markers';
import { isOnScale, spellingOf } from './scale';

const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/haem/g, 'hem'],
  [/\boestr/g, 'estr'],
  [/leuco/g, 'leuko'],
  [/sulph/g, 'sulf'],
  [/%|\bpct\b/g, ' percent '],
  [/#|\babs\b/g, ' absolute '],
  [/\bvit\b/g, 'vitamin'],
  // No plural: DHEA is another hormone.
  [/\bdheas\b/g, 'dhea s'],
  [/\bcorpusc\b/g, 'corpuscular'],
  // What the lab may go on to measure is no part of this test's name.
  [/\b(?:w\/|with )\s*(?:reflex|rflx?|rfx)\b.*/g, ''],
  [/\bantibod(?:y|ies)\b/g, 'ab'],
  [/\s*[/:]\s*/g, '/'],
];

const SAYS_NOTHING = /^(?:serum|se|plasma|serum\/plasma|level|qn|calc|calculated)$/;

function wordsOf(text: string): string[] {
  const spelled = SPELLINGS.reduce(
    (words, [from, to]) => words.replace(from, to),
    text.normalize('NFKC').toLowerCase(),
  );
  // A stroke keeps a ratio's order, and Ca++ is not Ca.
  return spelled.match(/[\p{L}\p{N}/+]+/gu) ?? [];
}

/** The same for "Cholesterol, Total" and "total cholesterol". Any other word makes another name. */
function keyOf(name: string): string {
  return wordsOf(name)
    .map((word) => word.replace(/(?<=[a-z]{3})s$/, ''))
    .filter((word) => !SAYS_NOTHING.test(word))
    .sort()
    .join(' ');
}

const BY_CODE = new Map(LOINC_TERMS.map(({ code, marker }) => [code, markerOf(marker)]));
const BY_NAME = new Map<string, Marker[]>();
for (const marker of MARKERS) {
  const terms = LOINC_TERMS.filter((term) => term.marker === marker.key);
  const names = [marker.name, ...marker.aliases, ...terms.map(({ name }) => name)];
  for (const key of new Set(names.map(keyOf)))
    BY_NAME.set(key, [...(BY_NAME.get(key) ?? []), marker]);
}

/** Several where only the unit can tell, as for a share and a count of neutrophils. */
export function markersNamed(name: string): Marker[] {
  const whole = BY_NAME.get(keyOf(name));
  if (whole) return whole;
  // "ALT (SGPT)" is known because both halves are. "Glucose (2 hour)" is not.
  const [, outer = '', inner = ''] = /^([^()]+)\(([^()]+)\)\s*$/.exec(name) ?? [];
  const [byOuter = [], byInner = []] = [outer, inner].map((half) => BY_NAME.get(keyOf(half)));
  return byOuter.filter((marker) => byInner.includes(marker));
}

const OF_BLOOD = /^(?:serum|plasma|blood|ser|plas|bld|whole|venous|edta|sst|heparin|citrated?)$/;
const OF_URINE = /^(?:urine|ur|random|spot|clean|catch|midstream)$/;
const OF_ANY = /^(?:specimen|sample|or|with)$/;
const OF_ANOTHER_FLUID = /fluid|csf|stool|fa?ec[ea]|saliva|sweat|semen|hair|dialysate/i;

function isFrom(specimen: string | null, kind: RegExp): boolean {
  const words = wordsOf(specimen ?? '').flatMap((word) => word.split('/'));
  return words.every((word) => kind.test(word) || OF_ANY.test(word));
}

function isCode(loinc: string | null): loinc is string {
  return /^\d+-\d$/.test(loinc ?? '');
}

export interface Described {
  name: string;
  loinc: string | null;
  unit: string | null;
  specimen: string | null;
  referenceRange: string | null;
}

/** Glucose in mg/dL that ought to be "Negative" is from urine, though the report may not say so. */
export function isDipstick({ referenceRange }: Described): boolean {
  return /^neg/i.test(referenceRange?.trim() ?? '');
}

/** Units that would convert, but in which labs report only another test that goes by the same name. */
const UNITS_OF_A_NAMESAKE = new Map(
  Object.entries({
    // In urine or spinal fluid, or free in plasma.
    albumin: /^[mu]g\//,
    'protein-total': /^mg\//,
    hemoglobin: /^mg\//,
    creatinine: /^(?:mmol|g)\//,
    rbc: /^(?:(?:cells)?\/[um]l|10\*6\/l)$/,
    wbc: /^(?:(?:cells)?\/ml|10\*6\/l)$/,
    // The free hormone, or the active form.
    't4-total': /^(?:pmol\/l|ng\/dl)$/,
    't3-total': /^p/,
    'testosterone-total': /^p/,
    'vitamin-d': /^p/,
    // A common misprint of µIU/mL, which would plot a thousand times too high.
    tsh: /^mi?u\/ml$/,
    insulin: /^mi?u\/ml$/,
  }),
);

function isNamesake({ key }: Marker, { unit, referenceRange }: Described): boolean {
  if (UNITS_OF_A_NAMESAKE.get(key)?.test(spellingOf(unit))) return true;
  // White cells are counted per µL in blood and in urine, but only in urine is none a normal count.
  const { low, high } = parseRange(referenceRange);
  return key === 'wbc' && high !== null && !low;
}

/** Labs send each of the second kind under the code of the first, and say so only in the name. */
const SENT_UNDER = new Map([
  ['crp', 'hs-crp'],
  ['glucose', 'glucose-fasting'],
  ['vitamin-d3', 'vitamin-d'],
]);

function markersCoded(loinc: string, named: Marker[]): Marker[] {
  const coded = BY_CODE.get(loinc);
  return coded ? [named.find(({ key }) => key === SENT_UNDER.get(coded.key)) ?? coded] : [];
}

/** A code that is not in the catalogue may mean another specimen or method, whatever the name. */
function candidatesOf(result: Described): Marker[] {
  const { name, loinc, specimen } = result;
  const named = markersNamed(name);
  if (isCode(loinc)) return markersCoded(loinc, named);
  if (specimen && isFrom(specimen, OF_URINE))
    return [...new Set([...named, ...markersNamed(`${name} urine`)])];
  return named.filter((marker) =>
    isDipstick(result) ? marker.scale.us === '' : !isNamesake(marker, result),
  );
}

/** A code names its specimen, and stands unless the report says otherwise. A name must be vouched for. */
function suitsSpecimen({ panel }: Marker, { loinc, specimen }: Described): boolean {
  if (!isCode(loinc)) return isFrom(specimen, panel === 'urine' ? OF_URINE : OF_BLOOD);
  const opposite = panel === 'urine' ? /serum|plasma|blood/i : /urin|^ur$/i;
  return !opposite.test(specimen ?? '') && !OF_ANOTHER_FLUID.test(specimen ?? '');
}

function fitting(result: Described): Marker[] {
  return candidatesOf(result).filter((marker) => suitsSpecimen(marker, result));
}

/** The marker that a result's code or name, specimen and unit all agree on. In doubt, there is none. */
export function identifyMarker(result: Described): Marker | null {
  const [marker, another] = fitting(result).filter(({ scale }) => isOnScale(scale, result.unit));
  return another ? null : (marker ?? null);
}

/** Where to file a result that cannot share its marker's line, for want of a unit that converts. */
export function nearestMarker(result: Described): Marker | null {
  // "WBC" per high-power field is no blood count.
  return result.loinc || !result.unit ? (fitting(result)[0] ?? null) : null;
}
