import * as z from 'zod/mini';
import { LAB_FORMATS } from '../imports/preview';
import { FLAGS } from '../labs/flag';
import { writtenResult } from '../labs/result';
import { COMPARATORS } from '../labs/value';
import { LIMITS } from '../limits';
import { optionalDate } from '../rules/date';
import { line, requiredLine } from '../rules/text';
import { reads, writes } from './access';
import { endpoints } from './endpoint';
import { pageNumber, pageOf, pageSize, sortOrder } from './paging';
import { baseVersion, readOnly } from './record-shapes';
import { author, day, done, id, instant } from './shapes';

const derived = {
  id,
  patientId: id,
  number: z.nullable(z.number()),
  comparator: z.nullable(z.enum(COMPARATORS)),
  low: z.nullable(z.number()),
  high: z.nullable(z.number()),
  flag: z.enum(FLAGS),
  /** Only ever the lab's own word. */
  critical: z.boolean(),
  /** Null when there is neither a range nor a flag to go by. */
  outOfRange: z.nullable(z.boolean()),
  version: z.number(),
  supersedesId: z.nullable(id),
  importId: z.nullable(id),
  author,
  /** Whether the caller is the result's source, who alone may amend or delete it. */
  isOwn: z.boolean(),
  createdAt: instant,
  updatedAt: instant,
};

const labResult = z.extend(writtenResult, derived);

export type LabResult = z.output<typeof labResult>;

const asText = z.pipe(z.union([z.string(), z.number()], 'Enter the result'), z.transform(String));

const resultBody = z.strictObject({
  ...readOnly(...Object.keys(derived)),
  ...z.partial(writtenResult).shape,
  value: z.optional(z.pipe(asText, writtenResult.shape.value)),
  /** True stands for the lab flag `abnormal` when no other is given. */
  outOfRange: z.nullish(z.boolean('Enter true or false')),
  version: z.optional(baseVersion),
});

const RESULT_FILTERS = [...FLAGS, 'out-of-range', 'in-range'] as const;
const RESULT_SORTS = ['date', 'name', 'value', 'createdAt'] as const;

const resultQuery = z.object({
  page: pageNumber,
  limit: pageSize,
  search: z.optional(line()),
  dateFrom: z.optional(optionalDate()),
  dateTo: z.optional(optionalDate()),
  status: z.optional(z.enum(RESULT_FILTERS, `Choose one of: ${RESULT_FILTERS.join(', ')}`)),
  sortBy: z._default(z.enum(RESULT_SORTS, `Choose one of: ${RESULT_SORTS.join(', ')}`), 'date'),
  sortOrder: z._default(sortOrder, 'desc'),
});

export type ResultQuery = z.output<typeof resultQuery>;

/** When true, only what the caller's own practice entered is included. */
const withheld = z.boolean();

const latestResult = z.object({
  latest: labResult,
  previous: z.nullable(labResult),
  count: z.number(),
  /** The last twelve exact numbers, oldest first. */
  recent: z.array(z.object({ date: day, number: z.number() })),
});

export type LatestResult = z.output<typeof latestResult>;

export const importedResult = z.extend(
  z.partial(writtenResult),
  z.pick(writtenResult, { date: true, name: true, value: true }).shape,
);

const list = {
  method: 'GET',
  access: reads('labs'),
  query: resultQuery,
  response: z.extend(pageOf(labResult), { withheld }),
} as const;

export const labs = endpoints({
  getBiomarkers: { ...list, path: '/patient/biomarkers', summary: "Lab results: one's own" },
  getPatientBiomarkers: {
    ...list,
    path: '/patient/biomarkers/{patientId}',
    summary: "Lab results: a patient's",
  },
  createBiomarker: {
    method: 'POST',
    path: '/patient/biomarkers',
    summary: 'Add a result. It needs `date`, `name` and `value`; the server derives its flag.',
    access: writes('labs'),
    body: resultBody,
    response: labResult,
  },
  updateBiomarker: {
    method: 'PUT',
    path: '/patient/biomarkers/{biomarkerId}',
    summary: 'Correct a result. It keeps its id, and what it said before is kept as superseded.',
    access: writes('labs'),
    body: resultBody,
    response: labResult,
  },
  deleteBiomarker: {
    method: 'DELETE',
    path: '/patient/biomarkers/{biomarkerId}',
    summary: 'Mark a result as entered in error',
    access: writes('labs'),
    response: done,
  },
  getLatestResults: {
    method: 'GET',
    path: '/patient/latest-results',
    summary: 'The latest result of each marker, newest first',
    access: reads('labs'),
    response: z.object({ withheld, markers: z.array(latestResult) }),
  },
  getTrend: {
    method: 'GET',
    path: '/patient/trends/{biomarkerId}',
    summary: 'Every result of the same marker and unit as this one, oldest first',
    access: reads('labs'),
    response: z.object({ withheld, results: z.array(labResult) }),
  },
  importResults: {
    method: 'POST',
    path: '/patient/lab-imports',
    summary:
      "Save a file's results, all or none. Repeats are left out, and a final result replaces its preliminary one.",
    access: writes('labs'),
    bulk: true,
    body: z.object({
      fileName: requiredLine('Enter the name of the file'),
      format: z.enum(LAB_FORMATS, `Choose one of: ${LAB_FORMATS.join(', ')}`),
      results: z
        .array(importedResult, 'Enter a list of results')
        .check(
          z.minLength(1, 'There is no result to save'),
          z.maxLength(
            LIMITS.bulkRows,
            `Import at most ${LIMITS.bulkRows.toLocaleString('en-US')} results at a time`,
          ),
        ),
    }),
    response: z.object({
      importId: z.nullable(id),
      added: z.number(),
      repeated: z.number(),
      /** How many of those added took the place of an earlier version. */
      replaced: z.number(),
    }),
  },
});
