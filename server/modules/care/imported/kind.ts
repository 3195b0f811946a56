import type { DocumentReference } from '@medplum/fhirtypes';
import { sql } from 'drizzle-orm';
import { imported, type ImportedField, type ImportedText } from '@core/care/imported/contract';
import { importedTexts } from '@server/db/schema/move-in';
import { implement } from '@server/http/route';
import { lacksRight } from '@server/http/scope';
import { csvTable } from '@server/modules/record/kind/csv-table';
import { ofPatient } from '@server/modules/record/kind/fhir-elements';
import type { Exported, Kind } from '@server/modules/record/kind/kind';
import { moveRows } from '@server/modules/record/kind/patient-rows';
import { entriesIn, returnRows } from '@server/modules/record/kind/unjoining';
import { readImportedTexts } from './imported-texts';

const routes = implement(imported, {
  async getImportedText({ db, scope }) {
    const all = await readImportedTexts(db, scope);
    return {
      oldIds: all.flatMap(({ oldId }) => oldId ?? []),
      texts: lacksRight(scope.caller, 'view-charts')
        ? null
        : all.filter(({ fields }) => fields.length > 0),
    };
  },
});

function linesOf({ oldId, fields }: ImportedText): ImportedField[] {
  return [...(oldId ? [{ label: 'Id in the old system', text: oldId }] : []), ...fields];
}

function toExport(all: ImportedText[]): Exported {
  if (all.length === 0) return { tables: {} };
  const lines = all.flatMap((each) => linesOf(each).map((line) => ({ ...each, ...line })));
  return {
    tables: {
      'imported-text.csv': csvTable(lines, {
        About: ({ about }) => about ?? 'The patient',
        Column: ({ label }) => label,
        Text: ({ text }) => text,
        'Imported by': ({ authorName }) => authorName,
        'Imported at': ({ createdAt }) => createdAt,
      }),
    },
  };
}

function toDocumentReference(patientId: string, text: ImportedText): DocumentReference {
  const title = `Imported text about ${text.about ?? 'the patient'}`;
  const lines = linesOf(text).map((line) => `${line.label}: ${line.text}\n`);
  const data = Buffer.from(lines.join('')).toString('base64');
  return {
    resourceType: 'DocumentReference',
    id: text.id,
    status: 'current',
    subject: ofPatient(patientId),
    date: text.createdAt,
    description: title,
    content: [{ attachment: { contentType: 'text/plain; charset=utf-8', data, title } }],
  };
}

export const importedTextsKind = {
  owner: 'practice',
  root: importedTexts,
  tables: [importedTexts],
  routes,
  rowIds: {},
  // An invitation hands none of it over.
  isHeldBy: null,
  join: (joining) => moveRows(joining, importedTexts),
  entries: entriesIn(importedTexts, {
    what: 'Imported text',
    name: sql`coalesce(${importedTexts.about}, ${importedTexts.oldId})`,
    date: importedTexts.createdAt,
  }),
  unjoin: (unjoining) => returnRows(unjoining, importedTexts),
  close: null,
  read: ({ db, scope }) => readImportedTexts(db, scope),
  omissions: () => [],
  toExport,
  toFhir: (all, { scope }) => all.map((each) => toDocumentReference(scope.patientId, each)),
  changes: null,
  timeline: null,
} satisfies Kind<ImportedText[]>;
