import { allergyStatusOf, type AllergyStatus } from '@core/record/intake/medical-history';
import type { Database } from '@server/db/database';
import type { RecordScope } from '@server/http/scope';
import { readOwnEntries } from '@server/modules/record/intake/own-entries';
import { readChartedAnswers, readSection } from '@server/modules/record/intake/read-sections';

/** What the intake's medical history says, as free text. */
export async function readIntakeAllergies(
  db: Database,
  scope: RecordScope,
): Promise<AllergyStatus> {
  const history = await readSection(db, scope, 'medical-history');
  if (history.withheld) {
    const own = (await readOwnEntries(db, scope, 'medical-history'))
      .filter(({ field }) => field === 'allergies')
      .map(({ text }) => text);
    return { status: 'withheld', ...(own.length > 0 && { ownEntries: own.join('\n') }) };
  }

  // An allergy that the practice charted must not leave the banner because a joined record lacks it.
  const charted = (await readChartedAnswers(db, scope))
    .filter(({ key }) => key === 'medical-history')
    .map(({ answer }) => answer);
  const listed = [history.answers, ...charted]
    .map(({ allergies }) => allergies)
    .filter((text) => typeof text === 'string');
  return allergyStatusOf({
    ...history.answers,
    allergies: [...new Set(listed)].join('\n') || null,
  });
}
