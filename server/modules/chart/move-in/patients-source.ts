import { eq } from 'drizzle-orm';
import { describePerson, type Listed } from '@core/chart/move-in/roster';
import { patientsTable, type PatientRow } from '@core/chart/move-in/tables/patients';
import { letters, personKey } from '@core/chart/patients/duplicates';
import { BadRow } from '@core/chart/patients/list-cells';
import { createRoll } from '@core/chart/patients/same-person';
import { uniteTags } from '@core/chart/patients/tags';
import { only, type Database } from '@server/db/database';
import { patients } from '@server/db/schema/patients';
import type { StaffScope } from '@server/http/scope';
import { practiceToday } from '@server/modules/care/calendar/providers';
import { keepTexts } from '@server/modules/care/imported/imported-texts';
import { findDuplicates } from '@server/modules/chart/patients/duplicates';
import { startCharts, takeTurnToImport } from '@server/modules/chart/patients/import-patients';
import { findByOldId, listCharts, lockChart } from './charts';
import { findEarlier, keyOf, repeatOf, withUnkept } from './earlier';
import type { Importing, Result, Source } from './source';
import { openRows } from './table-source';
import { takeBack } from './take-back';

const KNOWN: Result = { outcome: 'known', remarks: ['The practice has this patient already'] };

/** Its contact details are newer than any file's, and stay as they are. */
async function addToChart(
  db: Database,
  scope: StaffScope,
  { patientId }: Listed,
  { oldId, fields, details }: PatientRow,
  now: Date,
): Promise<Result> {
  if (oldId === patientId || (!oldId && fields.length === 0)) return KNOWN;
  await lockChart(db, scope, patientId);
  const ids = await keepTexts(db, scope, [{ patientId, oldId, fields: details }], now);
  return {
    outcome: 'added',
    chartId: patientId,
    made: ids.map((id) => ({ what: 'text', id })),
    remarks: [
      `No new chart: the one that you have gets ${oldId ? 'this id, and ' : ''}the row as imported text`,
    ],
  };
}

async function startChart(
  db: Database,
  scope: StaffScope,
  row: PatientRow,
  now: Date,
): Promise<Result> {
  const { person, oldId, fields } = row;
  const [[similar] = []] = await findDuplicates(db, scope.practiceId, [person], now);
  const { patientIds, textIds } = await startCharts(db, scope, [{ person, oldId, fields }], now);
  const id = only(patientIds);
  const isOfFile = row.remarks.some((remark) => remark.startsWith('May be'));
  return {
    outcome: 'added',
    chartId: id,
    made: [
      { what: 'chart', id, tags: uniteTags(person.tags ?? []) },
      ...textIds.map((each) => ({ what: 'text', id: each })),
    ],
    remarks: [
      ...(similar && !isOfFile ? [`May be ${describePerson(similar)}, whom you already have`] : []),
      ...row.remarks,
    ],
  };
}

async function takePatient(
  importing: Importing,
  db: Database,
  row: PatientRow,
  now: Date,
): Promise<Result> {
  const { scope, runId } = importing;
  const { person, oldId } = row;
  await takeTurnToImport(db, scope.practiceId);
  const key = keyOf(
    scope.practiceId,
    'patients',
    oldId ?? [personKey(person), letters(person.middleName ?? '')],
  );
  const [earlier] = await findEarlier(db, runId, key);
  const repeat = earlier && repeatOf(importing, earlier, describePerson(person));
  const holder = oldId && (await findByOldId(db, scope, oldId));
  if (holder && (repeat ? repeat.outcome === 'known' : createRoll([holder]).find(person)))
    return withUnkept(db, { ...scope, patientId: holder.patientId }, row.fields, repeat ?? KNOWN);
  if (repeat) return repeat;
  if (holder) throw new BadRow(`The id ${oldId} is that of ${describePerson(holder)}`);

  // Someone who has another id was another patient in the old system, whatever their name.
  const [same, another] = (
    await listCharts(db, scope, eq(patients.birthDate, person.birthDate))
  ).filter((chart) => createRoll([chart]).find(person) && (!oldId || chart.oldIds.length === 0));
  if (another) throw new BadRow('Several of your patients have this name and date of birth');
  return {
    ...(await (same ? addToChart(db, scope, same, row, now) : startChart(db, scope, row, now))),
    key,
  };
}

export const patientsSource: Source = {
  async open(importing) {
    const kind = patientsTable(await practiceToday(importing.db, importing.scope, new Date()));
    return openRows(importing, 'patients', kind, async (db, row, now) => ({
      ...(await takePatient(importing, db, row, now)),
      summary: `${row.oldId ? `${row.oldId}: ` : ''}${describePerson(row.person)}`,
    }));
  },
  undo: takeBack,
};
