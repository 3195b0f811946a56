import { sql } from 'drizzle-orm';
import { boolean, customType, pgTable, primaryKey, timestamp, uuid } from 'drizzle-orm/pg-core';

const xid8 = customType<{ data: string }>({ dataType: () => 'xid8' });

/**
 * Triggers note here each patient of whom a transaction changed something that servers hold in memory.
 * Each transaction has rows of its own, so that none waits for another.
 */
export const changedPatients = pgTable(
  'changed_patients',
  {
    transactionId: xid8()
      .notNull()
      .default(sql`pg_current_xact_id()`),
    patientId: uuid().notNull(),
    /** One of their links was changed or removed, so this may matter to a practice that has none to them now. */
    mayHaveLeft: boolean().notNull().default(false),
    at: timestamp({ withTimezone: true }).notNull().defaultNow(),
  },
  (table) => [primaryKey({ columns: [table.transactionId, table.patientId] })],
);
