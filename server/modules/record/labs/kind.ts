import { criticalAlerts, labReviews, unreviewedResults } from '@server/db/schema/lab-reviews';
import { labImports, labResults, latestResults } from '@server/db/schema/labs';
import type { Kind } from '@server/modules/record/kind/kind';
import { hasRows } from '@server/modules/record/kind/patient-rows';
import { describeWithheld, everyPage } from '@server/modules/record/kind/viewing';
import { calculatedRoutes } from './calculated-routes';
import { exportLabs, type Labs } from './export';
import { toObservation } from './fhir';
import { copyLabs, detachLabs, joinLabs } from './hand-over';
import { importRoutes } from './import-routes';
import { labRoutes } from './lab-routes';
import { optimalRangeRoutes } from './optimal-range-routes';
import { readResultIds, readResultsInTurns } from './read-all-results';
import { readImports } from './read-imports';
import { readResultChanges, readSeries } from './read-progress';
import { returnReviews } from './reviews/return-reviews';
import { labReviewRoutes } from './reviews/review-routes';
import { listLabEntries, unjoinLabs } from './unjoin-labs';
import { versionRoutes } from './version-routes';

export const labsKind = {
  owner: 'patient',
  parts: ['labs'],
  tables: [labImports, labResults, latestResults, labReviews, unreviewedResults, criticalAlerts],
  routes: [
    ...labRoutes,
    ...calculatedRoutes,
    ...importRoutes,
    ...versionRoutes,
    ...labReviewRoutes,
    ...optimalRangeRoutes,
  ],
  rowIds: { biomarkerId: labResults, importId: labImports },
  isHeldBy: (patientId) => hasRows(patientId, [labResults, labImports]),
  copy: copyLabs,
  resume: returnReviews,
  detach: detachLabs,
  join: joinLabs,
  entries: listLabEntries,
  unjoin: unjoinLabs,
  close: null,
  read: async ({ db, scope }) => ({
    resultIds: await readResultIds(db, scope),
    imports: await everyPage((request) => readImports(db, scope, request)),
  }),
  omissions: (_, { scope }) => describeWithheld(scope, 'labs'),
  toExport: exportLabs,
  toFhir: ({ resultIds }, { db, scope }) => ({
    resourceType: 'Observation',
    length: resultIds.length,
    async *read(start, end) {
      for await (const batch of readResultsInTurns(db, scope, resultIds.slice(start, end)))
        yield batch.map(toObservation);
    },
  }),
  changes: async ({ db, scope, since, sinceInstant }) => ({
    results: await readResultChanges(db, scope, {
      date: since,
      instant: sinceInstant.toISOString(),
    }),
  }),
  timeline: ({ db, scope, wantsRecent }) => readSeries(db, scope, wantsRecent),
} satisfies Kind<Labs>;
