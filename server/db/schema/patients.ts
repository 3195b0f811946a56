import { sql } from 'drizzle-orm';
import {
  boolean,
  date,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  timestamp,
  unique,
  uniqueIndex,
  uuid,
  type AnyPgColumn,
} from 'drizzle-orm/pg-core';
import type { Part, SectionKey } from '@core/contract/parts';
import type { Gender } from '@core/people/gender';
import type { Sex } from '@core/people/sex';
import type { OwnEntry } from '@core/record/intake/contract';
import { accounts } from './accounts';
import { practices } from './practices';

/** A link as it stood when the patient ended it. The times are in ISO 8601. */
export interface EndedLink {
  practiceId: string;
  withheld: Part[];
  since: string;
  archivedAt: string | null;
  endedAt: string;
  endedBy: Record<'accountId' | 'sessionId' | 'email' | 'displayName', string>;
}

/** Names and contact details repeat the latest general information, for lists and search. */
export const patients = pgTable(
  'patients',
  {
    id: uuid().primaryKey().defaultRandom(),
    firstName: text().notNull(),
    middleName: text(),
    lastName: text().notNull(),
    birthDate: date({ mode: 'string' }).notNull(),
    gender: text().$type<Gender>(),
    genderOther: text(),
    sex: text().$type<Sex>(),
    email: text(),
    phone: text(),
    preferredName: text(),
    pronouns: text(),
    searchText: text().notNull(),
    lastNameKey: text().notNull(),
    firstNameKey: text().notNull(),
    /** Set on a practice's chart or copy that was joined to the patient's own record. */
    joinedTo: uuid().references((): AnyPgColumn => patients.id),
    /** Set on the copy that a practice keeps of a record whose link was ended. */
    copyOf: uuid().references((): AnyPgColumn => patients.id),
    /** Nothing is written from this moment: the account was deleted, or the copy was taken. */
    deletedAt: timestamp({ withTimezone: true }),
    /** A link whose practice has yet to get its copy. Nothing is written until it has. */
    owesCopy: jsonb().$type<EndedLink>(),
    createdAt: timestamp({ withTimezone: true }).notNull(),
  },
  (table) => [
    index().on(table.copyOf),
    index('patients_that_owe_a_copy')
      .on(table.id)
      .where(sql`owes_copy is not null`),
    index('joined_patients')
      .on(table.joinedTo)
      .where(sql`joined_to is not null`),
    index('closed_patients')
      .on(table.id)
      .where(sql`deleted_at is not null`),
    index().on(table.birthDate),
    index().on(table.lastNameKey, table.firstNameKey),
    // Patients are searched for far more often than added, so no entry waits in a pending list.
    index('patients_by_text')
      .using('gin', table.searchText.op('gin_trgm_ops'))
      .with({ fastupdate: 'off' }),
  ],
);

/** A patient's own login. Guardians and carers are in `proxies`. */
export const patientAccounts = pgTable(
  'patient_accounts',
  {
    patientId: uuid()
      .notNull()
      .references(() => patients.id),
    accountId: uuid()
      .notNull()
      .references(() => accounts.id),
    relationship: text().$type<'self'>().notNull(),
    createdAt: timestamp({ withTimezone: true }).notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.accountId, table.patientId] }),
    index().on(table.patientId),
    uniqueIndex('one_own_record_per_account')
      .on(table.accountId)
      .where(sql`relationship = 'self'`),
    uniqueIndex('one_self_per_record')
      .on(table.patientId)
      .where(sql`relationship = 'self'`),
  ],
);

export const careLinks = pgTable(
  'care_links',
  {
    id: uuid().primaryKey().defaultRandom(),
    practiceId: uuid()
      .notNull()
      .references(() => practices.id),
    patientId: uuid()
      .notNull()
      .references(() => patients.id),
    /** The link to a copy is `ended` once its record has been linked again. */
    status: text().$type<'requested' | 'active' | 'declined' | 'ended'>().notNull(),
    withheld: text().array().$type<Part[]>().notNull().default([]),
    /** On the link to a copy: what the practice saw that the copied rows cannot tell. */
    kept: jsonb().$type<{
      timeZone: string;
      ownEntries: Partial<Record<SectionKey, OwnEntry[]>>;
    }>(),
    /** The practice's own labels, which the patient never sees. */
    tags: text().array().notNull().default([]),
    /** Takes the patient off the practice's everyday list. */
    archivedAt: timestamp({ withTimezone: true }),
    /** When the link took its present status. */
    since: timestamp({ withTimezone: true }).notNull(),
    version: integer().notNull().default(1),
  },
  (table) => [
    unique().on(table.practiceId, table.patientId),
    index().on(table.patientId),
    index().on(table.practiceId, table.status, table.since),
    // All that a search reads of a link, in order of patient.
    index('active_care_links')
      .on(table.practiceId, table.patientId, table.archivedAt, table.withheld)
      .where(sql`status = 'active'`),
    index('care_links_that_withhold')
      .on(table.practiceId)
      .where(sql`withheld <> '{}'`),
  ],
);

export const invitations = pgTable(
  'invitations',
  {
    id: uuid().primaryKey().defaultRandom(),
    practiceId: uuid()
      .notNull()
      .references(() => practices.id),
    patientId: uuid()
      .notNull()
      .references(() => patients.id),
    email: text().notNull(),
    tokenHash: text().notNull().unique(),
    invitedBy: uuid()
      .notNull()
      .references(() => accounts.id),
    /** `held` waits to be released, and its token was never sent. `asked` waits for the practice to allow a join. */
    status: text().$type<'held' | 'open' | 'asked' | 'accepted' | 'revoked'>().notNull(),
    /** The record that its holder asked to have joined to the chart. */
    recordId: uuid().references(() => patients.id),
    /** It was sent by someone who may not view charts, and nobody who may has confirmed its address. */
    isUnconfirmed: boolean().notNull().default(false),
    sentAt: timestamp({ withTimezone: true }).notNull(),
    expiresAt: timestamp({ withTimezone: true }).notNull(),
  },
  (table) => [
    uniqueIndex('one_open_invitation_per_chart')
      .on(table.patientId)
      .where(sql`status = 'open'`),
    index().on(table.patientId),
    index('invitations_unconfirmed')
      .on(table.practiceId)
      .where(sql`is_unconfirmed`),
    index('invitations_waiting')
      .on(table.practiceId)
      .where(sql`status in ('held', 'asked')`),
  ],
);
