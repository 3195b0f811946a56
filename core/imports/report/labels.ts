import { dateInHeading } from './columns';
import type { Heading } from './entry';

type Label = keyof Heading | 'otherDate' | 'laterDate';

const LABELS: readonly (readonly [Label, string])[] = [
  ['birthDate', String.raw`d\.?o\.?b\.?|date of birth|birth ?date|born`],
  [
    'date',
    String.raw`(?:date(?:\/time)? |specimen |sample )?(?:collected|drawn|taken)(?: on| date(?:\/time)?)?|(?:collection|draw|sample|specimen) (?:date|time)(?:\/time| ?& ?time)?|date of (?:collection|service|test)|test date`,
  ],
  [
    'laterDate',
    String.raw`(?:date(?:\/time)? )?(?:reported|received|printed|ordered|entered|resulted|generated|exported|created)(?: on| date)?|(?:report|print|order|result|export|previous|prior|issue) date`,
  ],
  ['otherDate', 'date'],
  ['patientId', String.raw`(?:patient|member) (?:id|no\.?|number)|mrn`],
  ['patientName', String.raw`patient(?:'s)? name|patient|(?<![a-z] )name`],
  ['accession', String.raw`accession(?: no\.?| number| ?#)?|specimen (?:id|no\.?|number)`],
  [
    'specimen',
    String.raw`specimen (?:type|source)|sample type|(?:specimen|sample)(?=\s*:\s*(?:urine|serum|plasma|(?:whole )?blood|csf|saliva|stool))`,
  ],
];

const ANY_LABEL = new RegExp(
  String.raw`(?<![a-z])(?:${LABELS.map(([, words]) => `(${words})`).join('|')})\s*(?::|\t| (?=\d))\s*`,
  'gi',
);

const NEXT_CELL_OR_LABEL =
  /\t|\s+(?:sex|gender|age|phone|physician|doctor|provider|page|fasting)\b.*/i;

/**
 * What a line such as "Patient: Ada Quill  Collected: 03/14/2026" says. Null when it has no label. A
 * date of reporting or printing is recognised only so that it is not taken for the day of collection.
 */
export function readLabels(cells: string[]): (Heading & { otherDate?: string }) | null {
  const text = cells.filter(Boolean).join('\t');
  const matches = [...text.matchAll(ANY_LABEL)];
  if (matches.length === 0) return null;

  const found: Partial<Record<Label, string>> = {};
  matches.forEach((match, index) => {
    const label = LABELS[match.slice(1).findIndex(Boolean)]?.[0] ?? 'laterDate';
    const rest = text.slice(match.index + match[0].length, matches[index + 1]?.index);
    const written = rest.split(NEXT_CELL_OR_LABEL)[0]?.replace(/[\s,;|]+$/, '') ?? '';
    const value = /date/i.test(label) ? dateInHeading(written) : written;
    if (value && !value.endsWith(':')) found[label] = value;
  });
  const { laterDate: _laterDate, ...heading } = found;
  return heading;
}
