import { eq } from 'drizzle-orm';
import { calculateMarkers } from '@core/record/labs/calculated/calculate';
import { calculatedMarkers, type CalculatedMarker } from '@core/record/labs/calculated/contract';
import { markerOf } from '@core/record/labs/catalogue/markers';
import { rangesIn } from '@core/record/labs/optimal-range';
import { only, type Database } from '@server/db/database';
import { patients } from '@server/db/schema/patients';
import { implement } from '@server/http/route';
import type { RecordScope } from '@server/http/scope';
import { isWithheld } from '@server/http/visible-to';
import { readOptimalRanges } from './read-optimal-ranges';
import { readTrends } from './read-trends';

async function readCalculatedMarkers(
  db: Database,
  scope: RecordScope,
): Promise<CalculatedMarker[]> {
  const { birthDate, sex } = only(
    await db
      .select({ birthDate: patients.birthDate, sex: patients.sex })
      .from(patients)
      .where(eq(patients.id, scope.patientId)),
  );
  const patient = {
    birthDate,
    sex: isWithheld(scope, 'general-information') ? 'withheld' : sex,
  } as const;
  const optimalRangesOf = await readOptimalRanges(db, scope);
  return calculateMarkers(await readTrends(db, scope), patient).map((calculated) => {
    const [marker, { unit }] = [markerOf(calculated.marker), calculated];
    const optimalRanges = rangesIn(optimalRangesOf(marker), marker, unit);
    return { ...calculated, optimalRanges };
  });
}

export const calculatedRoutes = implement(calculatedMarkers, {
  getCalculatedMarkers: async ({ db, scope }) => ({
    withheld: isWithheld(scope, 'labs'),
    markers: await readCalculatedMarkers(db, scope),
  }),
});
