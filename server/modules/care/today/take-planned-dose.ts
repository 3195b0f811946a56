import { matchToList } from '@core/care/plans/on-the-list';
import type { PlannedDose } from '@core/care/today/contract';
import { editMedication } from '@core/record/intake/medications/edit-medication';
import { medicationForm, NEW_MEDICATION } from '@core/record/intake/medications/medication';
import { addDays, type CalendarDate } from '@core/time/calendar-date';
import type { Database } from '@server/db/database';
import { validate } from '@server/http/read-input';
import { conflict, invalid, notFound } from '@server/http/refusal';
import type { RecordScope } from '@server/http/scope';
import { readCurrentPlans } from '@server/modules/care/plans/read-plans';
import { markDose } from '@server/modules/record/doses/write-doses';
import { loadMedications } from '@server/modules/record/intake/medications/medication-list';
import { store } from '@server/modules/record/intake/medications/save-medication';
import { readSchedule } from './read-schedule';

/** The record must be locked, so that two taps list the treatment once. */
export async function takePlannedDose(
  db: Database,
  scope: RecordScope,
  { planId, index, slot, date }: PlannedDose & { date: CalendarDate },
  now: Date,
): Promise<void> {
  const plan = (await readCurrentPlans(db, scope)).find(({ id }) => id === planId);
  const schedule = await readSchedule(db, scope, { date, span: 'day' }, now);
  const treatment = plan?.content.treatments[index];
  if (!plan || !treatment || schedule.withheld) throw notFound();
  if (date > schedule.today || date < addDays(schedule.today, -1))
    throw invalid({ date: 'Choose today or yesterday' });

  const list = await loadMedications(db, scope.patientId, now);
  const match = matchToList(plan.content.treatments, list, date)[index];
  const isOffered = schedule.days[0]?.lines.some(
    ({ planned }) => planned?.planId === planId && planned.index === index,
  );
  if (!match?.isSame && !isOffered)
    throw conflict(
      `${treatment.name} cannot be added to your list from here. Open your care plan.`,
    );
  const form = validate(medicationForm, { ...NEW_MEDICATION, ...treatment, startedOn: date });
  const facts = editMedication(null, form, date);
  const { id } = match?.listed ?? (await store(db, scope, { current: null, facts }, now));
  await markDose(db, scope, { medicationId: id, date, slot, status: 'taken' }, now);
}
