import { matchToList } from '@core/care/plans/on-the-list';
import type { PlannedDose } from '@core/care/today/contract';
import { regimenOn } from '@core/care/today/regimen';
import type { CalendarDate } from '@core/time/calendar-date';
import type { Database } from '@server/db/database';
import { conflict, notFound } from '@server/http/refusal';
import type { RecordScope } from '@server/http/scope';
import { readCurrentPlans } from '@server/modules/care/plans/read-plans';
import { stopForAllergies } from '@server/modules/record/regimen/overrides';
import { markDose } from '@server/modules/record/doses/write-doses';
import { readMedications } from '@server/modules/record/intake/medications/medication-list';
import { saveMedication } from '@server/modules/record/intake/medications/save-medication';

/** The record must be locked, so that two taps list the treatment once. */
export async function takePlannedDose(
  db: Database,
  scope: RecordScope,
  { planId, index, slot, date }: PlannedDose & { date: CalendarDate },
  now: Date,
): Promise<void> {
  const [list, plans] = [await readMedications(db, scope, now), await readCurrentPlans(db, scope)];
  const treatments = plans.find(({ id }) => id === planId)?.content.treatments ?? [];
  const treatment = treatments[index];
  if (list.withheld || !treatment) throw notFound();

  const match = matchToList(treatments, list.data, date)[index];
  const mayStart = regimenOn(date, list.data, plans).some(
    ({ toStart }) => toStart?.planId === planId && toStart.index === index,
  );
  if (!match?.isSame && !mayStart)
    throw conflict(`Your medication list and your care plan differ on ${treatment.name}.`);
  const { id: medicationId } =
    match?.listed ??
    (await saveMedication(db, scope, { ...treatment, startedOn: date }, now, stopForAllergies));
  await markDose(db, scope, { medicationId, date, slot, status: 'taken' }, now);
}
