import { sql } from 'drizzle-orm';
import { bigint, index, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import type { AuditKind, AuditOutcome } from '@core/chart/audit/codes';
import type { Part } from '@core/contract/parts';
import type { ProxyRole } from '@core/people/proxy';

/** A trigger refuses every change. No foreign keys: a refused request may name ids that do not exist. */
export const auditEntries = pgTable(
  'audit_entries',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
    at: timestamp({ withTimezone: true }).notNull(),
    action: text().notNull(),
    kind: text().$type<AuditKind>().notNull(),
    outcome: text().$type<AuditOutcome>().notNull(),
    accountId: uuid(),
    sessionId: uuid(),
    /** Set when the account acted for the patient. */
    actedAs: text().$type<ProxyRole>(),
    /** In place of the account and session, when a program called. */
    apiKeyId: uuid(),
    practiceId: uuid(),
    patientId: uuid(),
    part: text().$type<Part>(),
    /** Which rights changed, or why a call failed. Never anything clinical. */
    detail: text(),
    address: text(),
    requestId: uuid(),
    /** The entry that this one tells more exactly, and stands in for when the log is read. */
    refines: bigint({ mode: 'number' }),
  },
  (table) => [
    index().on(table.patientId, table.at),
    index().on(table.practiceId, table.at, table.id),
    index()
      .on(table.refines)
      .where(sql`refines is not null`),
  ],
);
