// What people write in a patient list beside what a chart can hold. Whatever is set aside is told to `note`.

import { UnreadableFile } from '@core/files/unreadable-file';

/** One row that cannot be imported, in a file whose others can. */
export class BadRow extends UnreadableFile {}

export type Note = (remark: string, cell: Cell) => void;

export interface Cell {
  /** Its column's place. */
  index: number;
  heading: string;
  text: string;
}

const NOT_GIVEN =
  /^(?:n\/?a|#n\/a|null|none|nil|unknown|declined|refused|no(?:ne)? ?(?:e-?mail|phone|given)|not (?:given|provided|known)|[-–—?]+)$/i;

/** "None" or "Na" may be a name, so words count only where `isContact`. */
export function isBlank(cell: string, isContact: boolean): boolean {
  return cell === '' || (isContact ? NOT_GIVEN : /^(?:n\/a|#n\/a|null|[-–—]+)$/i).test(cell);
}

export function withoutNickname(cell: Cell | undefined, note: Note): string {
  if (!cell) return '';
  const name = cell.text;
  const [nickname] = /\s*(?:\([^()]*\)|["“][^"“”]*["”])/.exec(name) ?? [];
  const rest = nickname ? name.replace(nickname, '').trim() : name;
  if (!nickname || rest === '') return name;
  note(`The name is saved without ${nickname.trim()}`, cell);
  return rest;
}

export function withoutExtension(cell: Cell, note: Note): string {
  const phone = cell.text;
  const [, number, extension] =
    /^(.*\d)[\s,;]*\(?((?:x|ext\.?|extension|#)\s*\d+)\)?$/i.exec(phone) ?? [];
  if (extension) note(`The phone number is saved without ${extension}`, cell);
  // A spreadsheet that took the number for a number may have given it decimals.
  return (number ?? phone).replace(/^(\d+)[.,]00?$/, '$1');
}

// A spreadsheet that took it for a number has lost its last digits.
const ROUNDED = /^\d(?:[.,]\d+)?e\+\d+$/i;

const SPREADSHEET_ERROR = /^(?:#(?:DIV\/0|VALUE|REF|NUM|NULL|SPILL)!|#NAME\?|#{3,}|NaN)$/;

export function damageTo(text: string): string | undefined {
  if (ROUNDED.test(text)) return 'A spreadsheet has rounded it';
  return SPREADSHEET_ERROR.test(text) ? 'It is a spreadsheet’s error' : undefined;
}
