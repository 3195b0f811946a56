import { eq } from 'drizzle-orm';
import type { FormSettings } from '@core/care/forms/contract';
import { USUAL_URGENT_HELP } from '@core/care/forms/definition';
import { SECTION_KEYS } from '@core/contract/parts';
import type { Database } from '@server/db/database';
import { formSettings } from '@server/db/schema/forms';
import { assertCurrent } from '@server/http/refusal';

type Settings = FormSettings & { version: number };

export async function readFormSettings(db: Database, practiceId: string): Promise<Settings> {
  const { urgentHelp, intakeSections, version } = formSettings;
  const [own] = await db
    .select({ urgentHelp, intakeSections, version })
    .from(formSettings)
    .where(eq(formSettings.practiceId, practiceId));
  return own ?? { urgentHelp: USUAL_URGENT_HELP, intakeSections: [...SECTION_KEYS], version: 0 };
}

/** The practice must be locked. */
export async function writeFormSettings(
  db: Database,
  practiceId: string,
  change: Partial<Settings>,
): Promise<Settings> {
  const before = await readFormSettings(db, practiceId);
  assertCurrent(change.version, before.version);
  const { urgentHelp = before.urgentHelp, intakeSections = before.intakeSections } = change;
  const set = {
    urgentHelp,
    intakeSections: SECTION_KEYS.filter((key) => intakeSections.includes(key)),
    version: before.version + 1,
  };
  await db
    .insert(formSettings)
    .values({ practiceId, ...set })
    .onConflictDoUpdate({ target: formSettings.practiceId, set });
  return set;
}
