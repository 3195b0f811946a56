import { and, eq, isNull } from 'drizzle-orm';
import * as z from 'zod/mini';
import { saysNoMore } from '@core/record/allergies/together';
import { isCurrent } from '@core/record/intake/medications/medication';
import { quotedIn } from '@core/record/regimen/allergy-findings';
import type { Finding } from '@core/record/regimen/finding';
import { wallClockAt } from '@core/time/wall-clock';
import type { Database } from '@server/db/database';
import { medications } from '@server/db/schema/intake';
import { patients } from '@server/db/schema/patients';
import { allergyOverrides } from '@server/db/schema/regimen';
import { onlyPracticeOf, type RecordScope } from '@server/http/scope';
import { isWithheld } from '@server/http/visible-to';
import { patientTimeZone } from '@server/modules/account/preferences/patient-time-zone';
import { loadHistory } from '@server/modules/record/intake/history';

const PART = 'medication-statements';

export interface PlannedTreatment {
  name: string;
  publishedAt: Date;
}

const pictured = z.array(
  z.object({ id: z.optional(z.string()), name: z.string(), stoppedOn: z.nullish(z.string()) }),
);

/** The list as one save left it. */
interface Picture {
  savedAt: Date;
  items: { id: string; name: string; stoppedOn?: string | null }[];
}

export function isSameName(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase();
}

/** Of a withheld list, only the practice's own saves: what others did to it must not show through. */
async function readListHistory(
  db: Database,
  scope: RecordScope,
  patientId: string,
): Promise<Picture[]> {
  return (await loadHistory(db, patientId, PART))
    .filter(
      ({ sourcePracticeId }) => !isWithheld(scope, PART) || sourcePracticeId === scope.practiceId,
    )
    .map(({ savedAt, answers }) => ({
      savedAt,
      // The oldest saves have no ids.
      items: pictured
        .parse(answers.medications ?? [])
        .map((item) => ({ ...item, id: item.id ?? item.name })),
    }));
}

/**
 * For a name, since when it has been on the list without a break. A change of dose is no new course,
 * and nor is a move between charts, so a medication is followed by its id.
 */
async function readStarts(db: Database, scope: RecordScope): Promise<(name: string) => Date> {
  const { patientId } = scope;
  const own = await readListHistory(db, scope, patientId);
  const history = [...own];
  const joined = await db
    .select({ id: patients.id })
    .from(patients)
    .where(and(eq(patients.joinedTo, patientId), isNull(patients.copyOf)));
  for (const { id } of joined) history.push(...(await readListHistory(db, scope, id)));
  history.sort((a, b) => a.savedAt.getTime() - b.savedAt.getTime());
  const rows = await db
    .select({ id: medications.id, createdAt: medications.createdAt })
    .from(medications)
    .where(eq(medications.patientId, patientId));
  const timeZone = await patientTimeZone(db, patientId);

  function takenIn({ savedAt, items }: Picture, name: string): string[] {
    const day = wallClockAt(savedAt, timeZone).date;
    return items
      .filter(
        ({ name: listed, stoppedOn = null }) =>
          isSameName(listed, name) && isCurrent({ stoppedOn }, day),
      )
      .map(({ id }) => id);
  }
  function startOf(id: string, name: string): number {
    const saves = history.filter(({ items }) => items.some((item) => item.id === id));
    const lastBreak = saves.findLastIndex((each) => !takenIn(each, name).includes(id));
    const added = lastBreak < 0 ? rows.find((row) => row.id === id)?.createdAt : undefined;
    return (added ?? saves[lastBreak + 1]?.savedAt)?.getTime() ?? Infinity;
  }
  return (name) => {
    const taken = own.map((each) => takenIn(each, name)).findLast((ids) => ids.length > 0);
    // A copy that was kept of a withheld list has no history, and nothing starts in it any more.
    return new Date(taken ? Math.min(...taken.map((id) => startOf(id, name))) : 0);
  };
}

/** After a merge, the finding may quote the other chart's words for the same allergy. */
function isWarnedOf(text: string, warning: string): boolean {
  return quotedIn(text).some((allergy) =>
    quotedIn(warning).some((earlier) => saysNoMore(allergy, earlier)),
  );
}

/** The allergy findings for which a reason was given during the present course, or with the current plan. */
export async function findReasoned(
  db: Database,
  scope: RecordScope,
  findings: Finding[],
  { listed, planned }: { listed: string[]; planned: PlannedTreatment[] },
): Promise<Finding[]> {
  const conflicts = findings.filter(({ kind }) => kind === 'allergy');
  if (conflicts.length === 0) return [];
  const practiceId = onlyPracticeOf(scope);
  const overrides = await db
    .select()
    .from(allergyOverrides)
    .where(
      and(
        eq(allergyOverrides.patientId, scope.patientId),
        practiceId ? eq(allergyOverrides.practiceId, practiceId) : undefined,
      ),
    );
  if (overrides.length === 0) return [];
  const startOf = await readStarts(db, scope);

  return conflicts.filter(({ name, text }) => {
    const start = listed.includes(name) && startOf(name);
    const plans = planned.filter((each) => isSameName(each.name, name));
    return overrides.some(
      ({ name: overridden, warning, occasion, createdAt }) =>
        isSameName(overridden, name) &&
        isWarnedOf(text, warning) &&
        ((start && createdAt >= start) ||
          (occasion === 'plan' && plans.some(({ publishedAt }) => createdAt >= publishedAt))),
    );
  });
}
