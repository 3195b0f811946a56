import { sql } from 'drizzle-orm';
import type { CriterionOf } from '@core/chart/cohorts/criteria';
import { ownSide } from '@core/record/regimen/rules';
import { medications } from '@server/db/schema/intake';
import { careLinks } from '@server/db/schema/patients';
import { isShared } from '@server/http/visible-to';
import type { Asking, Condition } from './condition';
import { productNamed, readMedicationNames } from './in-use';
import { onRecord } from './on-record';
import { findOwnEntries, PART } from './own-medications';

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
  const taken = sql`from ${medications} where ${medications.name} = any(${sql.param(names)}::text[]) and ${medications.enteredInErrorAt} is null
    and (${startedOn} is null or ${startedOn} <= ${today}) and (${stoppedOn} is null or ${stoppedOn} > ${today})`;
  const own = sql`${careLinks.patientId} = any(${sql.param(entered)}::uuid[])`;
  const fact = sql`case when ${isShared(PART)}
    then coalesce((select string_agg(distinct ${medications.name}, ', ') ${taken} and ${medications.patientId} = ${careLinks.patientId}), 'None')
    when ${own} then 'Entered by your practice; the list is withheld' else 'Withheld' end`;
  return {
    ...onRecord(asking, PART, has, { holders: sql`select patient_id ${taken}`, inOwn: own }),
    fact: { heading: `Medication: ${name}`, sql: fact },
  };
}
