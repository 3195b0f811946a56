import type { Line } from './entry';

const FLUIDS: readonly (readonly [RegExp, string])[] = [
  [/\burin(?:e|alysis|ary)\b/i, 'Urine'],
  [/\bcsf\b|spinal fluid/i, 'Spinal fluid'],
  [/\b(?:body|pleural|peritoneal|ascitic|synovial) fluid/i, 'Body fluid'],
  [/\bsaliva(?:ry)?\b/i, 'Saliva'],
];

/** Tests that labs run on blood and on other fluids under one name. */
const OF_ANY_FLUID =
  /^(?:total |random )?(?:creatinine|glucose|albumin|protein|sodium|potassium|chloride|calcium|magnesium|phosph|urea|ur(?:ic|ate)|bilirubin|amylase|ldh?\b|lactate|cortisol|ha?emoglobin|[wr]bc|(?:white|red) (?:blood )?cell|leu[ck]ocyte|erythrocyte|neutrophil|lymphocyte|ph\b|specific gravity)/i;

/** The fluid other than blood that a panel's title names. */
export function fluidNamedIn(title: string): string | undefined {
  if (/blood|serum|plasma|clearance|culture|\b(?:no|not|pending|follows?)\b/i.test(title))
    return undefined;
  return FLUIDS.find(([words]) => words.test(title))?.[1];
}

/** A report does not mark where a panel ends, so its fluid goes only to tests that need it. */
export function fluidOfTest(name: string, fluid: string | undefined): string | undefined {
  return OF_ANY_FLUID.test(name) && !/serum|plasma|a1c/i.test(name) ? fluid : undefined;
}

/** The text of a line that holds only a title or a remark, and perhaps the lab's initials. */
function titleOn({ cells }: Line): string | undefined {
  const [title = '', ...rest] = cells.filter(Boolean);
  return rest.every((cell) => /^[A-Z\d]{2,3}$/.test(cell)) ? title : undefined;
}

const SENTENCE = /.{60}|\.$|\b(?:is|are|was|be|may|should|consider|recommend\w*)\b/i;
const ONLY_A_PANEL =
  /^(?:(?:urine|urinalysis|csf|saliva|random|routine|complete|tests?|results|panel|chemistry|analysis|microscopy)\b\W*)+$/i;

/** The fluid that holds below a line that has no result. */
export function fluidBelow(line: Line, above: string | undefined): string | undefined {
  const title = titleOn(line);
  if (!title) return above;
  // In a table, "Urine protein" alone in its row is a test that was left blank.
  const isPanel = line.spans ? !SENTENCE.test(title) : ONLY_A_PANEL.test(title);
  return isPanel ? fluidNamedIn(title) : undefined;
}
