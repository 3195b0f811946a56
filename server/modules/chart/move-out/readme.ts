import { titleOf } from '@core/record/intake/part-titles';
import { PARTS } from '@core/contract/parts';
import type { Manifest } from './archive/format';

const CONTENTS = `tables/          Every chart's data for a spreadsheet, one file for each kind. A cell that
                 starts with = + - or @ has an apostrophe before it, which keeps it text.
tables/practice/ The practice's staff, branches, visit types, forms and other settings.
fhir/            The charts in FHIR R4, as NDJSON with one file for each type of resource.
                 Of wearable data it holds each metric's last 30 days, as daily figures.
charts/          A folder for each chart, named by the Chart id in the tables. It holds the
                 chart's files, as they were uploaded, and the rows that Throughline imports.
practice.ndjson  The practice's own rows, which Throughline imports.
manifest.json    The format's number and the list of charts.`;

const NEVER = [
  'Passwords, API keys, invitations and the links in emails.',
  "Other practices' visits, notes, messages, documents and bills.",
  'Anything deleted, and answers that somebody had begun and not sent.',
  'The audit log, which has an export of its own.',
];

function describeWithheld({ charts }: Manifest): string[] {
  return PARTS.flatMap((part) => {
    const { length } = charts.filter(({ withheld }) => withheld.includes(part));
    return length > 0 ? `${titleOf(part)}: withheld in ${length} of the charts.` : [];
  });
}

export function readmeOf(manifest: Manifest, exportedBy: string): string {
  const { practice, charts, exportedAt, changesMeanwhile } = manifest;
  const missing = [...describeWithheld(manifest), ...NEVER];
  return [
    `The records of ${practice.name}. Number of charts: ${charts.length}.`,
    `Exported from Throughline by ${exportedBy} at ${exportedAt}.\nThese files are not encrypted. Keep them somewhere private.`,
    changesMeanwhile > 0 &&
      'Somebody made changes while this export ran, and it may hold only some of them. For a final\nmove, export again while nobody is working.',
    CONTENTS,
    'To move to another Throughline, import this zip as it is, under Settings, Import patients and records.',
    `Not included:\n${missing.map((line) => `- ${line}`).join('\n')}`,
    'The last columns of tables/patients.csv say what each chart lacks.\n',
  ]
    .filter(Boolean)
    .join('\n\n');
}
