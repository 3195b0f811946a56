import { and, eq, sql } from 'drizzle-orm';
import { describe, expect, it } from 'vitest';
import { patients } from '@core/chart/patients/contract';
import { careLinks } from '@core/chart/sharing/contract';
import { labs } from '@core/record/labs/contract';
import { careLinks as links, patientAccounts } from '@server/db/schema/patients';
import { endLink } from '@server/modules/chart/sharing/change-consent';
import { findCopies } from '@server/modules/chart/sharing/kept-copy';
import { takeOwedCopies } from '@server/modules/chart/sharing/owed-copy';
import { callerOf } from '@server/modules/operator/demo/enrol';
import { db, services } from '../support/backend';
import { aClinic } from '../support/clinic';
import { withhold } from '../support/shared-record';

const RESULTS = 5001;
const LATER = { date: '2026-03-12', name: 'Ferritin', value: '70' };

async function aLargeRecord() {
  const clinic = await aClinic();
  const { patient, owner } = clinic;
  const { patientId } = patient;
  const [{ accountId }] = await db
    .select()
    .from(patientAccounts)
    .where(eq(patientAccounts.patientId, patientId));
  await db.execute(sql`
    insert into lab_results (patient_id, date, name, value, number, flag, critical, author_id, author_name, created_at, updated_at)
    select ${patientId}, date '2026-01-01' - n, 'TSH', '2', 2, 'unknown', false, ${accountId}, 'Ada', now(), now()
    from generate_series(1, ${RESULTS}::int) n`);
  await withhold(clinic, patientId, ['genetics']);
  const [link] = await db
    .select()
    .from(links)
    .where(and(eq(links.patientId, patientId), eq(links.practiceId, clinic.id)));
  const resultsKept = async () =>
    (await owner.call(labs.getPatientBiomarkers, { patientId })).total;
  return { patient, owner, patientId, accountId, linkId: link.id, resultsKept };
}

describe('ending the link of a large record', () => {
  it('gives the practice its copy, and nothing that is added straight after', async () => {
    const { patient, linkId, resultsKept } = await aLargeRecord();
    await patient.call(careLinks.endCareLink, { linkId });
    expect(await resultsKept()).toBe(RESULTS);
    await patient.call(labs.createBiomarker, { body: LATER });
    expect(await resultsKept()).toBe(RESULTS);
  });

  it('holds the record still if the server stops before the copy, until that is taken', async () => {
    const { patient, owner, patientId, accountId, linkId, resultsKept } = await aLargeRecord();
    const caller = await callerOf({ db }, accountId);
    const now = new Date(Date.now() - 60_000);
    const scope = { caller, patientId, practiceId: null, withheld: [] };
    await db.transaction((each) => endLink({ db: each, services, caller, now }, scope, linkId));

    expect((await patient.call(careLinks.listCareLinks)).data).toMatchObject([
      { status: 'ended', copyKeptAt: null },
    ]);
    await expect(patient.call(labs.createBiomarker, { body: LATER })).rejects.toThrow(
      'This record is being copied',
    );

    const waiting = owner.call(patients.getPatientDetail, { patientId });
    await Promise.all([takeOwedCopies(db), takeOwedCopies(db)]);
    expect(await waiting).toMatchObject({
      status: 'ended',
      sharingEndedAt: now.toISOString(),
      withheld: ['genetics'],
    });
    await patient.call(labs.createBiomarker, { body: LATER });
    expect(await resultsKept()).toBe(RESULTS);
    expect(await findCopies(db, patientId)).toHaveLength(1);
  });
});
