import type { RecordScope } from '@server/http/scope';
import { saveCheckIn } from '@server/modules/record/check-ins/write-check-ins';
import { addReport, changeReport, storeFile } from '@server/modules/record/genetics/write-reports';
import { uploadOf } from '@server/services/files/upload';
import { DEMO_ACCOUNTS } from './demo-accounts';
import { enrolPatient, linkCare, withLogin } from './enrol';
import { saveEntries } from './entry';
import { NORA_CHECK_INS } from './nora-check-ins';
import { seedNoraDocuments } from './nora-documents';
import { seedNoraDoses } from './nora-doses';
import { NORA_INTAKE } from './nora-intake';
import { seedNoraLabs } from './nora-labs';
import { seedNoraMedications } from './nora-medications';
import { seedNoraMetrics } from './nora-metrics';
import { seedNoraProblems } from './nora-problems';
import { NORA_UPDATES } from './nora-updates';
import { atChart, momentAgo, type StaffCast, type Stage } from './stage';

const RAW_DATA = [
  '# Fictional. These are not real variants, and this is nobody’s genome.',
  '# rsid\tchromosome\tposition\tgenotype',
  ...['AA', 'AG', 'CC', 'CT', 'GG'].map(
    (genotype, index) => `demo${index + 1}\t1\t${index + 1}000\t${genotype}`,
  ),
].join('\n');

/** The demo's main chart: two years of treated hypothyroidism, with low iron and vitamin D. */
export async function seedNora(stage: Stage, staff: StaffCast): Promise<RecordScope> {
  const joined = momentAgo(stage, 735);
  const { firstName, lastName } = DEMO_ACCOUNTS.patient;
  const profile = {
    firstName,
    lastName,
    birthDate: '1985-03-22',
    gender: 'female',
    sex: 'female',
  } as const;
  const nora = await enrolPatient(stage, withLogin(stage, 'patient'), profile, joined);
  await linkCare(stage, staff.clinician, nora.patientId, joined);

  const authors = { nora, clinician: atChart(staff.clinician, nora.patientId) };
  await saveEntries(stage, nora, NORA_INTAKE, joined);
  for (const step of [...NORA_UPDATES, ...NORA_CHECK_INS].sort((a, b) => b.daysAgo - a.daysAgo)) {
    const at = momentAgo(stage, step.daysAgo);
    if ('scores' in step) await saveCheckIn(stage.db, nora, step.scores, at);
    else await saveEntries(stage, authors[step.by], step.entries, at);
  }
  await seedNoraMedications(stage, authors);
  await seedNoraDoses(stage, nora);
  await seedNoraProblems(stage, authors);
  await seedNoraLabs(stage, authors.clinician);
  await seedNoraMetrics(stage, authors);
  await seedNoraDocuments(stage, authors);
  const { fileUrl } = await storeFile(
    stage,
    nora,
    uploadOf(Buffer.from(RAW_DATA)),
    momentAgo(stage, 700),
  );
  const { id } = await addReport(
    stage.db,
    nora,
    { documentName: 'Home DNA test (fictional)', fileUrl },
    momentAgo(stage, 700),
  );
  const reissued = await storeFile(
    stage,
    nora,
    uploadOf(Buffer.from(`${RAW_DATA}\ndemo6\t2\t6000\tTT`)),
    momentAgo(stage, 310),
  );
  await changeReport(stage.db, nora, id, { fileUrl: reissued.fileUrl }, momentAgo(stage, 310));
  return nora;
}
