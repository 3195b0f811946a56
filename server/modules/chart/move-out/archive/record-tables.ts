import { and, eq, inArray, isNull, or, sql, type SQL } from 'drizzle-orm';
import * as z from 'zod/mini';
import { SECTION_KEYS, type Part } from '@core/contract/parts';
import { instant, maybeText } from '@core/contract/shapes';
import { allergyFacts } from '@core/record/allergies/allergy';
import { CATEGORIES } from '@core/record/documents/document';
import { DOSE_STATUSES } from '@core/record/doses/contract';
import { GENETICS_FILE_TYPES } from '@core/record/genetics/file-types';
import { medicationFacts } from '@core/record/intake/medications/medication';
import { RATINGS } from '@core/record/intake/ratings';
import { shownResult } from '@core/record/labs/contract';
import { FLAGS, LAB_FLAGS } from '@core/record/labs/flag';
import { RESULT_STATUSES } from '@core/record/labs/result-status';
import { COMPARATORS } from '@core/record/labs/value';
import { problemFacts } from '@core/record/problems/problem';
import { METRIC_CODES, OFF_SCALE, SOURCE_CODES } from '@core/record/wearables/catalogue';
import { oneOf } from '@core/rules/choice';
import { allergies } from '@server/db/schema/allergies';
import { checkIns } from '@server/db/schema/check-ins';
import { documents } from '@server/db/schema/documents';
import { doseLogs } from '@server/db/schema/doses';
import { geneticsEarlierFiles, geneticsFiles, geneticsReports } from '@server/db/schema/genetics';
import { medications, sectionRevisions, sections } from '@server/db/schema/intake';
import { labReviews } from '@server/db/schema/lab-reviews';
import { labImports, labResults } from '@server/db/schema/labs';
import { problems } from '@server/db/schema/problems';
import { metricImports, metricValues } from '@server/db/schema/wearables';
import { isWithheld, visibleTo } from '@server/http/visible-to';
import { shownTo } from '@server/modules/record/documents/read-documents';
import { opensOthersFiles } from '@server/modules/record/labs/read-imports';
import { readingsShownTo } from '@server/modules/record/wearables/visible';
import { under } from './conditions';
import { ofChart, type ChartSight } from './table';

export const answers = z.record(z.string(), z.unknown());

type Deletable = typeof allergies | typeof problems | typeof geneticsReports;

function standing(scope: ChartSight, part: Part, table: Deletable): SQL | undefined {
  return and(visibleTo(scope, part, table), isNull(table.enteredInErrorAt));
}

/** For a part that is withheld whole, with what the practice entered in it. */
function whileShared(scope: ChartSight, part: Part, ...where: SQL[]): SQL | undefined {
  return isWithheld(scope, part) ? sql`false` : and(...where);
}

function sharedSections(scope: ChartSight): SQL | undefined {
  const keys = SECTION_KEYS.filter((key) => !isWithheld(scope, key));
  return and(eq(sections.patientId, scope.patientId), inArray(sections.key, keys));
}

function results(scope: ChartSight): SQL | undefined {
  const isStanding = sql`${labResults.retiredAs} is distinct from 'entered-in-error'`;
  return and(visibleTo(scope, 'labs', labResults), isStanding);
}

function reports(scope: ChartSight): SQL | undefined {
  return standing(scope, 'genetics', geneticsReports);
}

function earlierFiles(scope: ChartSight): SQL {
  return under(geneticsEarlierFiles.reportId, geneticsReports, reports(scope));
}

