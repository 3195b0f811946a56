import * as z from 'zod/mini';
import { staffWith } from '@core/contract/access';
import { endpoints, type Topic } from '@core/contract/endpoint';
import { pageNumber, pageOf, pageSize } from '@core/contract/paging';
import { againstVersion, versioned } from '@core/contract/record-shapes';
import { day, done, id, instant, maybeText } from '@core/contract/shapes';
import { gigabytes, LIMITS, megabytes } from '@core/limits';
import { oneOf } from '@core/rules/choice';
import { requiredLine } from '@core/rules/text';
import { answers, OUTCOMES, reading, RUN_STATUSES } from './run';
import { SOURCES, type SourceKey } from './sources';

const source = z.enum(Object.keys(SOURCES) as SourceKey[], 'Choose what the file holds');

const runSummary = z.object({
  id,
  ...versioned,
  source,
  fileName: z.string(),
  status: oneOf(RUN_STATUSES),
  /** Why it could not be read, or stopped. */
  problem: maybeText,
  authorName: z.string(),
  createdAt: instant,
  /** Of the dry run, the import or the undoing, whichever came last. */
  progress: z.object({ done: z.number(), total: z.number() }),
  counts: z.partialRecord(oneOf(OUTCOMES), z.number()),
});

export type RunSummary = z.output<typeof runSummary>;

const run = z.extend(runSummary, {
  reading: z.nullable(reading),
  answers,
  /** How many rows are added with a remark. */
  remarked: z.number(),
});

export type Run = z.output<typeof run>;

const candidate = z.object({
  patientId: id,
  firstName: z.string(),
  middleName: z.optional(maybeText),
  lastName: z.string(),
  birthDate: day,
  oldIds: z.array(z.string()),
});

export type Candidate = z.output<typeof candidate>;

const runRow = z.object({
  id,
  /** Its place among the run's rows, from 0. */
  position: z.number(),
  /** Such as `Row 7`, or a path in the archive. */
  where: z.string(),
  summary: z.string(),
  outcome: oneOf(OUTCOMES),
  remarks: z.array(z.string()),
  /** Whose a waiting file may be. */
  candidates: z.array(candidate),
});

export type RunRow = z.output<typeof runRow>;

const rowQuery = z.object({
  outcome: z.optional(oneOf({ ...OUTCOMES, remarked: 'Added with a remark' })),
  page: pageNumber,
  pageSize,
});

export type RowQuery = z.output<typeof rowQuery>;

const topic: Topic = {
  chapter: 'Moving in',
  introduction: 'Imports from another system, each with a dry run, a report and undo.',
  subject: 'imports from another system',
  toldToPatient: 'record, with an import from another system',
};

const ALL = '/move-ins';
const ONE = `${ALL}/{moveInId}` as const;
const ROW = `${ONE}/rows/{moveInRowId}` as const;
const access = staffWith('edit-patients');
const SIZE = `Give a size from 1 byte to ${gigabytes(LIMITS.importBytes)}`;
const PLACE = 'Enter a whole number from 0';

export const moveIn = endpoints(topic, {
  listMoveIns: {
    method: 'GET',
    path: ALL,
    summary: 'The imports that the caller may see, the latest first',
    access,
    query: z.object({ page: pageNumber, pageSize }),
    response: pageOf(runSummary),
  },
  createMoveIn: {
    method: 'POST',
    path: ALL,
    summary: 'Announce a file. Each source takes the rights to enter the same by hand.',
    access,
    body: z.object({
      source,
      fileName: requiredLine('Enter the file’s name'),
      size: z.int(SIZE).check(z.gte(1, SIZE), z.lte(LIMITS.importBytes, SIZE)),
    }),
    response: run,
  },
  uploadMoveInPart: {
    method: 'PUT',
    path: `${ONE}/parts`,
    summary: `Send the file in parts of ${megabytes(LIMITS.importPartBytes)}, numbered from 0. Only the last is shorter.`,
    access,
    query: z.object({
      position: z._default(
        z.coerce
          .number<number | string>(PLACE)
          .check(z.refine(Number.isInteger, PLACE), z.gte(0, PLACE)),
        0,
      ),
    }),
    upload: { maxBytes: LIMITS.importPartBytes },
    response: done,
  },
  checkMoveIn: {
    method: 'POST',
    path: `${ONE}/dry-run`,
    summary: 'Begin a dry run, with any corrections of how the file was read. No chart changes.',
    access,
    body: answers,
    response: run,
  },
  getMoveIn: {
    method: 'GET',
    path: ONE,
    summary: 'An import’s progress, and how its file was read',
    access,
    response: run,
  },
  listMoveInRows: {
    method: 'GET',
    path: `${ONE}/rows`,
    summary: 'What became of each row or file, or after a dry run what would',
    access,
    query: rowQuery,
    response: pageOf(runRow),
  },
  getMoveInReport: {
    method: 'GET',
    path: `${ONE}/report`,
    summary: 'The same, as CSV',
    access,
    response: 'file',
  },
  startMoveIn: {
    method: 'POST',
    path: `${ONE}/start`,
    summary:
      'Import as the dry run showed, less the rows at the positions in `skip`, or go on after a stop',
    access,
    body: z.object({
      ...againstVersion,
      skip: z._default(z.array(z.int(PLACE).check(z.gte(0, PLACE)), 'Enter a list'), []),
    }),
    response: run,
  },
  stopMoveIn: {
    method: 'POST',
    path: `${ONE}/stop`,
    summary: 'Stop an import. What it has added stays.',
    access,
    response: run,
  },
  undoMoveIn: {
    method: 'POST',
    path: `${ONE}/undo`,
    summary: 'Remove what an import added, apart from what has been worked on since',
    access,
    response: run,
  },
  discardMoveIn: {
    method: 'DELETE',
    path: ONE,
    summary: 'Forget an import that was never started',
    access,
    response: done,
  },
  getMoveInFile: {
    method: 'GET',
    path: `${ROW}/file`,
    summary: 'A file that waits for a person',
    access: staffWith('edit-charts'),
    response: 'file',
  },
  settleMoveInRow: {
    method: 'POST',
    path: `${ROW}/settlement`,
    summary: 'Put a waiting file in a chart, or with a null `chartId` set it aside',
    access: staffWith('edit-charts'),
    body: z.object({ chartId: z.nullable(id) }),
    response: done,
  },
});
