import { and, eq, not, sql } from 'drizzle-orm';
import * as z from 'zod/mini';
import type { CriterionOf } from '@core/chart/cohorts/criteria';
import { SECTIONS } from '@core/record/intake/all-sections';
import { entriesOf } from '@core/record/intake/entries';
import { isCurrent, readDescription } from '@core/record/intake/medications/medication';
import type { Answers } from '@core/record/intake/section';
import { ownSide } from '@core/record/regimen/rules';
import { medications, sectionRevisions, sections } from '@server/db/schema/intake';
import { careLinks, patients } from '@server/db/schema/patients';
import { isShared, withholdsAny } from '@server/http/visible-to';
import { linkedTo } from '@server/modules/practice/panel/panel';
import { savesBy } from '@server/modules/record/intake/own-entries';
import { isOnRecord, orOpposite, type Asking, type Condition } from './condition';
import { productNamed, readMedicationNames } from './in-use';

const PART = 'medication-statements';

const named = z.object({ name: z.string() });

function namesIn({ medications: list }: Answers): string[] {
  return Array.isArray(list) ? list.map((item) => named.parse(item).name) : [];
}

/** The patients who withhold their list, and for whom the practice itself entered such a medication. */
async function findOwnEntries(
  { db, scope, today }: Asking,
  isMeant: (name: string) => boolean,
): Promise<string[]> {
  const { answers, savedAt, sourcePracticeId, sectionId, version } = sectionRevisions;
  // The record itself, and the charts that were joined to it.
  const holders = sql`array(select ${patients.id} from ${patients}
    where ${patients.joinedTo} = ${careLinks.patientId} and ${patients.copyOf} is null) || ${careLinks.patientId}`;
  const rows = await db
    .select({ patientId: careLinks.patientId, answers, savedAt, sourcePracticeId, sectionId })
    .from(careLinks)
    .innerJoin(sections, and(sql`${sections.patientId} = any(${holders})`, eq(sections.key, PART)))
    .innerJoin(sectionRevisions, eq(sectionId, sections.id))
    .where(and(linkedTo(scope), withholdsAny, not(isShared(PART))))
    .orderBy(sectionId, version);
  const byPatient = new Map<string, typeof rows>();
  for (const row of rows)
    byPatient.set(row.patientId, [...(byPatient.get(row.patientId) ?? []), row]);

  return [...byPatient].flatMap(([patientId, revisions]) => {
    const saves = savesBy(scope.practiceId, PART, revisions);
    if (!saves.some(({ after }) => namesIn(after).some(isMeant))) return [];
    const courses = entriesOf(
      SECTIONS[PART],
      saves.toSorted((a, b) => a.at.getTime() - b.at.getTime()),
    )
      .filter(({ field }) => field === 'medications')
      .map(({ text }) => readDescription(text));
    return courses.some((each) => isCurrent(each, today) && isMeant(each.name)) ? patientId : [];
  });
}

/** An ingredient finds its brands and the combinations that hold it, and a class finds its members. */
export async function medicationCondition(
  asking: Asking,
  { name, has }: CriterionOf<'medication'>,
): Promise<Condition> {
  const { db, today } = asking;
  const fits = ownSide(name);
  const isMeant = (written: string): boolean => fits(productNamed(written));
  const [inUse, entered] = await Promise.all([
    readMedicationNames(db),
    findOwnEntries(asking, isMeant),
  ]);
  const names = inUse.filter(isMeant);
  const { startedOn, stoppedOn } = medications;
  const taken = sql`from ${medications} where ${medications.patientId} = ${careLinks.patientId}
    and ${medications.name} = any(${sql.param(names)}::text[]) and ${medications.enteredInErrorAt} is null
    and (${startedOn} is null or ${startedOn} <= ${today}) and (${stoppedOn} is null or ${stoppedOn} > ${today})`;
  const own = sql`${careLinks.patientId} = any(${sql.param(entered)}::uuid[])`;
  const fact = sql`case when ${isShared(PART)}
    then coalesce((select string_agg(distinct ${medications.name}, ', ') ${taken}), 'None')
    when ${own} then 'Entered by your practice; the list is withheld' else 'Withheld' end`;
  return {
    holds: orOpposite(has, isOnRecord(PART, sql`exists (select ${taken})`, own)),
    parts: [PART],
    fact: { heading: `Medication: ${name}`, sql: fact },
  };
}
