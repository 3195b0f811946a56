import { capitalised } from '@core/record/drugs/catalogue';
import { piecesOf } from '@core/record/drugs/read-name';
import { keyOf, spellingOf } from '@core/record/drugs/words';
import { linesOf, type AllergyStatus } from '@core/record/intake/medical-history';
import { codesOf } from '@core/rules/choice';
import { describeAllergy, isActive, SEVERITIES, type AllergyFacts } from './allergy';
import type { IntakeEntry } from './contract';
import { deniesAll } from './denials';
import { isJoining } from './plain-words';
import { entriesOf, type Entry } from './read-text';

export type AllergyRow = AllergyFacts & { fromIntake: string | null };

/** All that one caller may see of a patient's allergies. */
export interface KnownAllergies<Row extends AllergyRow = AllergyRow> {
  rows: Row[];
  intake: AllergyStatus;
}

/** Each allergy once, however many rows and entries of the intake tell of it. */
interface Together<Row> {
  /** The severest row for each substance, and what the others add to it. */
  active: { row: Row; remarks: string[] }[];
  /** The intake's lines, less what a row stands for. */
  lines: Entry[][];
}

function intakeLines({ intake }: KnownAllergies): string[] {
  if (intake.status === 'withheld') return linesOf(intake.ownEntries ?? '');
  return intake.status === 'listed' ? linesOf(intake.text) : [];
}

/** The same for "PCN" and "Penicillin (hives)". */
export function allergenOf(entries: Entry[]): string {
  const names = entries.flatMap(({ text, substances, unlisted }) => {
    if (substances.length > 0) return substances.map(({ name }) => name);
    return unlisted[0]?.join(' ') ?? keyOf(text);
  });
  return [...new Set(names)].toSorted().join();
}

/** The entry's unknown words that may name an allergen and that the rows lack. */
export function wordsLeftOut({ unknownWords }: Entry, rows: AllergyFacts[]): string[] {
  const kept = rows.flatMap((row) => keyOf(`${row.substance} ${row.reaction ?? ''}`).split(' '));
  return unknownWords.filter((word) => !kept.includes(word));
}

/** Whether rows were made from the entry, and leave out no allergen of it, listed or not. */
function isTakenUp(entry: Entry, rows: AllergyRow[]): boolean {
  const made = rows.filter(({ fromIntake }) => fromIntake === entry.text);
  if (made.length === 0) return false;
  const named = made.flatMap((row) => entriesOf(row.substance)).flatMap((each) => each.substances);
  const leftOut = wordsLeftOut(entry, made);
  // A row may give a sole unknown name its proper one, as "Amoxicillin" does for "the pink stuff".
  const isRenamed =
    entry.substances.length === 0 &&
    leftOut.join() === entry.unlisted[0]?.join() &&
    wordsLeftOut(entry, []).length === leftOut.length;
  return (
    entry.substances.every((substance) => named.includes(substance)) &&
    (leftOut.length === 0 || isRenamed)
  );
}

/** The entries of the intake that still speak for themselves, by line. */
export function openEntries(known: KnownAllergies): Entry[][] {
  return intakeLines(known).map((line) =>
    entriesOf(line).filter((entry) => !isTakenUp(entry, known.rows)),
  );
}

