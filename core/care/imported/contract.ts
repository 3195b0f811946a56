import * as z from 'zod/mini';
import { chartWith } from '@core/contract/access';
import { endpoints, type Topic } from '@core/contract/endpoint';
import { id, instant, maybeText } from '@core/contract/shapes';

const importedField = z.object({ label: z.string(), text: z.string() });

export type ImportedField = z.output<typeof importedField>;

const importedText = z.object({
  id,
  oldId: maybeText,
  /** The appointment or entry that it came with. Null for the patient's own row. */
  about: maybeText,
  fields: z.array(importedField),
  authorName: z.string(),
  createdAt: instant,
});

export type ImportedText = z.output<typeof importedText>;

const topic: Topic = { chapter: 'Moving in', subject: 'imported text' };

export const imported = endpoints(topic, {
  getImportedText: {
    method: 'GET',
    path: '/charts/{patientId}/imported-text',
    summary: 'A chart’s ids in the old system, and the imported columns that have no other place',
    access: chartWith('view-patients'),
    response: z.object({
      oldIds: z.array(z.string()),
      /** Null for staff who may not view charts, since such a column can say anything. */
      texts: z.nullable(z.array(importedText)),
    }),
  },
});
