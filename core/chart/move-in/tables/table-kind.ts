import { keysOf } from '@core/chart/patients/list-columns';
import { codesOf, type Options } from '@core/rules/choice';
import type { Interview } from '../questions';
import type { Cells } from './cells';

/** Each field's name, and the headings that stand for it, the surest first. */
export type Fields<Field extends string> = Record<Field, { label: string; headings: string }>;

export interface Surveyed<Field extends string> {
  interview: Interview;
  /** The different things that a column says, a blank too. Without the column, just the blank. */
  wordsIn: (field: Field) => string[];
  headingOf: (field: Field) => string | undefined;
}

/** One sort of table: its columns, the questions that it raises, and how a row is read. */
export interface TableKind<Field extends string, Value> {
  labels: Options<Field>;
  fieldsOf(header: string[]): (Field | undefined)[];
  /** Of each list, one field must have a column. */
  needs: Field[][];
  /** Each has one order of day and month for its whole column. */
  dates: Field[];
  /** Those that say one of a few things, which a person may have to explain. */
  worded: Field[];
  /** Is shown every row, before the first is read. */
  survey?: (cells: Cells<Field>) => void;
  reader(surveyed: Surveyed<Field>): (cells: Cells<Field>) => Value;
}

/** Each field goes to the column with its surest heading. A heading is a pattern without spaces, for the whole of one. */
export function byHeadings<Field extends string>(
  fields: Fields<Field>,
): Pick<TableKind<Field, unknown>, 'labels' | 'fieldsOf'> {
  const names = Object.keys(fields) as Field[];
  const patterns = names.flatMap((field) =>
    fields[field].headings
      .split(/\s+/)
      .map((each) => ({ field, pattern: new RegExp(`^(?:${each})$`) })),
  );
  return {
    labels: Object.fromEntries(
      names.map((field) => [field, fields[field].label]),
    ) as Options<Field>,
    fieldsOf(header) {
      const keys = header.map((heading) => keysOf(heading, { isWhole: true }));
      const found: (Field | undefined)[] = header.map(() => undefined);
      for (const { field, pattern } of patterns) {
        const at = keys.findIndex(
          (each, index) => !found[index] && each.some((key) => pattern.test(key)),
        );
        if (at >= 0 && !found.includes(field)) found[at] = field;
      }
      return found;
    },
  };
}

export const SKIP = { skip: 'Leave these rows out' } as const;

/** Asks what each word in a column means. One that `meanings` has is answered already, and can be corrected. */
export function askWords<Field extends string, Code extends string>(
  { interview, wordsIn, headingOf }: Surveyed<Field>,
  field: Field,
  options: Options<Code>,
  meanings: Partial<Record<NoInfer<Code>, RegExp>>,
): (word: string) => Code | undefined {
  const heading = headingOf(field);
  const plain = (word: string): Code | undefined =>
    codesOf(options).find((code) =>
      meanings[code]?.test(word.replace(/[\s_-]+(?=\w)|\.$/g, ' ').trim()),
    );
  const answers = new Map(
    (heading === undefined ? [] : wordsIn(field)).map((word) => {
      const text = `What does ${word ? `“${word}”` : 'a blank'} mean under ${heading}?`;
      return [word, interview.ask(`${field}:${word}`, text, options, plain(word))];
    }),
  );
  return (word) => answers.get(word);
}