const OPENING = /^(?:[-•*] *)?(?:(?:i am|i['’]?m|patient is) )?(?:also )?(?:allerg(?:ic|y) to )?/i;

/** Any word that is not known to tell of a reaction may be an allergen, as in "Penicillin (dapsone)". */
function namesMore(remark: string): boolean {
  return entriesOf(remark).some(
    ({ substances, unknownWords }) => substances.length + unknownWords.length > 0,
  );
}

function toDraft({ text }: Entry): IntakeEntry {
  const said = text.replace(OPENING, '');
  const [, head = '', remark = ''] = /^(.+?)(?:[(:,–—]| - )(.*)$/.exec(said) ?? [];
  const isRemark = remark && !namesMore(remark);
  const reaction = said.includes('(') ? remark.replace(/\)$/, '') : remark;
  return isRemark
    ? { text, substance: capitalised(head.trim()), reaction: reaction.trim() || null }
    : { text, substance: capitalised(said), reaction: null };
}

/** Whether `text` has a word that matters and that `shown` lacks. */
function addsTo(shown: string, text: string): boolean {
  const known = keyOf(shown).split(' ');
  return piecesOf(text).some(
    (word) => typeof word === 'string' && !isJoining(word) && !known.includes(spellingOf(word)),
  );
}

/** Whether `text` tells of the same allergy as `earlier`, and of nothing more about it. */
export function saysNoMore(text: string, earlier: string): boolean {
  return allergenOf(entriesOf(text)) === allergenOf(entriesOf(earlier)) && !addsTo(earlier, text);
}

/** The active rows, the severest first. */
export function bySeverity<Row extends AllergyFacts>(rows: Row[]): Row[] {
  const rank = ({ severity }: Row): number => codesOf(SEVERITIES).findIndex((s) => s === severity);
  return rows.filter(isActive).toSorted((a, b) => rank(b) - rank(a));
}

export function together<Row extends AllergyRow>(known: KnownAllergies<Row>): Together<Row> {
  const active = new Map<string, Together<Row>['active'][number]>();
  function absorb(allergen: string, text: string, remark: string): boolean {
    const first = active.get(allergen);
    if (first && addsTo([describeAllergy(first.row), ...first.remarks].join(' '), text))
      first.remarks.push(remark);
    return first !== undefined;
  }

  for (const row of bySeverity(known.rows)) {
    const entries = entriesOf(row.substance);
    const [allergen, text] = [allergenOf(entries), describeAllergy(row)];
    const remark = entries.every(({ isUnderstood }) => isUnderstood) ? row.reaction : text;
    if (!absorb(allergen, remark ?? '', remark ?? '')) active.set(allergen, { row, remarks: [] });
  }
  function stays(entry: Entry): boolean {
    if (entry.isDenial) return !(active.size > 0 && deniesAll(piecesOf(entry.text)));
    const [allergen, draft] = [allergenOf([entry]), toDraft(entry)];
    // As a remark on a row, a second allergen could no longer be added to the list.
    const namesAnother = wordsLeftOut(entry, known.rows).length > 0;
    return namesAnother || !absorb(allergen, entry.text, draft.reaction ?? entry.text);
  }
  const lines = openEntries(known).map((entries) => entries.filter(stays));
  return { active: [...active.values()], lines };
}

/** A line that has lost nothing keeps its own punctuation. */
export function wordLines(known: KnownAllergies, lines: Entry[][]): string[] {
  return intakeLines(known).flatMap((line, at) => {
    const left = lines[at] ?? [];
    if (left.length === entriesOf(line).length) return line;
    return left.map(({ text }) => text);
  });
}

export function intakeEntriesOf(known: KnownAllergies): IntakeEntry[] {
  const entries = together(known).lines.flat();
  return [...new Map(entries.map((entry) => [entry.text, entry])).values()]
    .filter(({ isDenial }) => !isDenial)
    .map(toDraft);
}

/** The rows and the intake's text as one answer. An active allergy beats "none known". */
export function statusOf(known: KnownAllergies): AllergyStatus {
  const { rows, intake } = known;
  if (rows.length === 0) return intake;
  const { active, lines } = together(known);
  const text = [
    ...active.map(({ row, remarks }) =>
      describeAllergy({ ...row, reaction: [row.reaction, ...remarks].filter(Boolean).join(', ') }),
    ),
    ...wordLines(known, lines),
  ].join('\n');
  if (intake.status === 'withheld')
    return { status: 'withheld', ...(text && { ownEntries: text }) };
  if (text) return { status: 'listed', text };
  // Whatever the intake listed has been resolved, so the question has had its answer.
  return { status: intake.status === 'not-answered' ? 'not-answered' : 'none-known' };
}
