import { eq } from 'drizzle-orm';
import { metricImports as contract } from '@core/contract/metric-imports';
import { DONE } from '@core/contract/shapes';
import { only } from '../../db/database';
import { metricImports } from '../../db/schema/metrics';
import { implement } from '../../http/route';
import { authorshipOf } from '../record/authorship';
import { changeRecord } from '../record/change-record';
import { assertOwnImport, readImports } from './imports';
import { removeImport } from './remove-values';

export const metricImportRoutes = implement(contract, {
  listMetricImports: ({ db, scope, query }) => readImports(db, scope, query),

  startMetricImport: ({ db: outer, scope, body, now }) =>
    changeRecord(outer, scope, async (db) => {
      const row = {
        patientId: scope.patientId,
        fileName: body.fileName,
        source: body.healthProviderCode,
        ...authorshipOf(scope),
        createdAt: now,
      };
      return { metricImportId: only(await db.insert(metricImports).values(row).returning()).id };
    }),

  undoMetricImport: ({ db: outer, scope, params: { metricImportId: id }, now }) =>
    changeRecord(outer, scope, async (db) => {
      await assertOwnImport(db, scope, id);
      await removeImport(db, scope.patientId, id, now);
      await db.update(metricImports).set({ undoneAt: now }).where(eq(metricImports.id, id));
      return DONE;
    }),
});
