import {
  boolean,
  index,
  integer,
  pgTable,
  primaryKey,
  text,
  timestamp,
  unique,
  uuid,
} from 'drizzle-orm/pg-core';
import type { Right } from '@core/contract/rights';
import { GUARDIAN_AGE } from '@core/people/proxy';
import { IDLE_MINUTES } from '@core/practice/details/sign-in-policy-contract';
import { accounts, files } from './accounts';

export const practices = pgTable('practices', {
  id: uuid().primaryKey().defaultRandom(),
  /** The short Practice ID that people type. */
  code: text().notNull().unique(),
  name: text().notNull(),
  email: text().notNull(),
  phoneNumber: text().notNull(),
  faxNumber: text(),
  logoId: uuid().references(() => files.id),
  requiresSecondFactor: boolean().notNull().default(false),
  idleMinutes: integer().notNull().default(IDLE_MINUTES.usual),
  /** The age at which a guardian's access ends. */
  guardianAge: integer().notNull().default(GUARDIAN_AGE.usual),
  disabledAt: timestamp({ withTimezone: true }),
  createdAt: timestamp({ withTimezone: true }).notNull(),
  version: integer().notNull().default(1),
  policyVersion: integer().notNull().default(1),
  /** The last part of its booking page's URL. It stays the practice's while the page is off. */
  bookingAddress: text().unique(),
  isBookingPublic: boolean().notNull().default(false),
  leadHours: integer().notNull().default(1),
  noticeHours: integer().notNull().default(0),
  bookingVersion: integer().notNull().default(1),
  /** Of every price and amount. It is fixed once money is recorded. */
  currency: text().notNull().default('USD'),
  /** The last number among the invoices of an export that it imports. Its own come after. */
  importedInvoices: integer().notNull().default(0),
});

export const branches = pgTable(
  'branches',
  {
    id: uuid().primaryKey().defaultRandom(),
    practiceId: uuid()
      .notNull()
      .references(() => practices.id),
    name: text().notNull(),
    address: text().notNull(),
    street: text().notNull(),
    city: text().notNull(),
    state: text().notNull(),
    zip: text().notNull(),
    emailAddress: text(),
    primaryPhoneNumber: text().notNull(),
    faxNumber: text(),
    timeZone: text().notNull(),
    createdAt: timestamp({ withTimezone: true }).notNull(),
    /** The row stays, for the visits that took place there. */
    deletedAt: timestamp({ withTimezone: true }),
    version: integer().notNull().default(1),
  },
  (table) => [index().on(table.practiceId)],
);

export const roles = pgTable(
  'roles',
  {
    id: uuid().primaryKey().defaultRandom(),
    practiceId: uuid()
      .notNull()
      .references(() => practices.id),
    name: text().notNull(),
    description: text(),
    rights: text().array().$type<Right[]>().notNull(),
    isOwner: boolean().notNull().default(false),
    createdAt: timestamp({ withTimezone: true }).notNull(),
    updatedAt: timestamp({ withTimezone: true }).notNull(),
    version: integer().notNull().default(1),
  },
  (table) => [index().on(table.practiceId)],
);

export const memberships = pgTable(
  'memberships',
  {
    id: uuid().primaryKey().defaultRandom(),
    practiceId: uuid()
      .notNull()
      .references(() => practices.id),
    accountId: uuid()
      .notNull()
      .references(() => accounts.id),
    /** Null until a request to join is approved, and again after a removal. */
    roleId: uuid().references(() => roles.id),
    status: text().$type<'requested' | 'active' | 'inactive' | 'removed'>().notNull(),
    /** Of the invitation that they last accepted, whose link can then say so. */
    invitationTokenHash: text().unique(),
    hidesGettingStarted: boolean().notNull().default(false),
    /** When they last asked to join, or were last taken in. */
    createdAt: timestamp({ withTimezone: true }).notNull(),
    version: integer().notNull().default(1),
    hoursVersion: integer().notNull().default(1),
    /** Where their video visits take place. */
    meetingUrl: text(),
    /** On a post that an import brought: whoever joins with this address takes it over, with its visits. */
    heldFor: text(),
  },
  (table) => [unique().on(table.practiceId, table.accountId), index().on(table.accountId)],
);

export const membershipBranches = pgTable(
  'membership_branches',
  {
    membershipId: uuid()
      .notNull()
      .references(() => memberships.id),
    branchId: uuid()
      .notNull()
      .references(() => branches.id),
  },
  (table) => [primaryKey({ columns: [table.membershipId, table.branchId] })],
);

/** Only those that wait for an answer: accepting or revoking one deletes it. */
export const staffInvitations = pgTable(
  'staff_invitations',
  {
    id: uuid().primaryKey().defaultRandom(),
    practiceId: uuid()
      .notNull()
      .references(() => practices.id),
    email: text().notNull(),
    roleId: uuid()
      .notNull()
      .references(() => roles.id),
    branchIds: uuid().array().notNull(),
    tokenHash: text().notNull().unique(),
    /** Whoever sent it last. It works only while they could still send it. */
    sentBy: uuid()
      .notNull()
      .references(() => memberships.id),
    sentAt: timestamp({ withTimezone: true }).notNull(),
    expiresAt: timestamp({ withTimezone: true }).notNull(),
  },
  (table) => [unique().on(table.practiceId, table.email)],
);
