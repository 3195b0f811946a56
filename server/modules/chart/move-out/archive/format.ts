import * as z from 'zod/mini';
import { meetingLinkForm } from '@core/care/calendar/rules';
import { PARTS, SECTION_KEYS } from '@core/contract/parts';
import { id, maybeText } from '@core/contract/shapes';
import { CURRENCIES } from '@core/money/currency';
import { demographics } from '@core/people/demographics';
import { ownEntry } from '@core/record/intake/contract';
import { timeZone } from '@core/rules/time-zone';

// docs/using/reference/practice-export.md describes the archive. Every later release must import it.

/** Raise it only for a change that this version could not read, and keep reading the earlier ones. */
export const FORMAT = 1;

export const PATHS = {
  manifest: 'manifest.json',
  practice: 'practice.ndjson',
  folder: (chartId: string): string => `charts/${chartId}`,
  chart: (chartId: string): string => `charts/${chartId}/chart.ndjson`,
  readings: (chartId: string): string => `charts/${chartId}/readings.ndjson`,
};

export const moment = z.iso.datetime({ offset: true });

/** It is the last entry, so an archive that has it is whole. */
export const manifest = z.object({
  product: z.literal('Throughline'),
  format: z.int(),
  exportedAt: moment,
  practice: z.object({ id, name: z.string() }),
  /** How often staff changed something that the archive may have only in part. */
  changesMeanwhile: z.int(),
  charts: z.array(z.object({ id, withheld: z.array(z.enum(PARTS)), readings: z.int() })),
});

export type Manifest = z.output<typeof manifest>;

/** One line of an `.ndjson` file outside `fhir/`. */
export const line = z.object({ table: z.string(), row: z.record(z.string(), z.unknown()) });

export function toLine(table: string, row: object): string {
  return `${JSON.stringify({ table, row })}\n`;
}

/** A line of `charts`: the chart itself, and after it the earlier copies that show what it withholds. */
export const chartLine = z.object({
  id,
  details: demographics,
  createdAt: moment,
  /** From this moment the practice may only read it. */
  closedAt: z.nullable(moment),
  /** It was closed because the patient stopped sharing. */
  isCopy: z.boolean(),
  withheld: z.array(z.enum(PARTS)),
  /** What the practice itself had entered in the sections that are withheld. */
  ownEntries: z.partialRecord(z.enum(SECTION_KEYS), z.array(ownEntry)),
  timeZone,
  tags: z.array(z.string()),
  archivedAt: z.nullable(moment),
  since: moment,
});

export type ChartLine = z.output<typeof chartLine>;

/** What an import takes from the line of `practice`. The rest of it is for people. */
export const practiceLine = z.object({
  currency: z.enum(CURRENCIES),
  lastInvoiceNumber: z.int32().check(z.gte(0)),
});

export type PracticeLine = z.output<typeof practiceLine>;

/** A line of `staff`, past or present. Rows name them as a provider by `id`, and as an author by `accountId`. */
export const staffLine = z.object({
  id,
  accountId: id,
  name: z.string(),
  /** Null for someone who has left. */
  email: maybeText,
  role: maybeText,
  npi: maybeText,
  meetingUrl: meetingLinkForm.shape.meetingUrl,
});

export type StaffLine = z.output<typeof staffLine>;

export const fileLine = z.object({
  id,
  purpose: z.enum(['lab-file', 'genetics', 'attachment', 'document']),
  contentType: z.string().check(z.regex(/^[\w.+-]+\/[\w.+-]+(?:; ?charset=[\w-]+)?$/)),
  size: z.int().check(z.gte(0), z.lt(2 ** 31)),
  createdAt: moment,
  /** In the archive. Null if storage had lost it. */
  path: maybeText,
});

export type FileLine = z.output<typeof fileLine>;
