import * as z from 'zod/mini';
import { maybeText } from '@core/contract/shapes';
import { atMost, LINE_LENGTH } from '@core/rules/text';

export const RUN_STATUSES = {
  uploading: 'Not fully uploaded',
  checking: 'Dry run under way',
  asking: 'Needs your answer',
  unreadable: 'Could not be read',
  checked: 'Ready to import',
  importing: 'Importing',
  stopped: 'Stopped',
  done: 'Imported',
  undoing: 'Being undone',
  undone: 'Undone',
} as const;

export type RunStatus = keyof typeof RUN_STATUSES;

/** The server has work to do. */
export const BUSY: RunStatus[] = ['checking', 'importing', 'undoing'];
/** No chart has been touched. */
export const UNSTARTED: RunStatus[] = ['uploading', 'checking', 'asking', 'unreadable', 'checked'];

/** What became of a row or a file. Before the import has started, what would. */
export const OUTCOMES = {
  added: 'Added',
  known: 'Already here',
  'left-out': 'Left out',
  waiting: 'Waits for a person',
  dismissed: 'Set aside',
  removed: 'Removed',
  kept: 'Kept',
} as const;

export type Outcome = keyof typeof OUTCOMES;

/** What a column may be, beside a field of its table. */
export const HOMELESS = { text: 'Keep as imported text', omit: 'Leave out' } as const;

const options = z.array(z.object({ code: z.string(), label: z.string() }));

const question = z.object({ id: z.string(), text: z.string(), options, answer: maybeText });

export type Question = z.output<typeof question>;

/** How a file was understood. */
export const reading = z.object({
  /** The system whose export it was recognised as. */
  layout: maybeText,
  columns: z.array(z.object({ heading: z.string(), example: z.string(), field: z.string() })),
  /** What a column can be. */
  fields: options,
  /** In sentences, the columns that must still be pointed out. */
  lacks: z.array(z.string()),
  questions: z.array(question),
});

export type Reading = z.output<typeof reading>;

export const PLAIN_READING: Reading = {
  layout: null,
  columns: [],
  fields: [],
  lacks: [],
  questions: [],
};

export function isSettled({ lacks, questions }: Reading): boolean {
  return lacks.length === 0 && questions.every(({ answer }) => answer !== null);
}

const short = z.string('Enter text').check(atMost(2 * LINE_LENGTH));

/** A person's corrections of a reading. */
export const answers = z.object({
  /** The field of a column, by its place from 0. */
  columns: z._default(z.record(short, short, 'Enter an object'), {}),
  /** The code of an option, by its question's id. */
  choices: z._default(z.record(short, short, 'Enter an object'), {}),
});

export type Answers = z.output<typeof answers>;
