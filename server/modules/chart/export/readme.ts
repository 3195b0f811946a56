import { fullName } from '@core/people/name';
import { formatDate } from '@core/time/format';
import type { WholeRecord } from '@server/modules/chart/patients/read-whole-record';

const CONTENTS = `record.fhir.json   The record in FHIR R4, for another system. Throughline reads it too,
                   under Lab results, Import. Of wearable data it holds each metric's
                   last 30 days, as daily figures.
tables/            The same for a spreadsheet, and every wearable reading. A cell that starts
                   with = + - or @ has an apostrophe before it, which keeps it text.
files/             Lab reports, genetics files and attachments, as they were uploaded.`;

const FOR_PATIENT =
  'It holds the notes that a practice shared with the patient, and the plans that it published.';
const FOR_PRACTICE =
  "It holds this practice's own visits, messages, plans, trials, orders, tasks, billing and signed notes, and no other practice's.\nNotes that were not shared with the patient are included, and marked.";

export function readmeOf(record: WholeRecord, missingFiles: string[], now: Date): string {
  const { patient, scope } = record;
  const missing = [
    ...record.omissions,
    ...missingFiles,
    'Drafts, earlier versions of answers and results, and anything deleted.',
  ];
  return [
    `The health record of ${fullName(patient)}, born ${formatDate(patient.birthDate)}`,
    `Exported from Throughline by ${scope.caller.displayName} at ${now.toISOString()}.\nThese files are not encrypted. Keep them somewhere private.`,
    scope.practiceId ? FOR_PRACTICE : FOR_PATIENT,
    CONTENTS,
    `Not included:\n${missing.map((line) => `- ${line}`).join('\n')}\n`,
  ].join('\n\n');
}
