import { sql } from 'drizzle-orm';
import {
  bigint,
  boolean,
  check,
  date,
  doublePrecision,
  index,
  integer,
  jsonb,
  pgTable,
  text,
  timestamp,
  unique,
  uniqueIndex,
  uuid,
  type AnyPgColumn,
} from 'drizzle-orm/pg-core';
import type { FeeKind } from '@core/care/invoices/fee-contract';
import type { Line, Occasion } from '@core/care/invoices/invoice';
import type { EntryKind, PaymentMethod } from '@core/care/invoices/ledger';
import { accounts } from './accounts';
import { appointments } from './calendar';
import { patients } from './patients';
import { memberships, practices } from './practices';

const ofPractice = {
  id: uuid().primaryKey().defaultRandom(),
  practiceId: uuid()
    .notNull()
    .references(() => practices.id),
};

const aboutPatient = {
  ...ofPractice,
  patientId: uuid()
    .notNull()
    .references(() => patients.id),
  authorId: uuid().references(() => accounts.id),
};

export const fees = pgTable(
  'fees',
  {
    ...ofPractice,
    name: text().notNull(),
    kind: text().$type<FeeKind>().notNull(),
    amount: integer().notNull(),
    taxPercent: doublePrecision().notNull(),
    procedureCode: text(),
    visitTypeIds: uuid().array().notNull(),
    visits: integer(),
    isRetired: boolean().notNull(),
    version: integer().notNull().default(1),
  },
  (table) => [index().on(table.practiceId)],
);

/** Once it has a number, a trigger lets nothing change but the chart that holds it. The ledger says where it stands. */
export const invoices = pgTable(
  'patient_invoices',
  {
    ...aboutPatient,
    /** Null for a draft, like `issuedOn`. */
    number: integer(),
    issuedOn: date({ mode: 'string' }),
    lines: jsonb().$type<Line[]>().notNull(),
    total: integer().notNull(),
    note: text(),
    visitId: uuid().references(() => appointments.id),
    occasion: text().$type<Occasion>(),
    providerId: uuid().references(() => memberships.id),
    providerName: text(),
    serviceDate: date({ mode: 'string' }),
    authorName: text().notNull(),
    createdAt: timestamp({ withTimezone: true }).notNull(),
    version: integer().notNull().default(1),
  },
  (table) => [
    unique().on(table.practiceId, table.number),
    index().on(table.patientId),
    index().on(table.visitId),
  ],
);

/** Triggers let no row be deleted, and nothing change but the chart that holds it. */
export const ledgerEntries = pgTable(
  'ledger_entries',
  {
    ...aboutPatient,
    /** The order of recording, which the clocks of two servers cannot give. */
    position: bigint({ mode: 'number' }).notNull().generatedAlwaysAsIdentity(),
    kind: text().$type<EntryKind>().notNull(),
    /** Added to what the patient owes. */
    amount: integer().notNull(),
    /** Added to what is due on its invoice. */
    applied: integer().notNull(),
    invoiceId: uuid().references(() => invoices.id),
    /** The payment that a refund returns, or the opening balance that a reversal takes back. */
    reversesId: uuid().references((): AnyPgColumn => ledgerEntries.id),
    method: text().$type<PaymentMethod>(),
    /** Its name in the system that it came from, so that it cannot be recorded twice. */
    reference: text(),
    note: text(),
    authorName: text(),
    /** The practice's day. */
    date: date({ mode: 'string' }).notNull(),
    recordedAt: timestamp({ withTimezone: true }).notNull(),
  },
  (table) => [
    unique().on(table.practiceId, table.reference),
    uniqueIndex('one_charge_and_one_void')
      .on(table.invoiceId, table.kind)
      .where(sql`kind in ('charge', 'void')`),
    uniqueIndex('one_reversal')
      .on(table.reversesId)
      .where(sql`kind = 'reversal'`),
    index().on(table.patientId),
    index().on(table.invoiceId),
    index().on(table.practiceId, table.date),
    check('applied_to_an_invoice', sql`applied = 0 or invoice_id is not null`),
  ],
);

/** Visits that an invoice sold in advance. They are the patient's whose invoice it is. */
export const packages = pgTable(
  'packages',
  {
    ...ofPractice,
    invoiceId: uuid()
      .notNull()
      .references(() => invoices.id),
    name: text().notNull(),
    visits: integer().notNull(),
    /** Empty for every type. */
    visitTypeIds: uuid().array().notNull(),
    isEnded: boolean().notNull().default(false),
  },
  (table) => [index().on(table.invoiceId)],
);

/** A visit that needs no invoice, because a package covered it or staff waived the charge. */
export const settlements = pgTable(
  'settlements',
  {
    ...ofPractice,
    visitId: uuid()
      .notNull()
      .unique()
      .references(() => appointments.id),
    /** Null for a waiver. */
    packageId: uuid().references(() => packages.id),
  },
  (table) => [index().on(table.packageId)],
);
