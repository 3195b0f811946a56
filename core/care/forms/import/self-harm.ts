import type { Item, Option } from '../definition';

/** Questions on thoughts of death or self-harm, in the PHQ-9 and the C-SSRS screener. Model-labelled. */
const LOINC_CODES = [
  '44260-8',
  '54653-1',
  '93246-7',
  '93247-5',
  '93248-3',
  '93249-1',
  '93250-9',
  '93267-3',
  '93269-9',
];

const WORDS =
  /suicid|self[- ]?harm|better off (if (you|I) (were|was) )?dead|(end(ing)?|tak(e|ing)) (your|my) (own )?life\b|wish(ed)? (you were|I was|I were|to be) dead|(kill|harm|hurt)(ing)? (yourself|myself)/i;

const DENIAL = /^(no|not at all|never|none)\b/i;

/** LOINC's "No", "Not at all" and "Never", whatever language they are shown in. */
const DENIAL_CODES = ['LA32-8', 'LA6568-5', 'LA6270-8'];

function denials(options: Option[]): Option[] {
  const worded = options.filter(
    ({ code, label }) => DENIAL_CODES.includes(code) || DENIAL.test(label),
  );
  return worded.length > 0 ? worded : options.filter(({ weight }) => weight === 0);
}

/** With `lacksOptions`, it is a choice that has to be asked as text. */
export function asksOfSelfHarm(
  { loinc, linkId, text, type }: Item,
  lacksOptions: boolean,
): boolean {
  if (!lacksOptions && !['choice', 'yes-no', 'number', 'scale'].includes(type)) return false;
  // NLM's forms end each linkId with the question's code.
  const codes = [loinc, linkId.split('/').at(-1)];
  return LOINC_CODES.some((code) => codes.includes(code)) || WORDS.test(text);
}

/** Every answer but a denial alerts. Null where no answer can be told to be the denial. */
export function withAlert(item: Item): Item | null {
  if (item.type !== 'choice') return { ...item, alertsFrom: (item.min ?? 0) + 1 };
  const { options = [] } = item;
  const safe = denials(options);
  if (safe.length === 0) return null;
  return {
    ...item,
    options: options.map((each) => (safe.includes(each) ? each : { ...each, alerts: true })),
  };
}
