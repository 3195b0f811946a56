import { isSectionKey } from '@core/contract/parts';
import { SECTIONS } from '@core/record/intake/all-sections';
import type { FileLine } from '@server/modules/chart/move-out/archive/format';
import type { Row, Rows } from '@server/modules/chart/move-out/archive/table';
import { CONTENT_TYPES } from '@server/modules/record/documents/identify-file';
import { checked, flawed } from './check-rows';

// What one row cannot show by itself.

function checkAnswers(table: string, key: unknown, answers: unknown): void {
  if (typeof key !== 'string' || !isSectionKey(key)) throw flawed(table, 'it has no section');
  const { fields } = SECTIONS[key];
  // Older answers lack the questions that were added since.
  for (const [field, value] of Object.entries(answers ?? {}))
    if (Object.hasOwn(fields, field) && fields[field]) checked(table, fields[field], value);
}

export function checkChart(rows: Rows, files: FileLine[]): void {
  const of = (table: string): Row[] => rows.get(table) ?? [];
  const keys = new Map(of('sections').map(({ id, key }) => [id, key]));
  for (const { sectionId, answers } of of('section_revisions'))
    checkAnswers('section_revisions', keys.get(sectionId), answers);
  for (const { key, answer } of of('disagreements')) checkAnswers('disagreements', key, answer);

  const types = new Map<unknown, string>(files.map(({ id, contentType }) => [id, contentType]));
  for (const { fileId } of of('documents'))
    if (!Object.values(CONTENT_TYPES).includes(types.get(fileId) ?? ''))
      throw flawed('documents', 'its file is of no type that a document may have');

  const charges = of('ledger_entries').filter(({ kind }) => kind === 'charge');
  for (const { id, number, total } of of('patient_invoices'))
    if (number && charges.find(({ invoiceId }) => invoiceId === id)?.amount !== total)
      throw flawed('patient_invoices', 'the ledger does not charge its total');
}
