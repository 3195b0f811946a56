import { isGroup, isSameAnswer } from '@core/editing/same-answer';
import type { Answers, Section } from './section';

export interface Change {
  field: string;
  label: string;
  before: string | null;
  after: string | null;
}

/** What a reader would see as different between two sets of answers. */
export function diffAnswers(section: Section, before: Answers, after: Answers): Change[] {
  const earlier = section.describe(before);
  return section
    .describe(after)
    .map(({ field, label, text }, index) => ({
      field,
      label,
      before: earlier[index]?.text ?? null,
      after: text,
    }))
    .filter((change) => change.before !== change.after);
}

/** "Never" takes with it the ten a day that went with "regularly". */
export function withoutRuledOut(section: Section, answers: Answers): Answers {
  const kept = { ...answers };
  for (const [field = '', inner] of section.ruledOut(answers).map((path) => path.split('.'))) {
    const group = kept[field];
    if (!inner) kept[field] = section.empty[field];
    else if (isGroup(group) && group[inner]) kept[field] = { ...group, [inner]: null };
  }
  return kept;
}

/** An omitted field stays as it was, inside a group too, and null clears it. */
export function applyChanges(section: Section, current: Answers, changes: Answers): Answers {
  const answers = Object.fromEntries(
    Object.entries(section.empty).map(([field, empty]) => {
      const [kept, sent] = [current[field] ?? empty, changes[field]];
      if (sent === undefined) return [field, kept];
      return [field, isGroup(kept) && isGroup(sent) ? { ...kept, ...sent } : (sent ?? empty)];
    }),
  );
  return withoutRuledOut(section, answers);
}

/** Gives a new id to each item of a list that has none. */
export function withItemIds(answers: Answers, newId: () => string): Answers {
  const withId = (item: unknown): unknown =>
    isGroup(item) && !item.id ? { ...item, id: newId() } : item;
  return Object.fromEntries(
    Object.entries(answers).map(([field, value]) => [
      field,
      Array.isArray(value) ? value.map(withId) : value,
    ]),
  );
}

/** Only the fields that were edited, so that saving them cannot undo someone else's other edits. */
export function editedFields(original: Answers, edited: Answers): Answers {
  return Object.fromEntries(
    Object.entries(edited).filter(([field, value]) => !isSameAnswer(value, original[field])),
  );
}

export interface Joined {
  answers: Answers;
  /** Fields answered differently, with the record's answer as `before` and the chart's as `after`. */
  disagreements: Change[];
}

/** The chart's "a pack a day" explains its own "regularly", and must not follow the record's "never". */
function followUpsOf(section: Section, contested: Change[]): string[] {
  let isContested = false;
  return section.describe({}).flatMap(({ field, followUp }) => {
    if (!followUp) isContested = contested.some((change) => change.field === field);
    return followUp && isContested ? [field] : [];
  });
}

/** Fills a record's blanks from a practice's chart, and never replaces an answer that it has. A `doubted` field fills no blank. */
export function joinAnswers(
  section: Section,
  record: Answers,
  chart: Answers,
  doubted: string[] = [],
): Joined {
  const differences = diffAnswers(section, record, chart).filter((change) => change.after !== null);
  const stranded = followUpsOf(
    section,
    differences.filter((change) => change.before !== null),
  );
  let answers = record;
  function fill({ field, before }: Change): boolean {
    const filled = { ...answers, [field]: chart[field] };
    // "Penicillin" beside "no known allergies" fills a blank, and still disagrees.
    const fits =
      before === null &&
      ![...stranded, ...doubted].includes(field) &&
      section.schema.safeParse(filled).success;
    if (fits) answers = filled;
    return fits;
  }

  const leftOver = differences.filter((change) => !fill(change));
  // Tried again, because "has allergies" fits only once the list that follows it is in.
  const disagreements = leftOver.filter((change) => !fill(change));
  return { answers, disagreements };
}
