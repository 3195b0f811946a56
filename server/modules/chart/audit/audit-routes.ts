import { audit, type LoggedEntry } from '@core/chart/audit/contract';
import { writeCsv, writeCsvRows } from '@core/files/csv';
import { implement, type Route } from '@server/http/route';
import { readLogInBatches, searchLog } from './practice-log';
import { readRecordOpenings } from './record-openings';
import { topicsOf } from './words';

const COLUMNS: [header: string, field: keyof LoggedEntry][] = [
  ['Time (UTC)', 'at'],
  ['Who', 'who'],
  ['Email', 'email'],
  ['What', 'what'],
  ['Detail', 'detail'],
  ['Outcome', 'outcome'],
  ['Patient', 'patientName'],
  ['Patient ID', 'patientId'],
  ['Address', 'address'],
  ['Kind', 'kind'],
  ['Action', 'action'],
  ['Request ID', 'requestId'],
  ['Entry', 'id'],
];

function asCsv(batches: AsyncIterator<LoggedEntry[], void>): ReadableStream<Uint8Array> {
  return new ReadableStream({
    start: (stream): void =>
      stream.enqueue(Buffer.from(writeCsv([COLUMNS.map(([header]) => header)]))),
    async pull(stream): Promise<void> {
      const next = await batches.next();
      if (next.done) return stream.close();
      const rows = next.value.map((entry) => COLUMNS.map(([, field]) => entry[field] ?? ''));
      return stream.enqueue(Buffer.from(writeCsvRows(rows)));
    },
  });
}

/** The log tells of every other route, each in its own area's words. */
export function auditRoutes(others: Route[]): Route[] {
  const topics = topicsOf([...others.map(({ endpoint }) => endpoint), ...Object.values(audit)]);
  return implement(audit, {
    searchAuditLog: ({ db, scope, body, entry }) =>
      searchLog(db, topics, scope.practiceId, { ...body, upTo: body.upTo ?? String(entry?.id) }),

    exportAuditLog: async ({ db, scope, body }) => ({
      contentType: 'text/csv; charset=utf-8',
      bytes: asCsv(readLogInBatches(db, topics, scope.practiceId, body)),
    }),

    listRecordOpenings: ({ db, scope, query }) => readRecordOpenings(db, topics, scope, query),
  });
}
