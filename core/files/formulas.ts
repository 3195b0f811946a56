// A spreadsheet runs a cell that starts with one of these signs, and with an East Asian locale also
// with its full-width form. An apostrophe before the sign keeps it text (OWASP, "CSV Injection").
const SIGN = String.raw`[=+\-@＝＋－＠]`;

export const FORMULA = new RegExp(String.raw`^(?:${SIGN}|[\t\r])`);

/** The same, less a plain negative number, which runs nothing and which a sum must not pass over. */
export const FORMULA_BUT_NO_NUMBER = new RegExp(String.raw`(?!-\d+(?:\.\d+)?$)${FORMULA.source}`);

// One that splits on semicolons or tabs does not see our quotation marks as a cell's edges. It starts
// a cell at each of these, and may then trim it.
const BREAK = String.raw`[;\t\r\n][ "]*`;

// As in "5; -3" or a list with dashes: the rest of the line calls no function, names no other
// program or file, and leaves no operator open for the next cell to complete.
const PLAIN_WORDS = String.raw`[+\-][^\r\n(|!["（｜！［＂]{0,500}[\p{L}\p{N}.%] *(?:[\r\n]|$)`;

const INNER_SIGN = new RegExp(`${BREAK}${SIGN}`);
const INNER_FORMULA = new RegExp(`${BREAK}(?=${SIGN})(?!${PLAIN_WORDS})`, 'gu');
const INNER_GUARD = new RegExp(`(${BREAK})'(?=${SIGN})`, 'g');

/** Such a cell is always quoted, so that its last words cannot run on into the next cell. */
export function hasInnerSign(cell: string): boolean {
  return INNER_SIGN.test(cell);
}

export function guardInnerFormulas(cell: string): string {
  return cell.replace(INNER_FORMULA, "$&'");
}

export function withoutInnerGuards(cell: string): string {
  return cell.replace(INNER_GUARD, '$1');
}