/** What the patient owns, as far as the practice sees it. A table stands after those that it refers to. */
export const RECORD_TABLES = [
  ofChart(sections, { where: sharedSections, rules: { key: z.enum(SECTION_KEYS) } }),
  ofChart(sectionRevisions, {
    where: (scope) => under(sectionRevisions.sectionId, sections, sharedSections(scope)),
    rules: { answers },
  }),
  ofChart(allergies, {
    where: (scope) => standing(scope, 'medical-history', allergies),
    redact: (_, scope) => (isWithheld(scope, 'medical-history') ? { fromIntake: null } : {}),
    rules: {
      severity: allergyFacts.shape.severity.def.innerType,
      reportedBy: allergyFacts.shape.reportedBy,
      status: allergyFacts.shape.status,
      earlier: z.array(z.extend(allergyFacts, { savedAt: instant, savedBy: z.string() })),
    },
  }),
  ofChart(problems, {
    where: (scope) => standing(scope, 'medical-history', problems),
    rules: {
      status: problemFacts.shape.status,
      onset: problemFacts.shape.onset,
      earlier: z.array(
        z.extend(problemFacts, {
          code: maybeText,
          authorId: z.string(),
          authorName: z.string(),
          updatedAt: instant,
        }),
      ),
    },
  }),
  ofChart(medications, {
    where: (scope) =>
      whileShared(
        scope,
        'medication-statements',
        eq(medications.patientId, scope.patientId),
        isNull(medications.enteredInErrorAt),
      ),
    rules: { kind: medicationFacts.shape.kind, doses: medicationFacts.shape.doses },
  }),
  ofChart(doseLogs, {
    where: (scope) =>
      whileShared(
        scope,
        'medication-statements',
        eq(doseLogs.patientId, scope.patientId),
        isNull(doseLogs.enteredInErrorAt),
      ),
    rules: { status: oneOf(DOSE_STATUSES) },
  }),
  ofChart(checkIns, {
    where: (scope) =>
      whileShared(scope, 'functional-lifestyle', eq(checkIns.patientId, scope.patientId)),
    rules: { scores: z.partialRecord(z.enum(Object.keys(RATINGS)), z.int()) },
  }),
  ofChart(labImports, {
    where: (scope) => and(visibleTo(scope, 'labs', labImports), isNull(labImports.undoneAt)),
    // A lab's file may hold more than results, and so needs a record of which nothing is withheld.
    redact: ({ sourcePracticeId }, scope) =>
      sourcePracticeId === scope.practiceId || opensOthersFiles(scope)
        ? {}
        : { fileName: '', originalId: null },
    rules: {},
  }),
  ofChart(labResults, {
    where: results,
    // The copy that another source's was shown in place of is the only one here.
    redact: ({ retiredAs }, scope) =>
      retiredAs === 'stand-in' && isWithheld(scope, 'labs')
        ? { retiredAt: null, retiredAs: null }
        : {},
    rules: {
      labFlag: z.enum(LAB_FLAGS),
      status: z.enum(RESULT_STATUSES),
      comparator: z.enum(COMPARATORS),
      flag: z.enum(FLAGS),
      retiredAs: z.enum(['stand-in', 'repeat', 'superseded', 'withdrawn', 'amended']),
    },
  }),
  ofChart(labReviews, {
    where: (scope) =>
      and(
        eq(labReviews.practiceId, scope.practiceId),
        under(labReviews.resultId, labResults, results(scope)),
      ),
    rules: { result: shownResult },
  }),
  ofChart(metricImports, {
    where: (scope) =>
      and(visibleTo(scope, 'wearables', metricImports), isNull(metricImports.undoneAt)),
    rules: { source: z.enum(SOURCE_CODES) },
  }),
  ofChart(geneticsFiles, {
    where: (scope) =>
      or(
        sql`${geneticsFiles.id} in (select file_id from ${geneticsReports} where ${reports(scope)})`,
        sql`${geneticsFiles.id} in (select file_id from ${geneticsEarlierFiles} where ${earlierFiles(scope)})`,
      ),
    rules: {
      fileType: oneOf(GENETICS_FILE_TYPES),
      extension: z.string().check(z.regex(/^[a-z\d]{1,5}(?:\.gz)?$/)),
    },
  }),
  ofChart(geneticsReports, { where: reports, rules: {} }),
  ofChart(geneticsEarlierFiles, { where: earlierFiles, rules: {} }),
  ofChart(documents, { where: shownTo, rules: { category: oneOf(CATEGORIES) } }),
];

/** Too many to hold, so they are read and written apart from the rest of a chart. Each is there once. */
export const READINGS = ofChart(metricValues, {
  where: readingsShownTo,
  without: ['repeatNumber', 'enteredInErrorAt'],
  // It would tell what the withheld values cover.
  redact: (_, scope) => (isWithheld(scope, 'wearables') ? { counted: null } : {}),
  rules: {
    metric: z.enum(METRIC_CODES),
    source: z.enum(SOURCE_CODES),
    offScale: z.enum(OFF_SCALE),
  },
});
