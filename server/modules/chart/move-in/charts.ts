import { and, eq, isNotNull, sql, type SQL } from 'drizzle-orm';
import type { Listed } from '@core/chart/move-in/roster';
import type { Part } from '@core/contract/parts';
import type { Database } from '@server/db/database';
import { importedTexts } from '@server/db/schema/move-in';
import { careLinks, patients } from '@server/db/schema/patients';
import { conflict } from '@server/http/refusal';
import type { ChartScope, StaffScope } from '@server/http/scope';
import { isWithheld } from '@server/http/visible-to';
import { linkedTo, ofPatient } from '@server/modules/practice/panel/panel';
import { changeRecord } from '@server/modules/record/ownership/change-record';

/** The practice's charts, archived ones too. */
export function listCharts(db: Database, scope: StaffScope, where?: SQL): Promise<Listed[]> {
  const { id: patientId, firstName, middleName, lastName, birthDate } = patients;
  const oldIds = db
    .select({ oldId: importedTexts.oldId })
    .from(importedTexts)
    .where(
      and(
        eq(importedTexts.patientId, patientId),
        eq(importedTexts.practiceId, scope.practiceId),
        isNotNull(importedTexts.oldId),
      ),
    );
  return db
    .select({
      patientId,
      firstName,
      middleName,
      lastName,
      birthDate,
      oldIds: sql<string[]>`array(${oldIds})`,
    })
    .from(careLinks)
    .innerJoin(patients, ofPatient)
    .where(and(linkedTo(scope), where));
}

export async function findByOldId(
  db: Database,
  scope: StaffScope,
  oldId: string,
): Promise<Listed | undefined> {
  const [text] = await db
    .select({ patientId: importedTexts.patientId })
    .from(importedTexts)
    .where(and(eq(importedTexts.practiceId, scope.practiceId), eq(importedTexts.oldId, oldId)));
  return text && (await listCharts(db, scope, eq(patients.id, text.patientId)))[0];
}

/** Locks a chart until the transaction ends. No gate stands before background work, so this checks the link. */
export async function lockChart(
  db: Database,
  { caller, practiceId }: StaffScope,
  patientId: string,
): Promise<ChartScope> {
  const [link] = await db
    .select({ status: careLinks.status, withheld: careLinks.withheld })
    .from(careLinks)
    .where(and(eq(careLinks.practiceId, practiceId), eq(careLinks.patientId, patientId)));
  if (link?.status !== 'active') throw conflict('The practice no longer has this chart');
  const chart = { caller, practiceId, patientId, withheld: link.withheld };
  return changeRecord(db, chart, async () => chart);
}

export function assertShared(chart: ChartScope, part: Part): void {
  if (isWithheld(chart, part))
    throw conflict('The patient withholds this part of their record from your practice');
}
