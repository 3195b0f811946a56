import { noteContent, SOAP, type NoteContent } from '@core/care/notes/note';
import { BadRow } from '@core/chart/patients/list-cells';
import { LIMITS } from '@core/limits';
import { LINE_LENGTH } from '@core/rules/text';
import { isInFuture } from '@core/time/calendar-date';
import { formatDate } from '@core/time/format';
import type { Cells } from './cells';
import { asTextOnly, skipped, toChartRow, WHO, type ChartRow } from './chart-row';
import { askWords, byHeadings, SKIP, type TableKind } from './table-kind';

const FIELDS = {
  ...WHO,
  date: {
    label: 'Date',
    headings:
      '(?:note|visit|encounter|service|session|appointment)date dateof(?:service|visit|note) dos date (?:date)?(?:created|written|signed)(?:at|on|date)?',
  },
  author: {
    label: 'Author',
    headings:
      '(?:author|provider|clinician|practitioner|doctor|physician)(?:name)? (?:written|signed|created)by user',
  },
  title: { label: 'Title', headings: '(?:note)?(?:title|subject|type)' },
  body: {
    label: 'Text',
    headings:
      '(?:note)?(?:text|body|content) (?:visit|clinical|progress|chart|session)?notes? narrative',
  },
  subjective: { label: SOAP.subjective, headings: 'subjective' },
  objective: { label: SOAP.objective, headings: 'objective' },
  assessment: { label: SOAP.assessment, headings: 'assessment' },
  plan: { label: SOAP.plan, headings: 'plan' },
  status: { label: 'Status', headings: '(?:note)?status' },
};

type Field = keyof typeof FIELDS;

export interface PastNote extends NoteContent {
  authorName: string;
}

const STATES = {
  final: 'Import it',
  draft: 'Import it, and say that it was never signed',
  ...SKIP,
};
const MEANINGS = {
  final: /^(?:signed|final|locked|closed|completed?|amended|active|1|)$/i,
  draft: /^(?:draft|unsigned|open|in progress)$/i,
  skip: /^(?:entered in error|deleted|error|0)$/i,
};

/** Several columns of one part each keep their heading. */
function partOf(cells: Cells<Field>, field: Field): string {
  const columns = cells.takeProse(field);
  const isOne = cells.columns.fields.filter((each) => each === field).length === 1;
  return columns.map(({ label, text }) => (isOne ? text : `${label}: ${text}`)).join('\n\n');
}

export const notesTable: TableKind<Field, ChartRow<PastNote>> = {
  ...byHeadings(FIELDS),
  needs: [['oldId'], ['date'], ['body', 'subjective', 'objective', 'assessment', 'plan']],
  dates: ['date'],
  worded: ['status'],
  reader(surveyed) {
    const stateOf = askWords(surveyed, 'status', STATES, MEANINGS);
    return (cells) => {
      const date = cells.takeDate('date');
      if (!date) throw cells.refuse('date', 'is not a date');
      if (isInFuture(date)) throw cells.refuse('date', 'is in the future');
      const state = stateOf(cells.take('status'));
      if (state === 'skip') throw skipped(cells);

      const [body, subjective, objective, assessment, plan] = (
        ['body', 'subjective', 'objective', 'assessment', 'plan'] as const
      ).map((field) => partOf(cells, field));
      if (![body, subjective, objective, assessment, plan].some(Boolean))
        throw new BadRow('The note has no text');
      const opening = [
        state === 'draft' && 'This note was never signed in the old system.',
        cells.take('title'),
        body,
        subjective,
      ];
      const authorName = cells.take('author').slice(0, LINE_LENGTH) || 'an unnamed author';
      const summary = `Note of ${formatDate(date)} by ${authorName}`;
      const { data } = noteContent.safeParse({
        date,
        subjective: opening.filter(Boolean).join('\n\n'),
        objective,
        assessment,
        plan,
      });
      return data
        ? toChartRow(cells, summary, { ...data, authorName })
        : asTextOnly(
            cells,
            summary,
            `A part of it has over ${LIMITS.freeTextCharacters.toLocaleString('en-US')} characters`,
          );
    };
  },
};
