// What people write in a patient list beside what a chart can hold. Whatever is set aside is told to `note`.

export type Note = (remark: string) => void;

export interface Cell {
  heading: string;
  text: string;
}

const NOT_GIVEN =
  /^(?:n\/?a|#n\/a|null|none|nil|unknown|declined|refused|no(?:ne)? ?(?:e-?mail|phone|given)|not (?:given|provided|known)|[-–—?]+)$/i;

/** "None" or "Na" may be a name, so words count only where `isContact`. */
export function isBlank(cell: string, isContact: boolean): boolean {
  return cell === '' || (isContact ? NOT_GIVEN : /^(?:n\/a|#n\/a|null|[-–—]+)$/i).test(cell);
}

export function withoutNickname(name: string, note: Note): string {
  const [nickname] = /\s*(?:\([^()]*\)|["“][^"“”]*["”])/.exec(name) ?? [];
  const rest = nickname ? name.replace(nickname, '').trim() : name;
  if (!nickname || rest === '') return name;
  note(`The name is saved without ${nickname.trim()}`);
  return rest;
}

export function withoutExtension(phone: string, note: Note): string {
  const [, number, extension] =
    /^(.*\d)[\s,;]*\(?((?:x|ext\.?|extension|#)\s*\d+)\)?$/i.exec(phone) ?? [];
  if (extension) note(`The phone number is saved without ${extension}`);
  // A spreadsheet that took the number for a number may have given it decimals.
  return (number ?? phone).replace(/^(\d+)[.,]00?$/, '$1');
}
