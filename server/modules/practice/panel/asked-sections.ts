import { and, eq, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { SECTION_KEYS, type SectionKey } from '@core/contract/parts';
import type { Database } from '@server/db/database';
import { formSettings } from '@server/db/schema/forms';
import { careLinks } from '@server/db/schema/patients';
import { onlyPracticeOf, type Pair } from '@server/http/scope';

const ALL = sql.raw(`'{${SECTION_KEYS.join()}}'::text[]`);

/** The intake sections that a practice asks for, which are all of them until it chooses. */
export function sectionsAskedBy(practiceId: SQLWrapper): SQL<SectionKey[]> {
  return sql`coalesce((select ${formSettings.intakeSections} from ${formSettings} where ${formSettings.practiceId} = ${practiceId}), ${ALL})`;
}

/** By practice, for those that share this record and that the caller may know of. */
export function readAskedSections(
  db: Database,
  pair: Pair,
): Promise<{ practiceId: string; asked: SectionKey[] }[]> {
  const practiceId = onlyPracticeOf(pair);
  return db
    .select({
      practiceId: careLinks.practiceId,
      asked: sql<SectionKey[]>`coalesce(${formSettings.intakeSections}, ${ALL})`,
    })
    .from(careLinks)
    .leftJoin(formSettings, eq(formSettings.practiceId, careLinks.practiceId))
    .where(
      and(
        eq(careLinks.patientId, pair.patientId),
        eq(careLinks.status, 'active'),
        practiceId ? eq(careLinks.practiceId, practiceId) : undefined,
      ),
    );
}
