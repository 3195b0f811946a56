import { and, eq } from 'drizzle-orm';
import type { Marker } from '@core/record/labs/catalogue/markers';
import type { ShownOptimalRange } from '@core/record/labs/contract';
import { rangesFor } from '@core/record/labs/optimal-range';
import type { Database } from '@server/db/database';
import { optimalRanges } from '@server/db/schema/lab-reviews';
import { careLinks, patients } from '@server/db/schema/patients';
import { practices } from '@server/db/schema/practices';
import { onlyPracticeOf, type RecordScope } from '@server/http/scope';
import { isWithheld } from '@server/http/visible-to';

/** Staff get their own practice's ranges alone. A patient gets those of each of their practices. */
export async function readOptimalRanges(
  db: Database,
  scope: RecordScope,
): Promise<(marker: Marker | null) => ShownOptimalRange[]> {
  const [{ patientId }, practiceId] = [scope, onlyPracticeOf(scope)];
  const rows = await db
    .select({
      range: optimalRanges,
      practiceName: practices.name,
      sex: patients.sex,
      gender: patients.gender,
    })
    .from(careLinks)
    .innerJoin(patients, eq(patients.id, careLinks.patientId))
    .innerJoin(practices, eq(practices.id, careLinks.practiceId))
    .innerJoin(optimalRanges, eq(optimalRanges.practiceId, careLinks.practiceId))
    .where(
      and(
        eq(careLinks.patientId, patientId),
        eq(careLinks.status, 'active'),
        practiceId ? eq(careLinks.practiceId, practiceId) : undefined,
      ),
    )
    .orderBy(practices.name, practices.id);
  const { sex = null, gender = null } = rows[0] ?? {};
  const ranges = rangesFor(
    rows.map(({ range, practiceName }) => ({ ...range, practiceName })),
    // Which range applies would give a withheld sex away.
    { sex: isWithheld(scope, 'general-information') ? null : sex, gender },
  );
  return (marker) =>
    ranges
      .filter((range) => range.marker === marker?.key)
      .map(({ id, practiceName, unit, low, high, note }) => ({
        id,
        practiceName,
        unit,
        low,
        high,
        note,
      }));
}
