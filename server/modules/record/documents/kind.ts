import type { PatientDocument } from '@core/record/documents/contract';
import { CATEGORIES } from '@core/record/documents/document';
import { documents } from '@server/db/schema/documents';
import { copyRows } from '@server/modules/record/kind/copy-rows';
import { csvTable, nameOf } from '@server/modules/record/kind/csv-table';
import type { Exported, Kind, Viewing } from '@server/modules/record/kind/kind';
import { pathOf } from '@server/modules/record/kind/original-file';
import { handOverUncopied, takeOutRows } from '@server/modules/record/kind/parting';
import { hasRows, moveRowsOnce } from '@server/modules/record/kind/patient-rows';
import { entriesIn, returnRows } from '@server/modules/record/kind/unjoining';
import { describeWithheld } from '@server/modules/record/kind/viewing';
import { documentRoutes } from './document-routes';
import { toDocumentReference } from './fhir';
import { openDocument, readDocuments, shownTo } from './read-documents';

function toExport(all: PatientDocument[], viewing: Viewing): Exported {
  const rows = all.map((each, index) => ({
    ...each,
    path: pathOf('documents', index, each.title, [each.format]),
  }));
  const table = csvTable(rows, {
    Date: ({ date }) => date,
    Title: ({ title }) => title,
    Category: ({ category }) => CATEGORIES[category],
    'Shared with the patient': ({ isShared }) => (isShared ? 'Yes' : 'No'),
    'Added by': ({ author }) => nameOf(author),
    File: ({ path }) => path,
  });
  return {
    tables: { 'documents.csv': table },
    files: rows.map((row) => ({ pathFor: () => row.path, read: () => openDocument(viewing, row) })),
  };
}

export const documentsKind = {
  owner: 'patient',
  parts: ['documents'],
  tables: [documents],
  routes: documentRoutes,
  rowIds: {},
  isHeldBy: (patientId) => hasRows(patientId, [documents]),
  copy: (copying) => copyRows(copying, documents, shownTo(copying.scope)),
  resume: null,
  async detach(parting) {
    await handOverUncopied(parting, 'documents', [documents]);
    await takeOutRows(parting, [documents]);
  },
  join: (joining) => moveRowsOnce(joining, documents, documents.updatedAt),
  entries: entriesIn(documents, { what: 'Document', name: documents.title, date: documents.date }),
  unjoin: (unjoining) => returnRows(unjoining, documents),
  close: null,
  read: ({ db, scope }) => readDocuments(db, scope),
  omissions: (_, { scope }) => describeWithheld(scope, 'documents'),
  toExport,
  toFhir: (all, { services }) => all.map((each) => toDocumentReference(each, services.publicUrl)),
  async changes({ db, scope, sinceInstant }) {
    const found = await readDocuments(db, scope, { addedByPatientSince: sinceInstant });
    return { documents: found.map(({ id, title, date }) => ({ id, title, date })) };
  },
  timeline: null,
} satisfies Kind<PatientDocument[]>;
