import {
  boolean,
  index,
  integer,
  jsonb,
  pgTable,
  text,
  timestamp,
  unique,
  uuid,
} from 'drizzle-orm/pg-core';
import type { Context } from '@core/account/sessions/session';
import type { Registration } from '@core/account/sign-in/contract';
import type { Specialty } from '@core/people/specialties';
import type { UserType } from '@core/ports/token-storage';

export interface PendingRegistration extends Omit<Registration, 'invitation' | 'staffInvitation'> {
  userType: UserType;
  /** The password has been reset since, so the address's owner may not be who typed this. */
  isUnconfirmed?: true;
  /** Set once the invitation's token and the birth date have been checked. */
  invitationId?: string;
  /** The same, for the invitation of a guardian or carer. */
  proxyId?: string;
  /** Set once a staff invitation's token has been checked. */
  invitedStaff?: {
    invitationId: string;
    contact: NonNullable<Registration['staffInvitation']>['contact'];
  };
}

/** The issuer of an account that only names someone in imported rows. Nobody can sign in to it. */
export const NO_LOGIN = 'no-login';

export const accounts = pgTable(
  'accounts',
  {
    id: uuid().primaryKey().defaultRandom(),
    issuer: text().notNull(),
    subject: text().notNull(),
    email: text().notNull(),
    displayName: text().notNull(),
    /** What was typed at sign-up. It becomes a practice or a record once the email is verified. */
    pendingRegistration: jsonb().$type<PendingRegistration>(),
    isOperator: boolean().notNull().default(false),
    /** An ID token from before this moment is no longer exchanged for a session. */
    lastRevokedAt: timestamp({ withTimezone: true }),
    disabledAt: timestamp({ withTimezone: true }),
    createdAt: timestamp({ withTimezone: true }).notNull(),
  },
  (table) => [unique().on(table.issuer, table.subject), index().on(table.email)],
);

export const sessions = pgTable(
  'sessions',
  {
    id: uuid().primaryKey().defaultRandom(),
    accountId: uuid()
      .notNull()
      .references(() => accounts.id),
    contextKind: text().$type<Context['kind']>().notNull(),
    /** A patient's or a membership's id; the account's own for the other kinds. */
    contextId: uuid().notNull(),
    createdAt: timestamp({ withTimezone: true }).notNull(),
    /** Earlier than `createdAt` after a switch of context. */
    signedInAt: timestamp({ withTimezone: true }).notNull(),
    lastActiveAt: timestamp({ withTimezone: true }).notNull(),
    /** Where it was last active from. */
    address: text(),
    userAgent: text(),
    expiresAt: timestamp({ withTimezone: true }).notNull(),
    revokedAt: timestamp({ withTimezone: true }),
  },
  (table) => [index().on(table.accountId)],
);

export const secondFactors = pgTable('second_factors', {
  accountId: uuid()
    .primaryKey()
    .references(() => accounts.id),
  /** The TOTP secret, encrypted. */
  sealedSecret: text().notNull(),
  /** The time step of the last code that was accepted. */
  lastStep: integer().notNull(),
  /** Of the codes that are still unused. */
  recoveryCodeHashes: text().array().notNull(),
  createdAt: timestamp({ withTimezone: true }).notNull(),
});

/** The bytes are in the file store, under the row's id, until they are swept. */
export const files = pgTable(
  'files',
  {
    id: uuid().primaryKey(),
    purpose: text()
      .$type<'picture' | 'lab-file' | 'genetics' | 'attachment' | 'document' | 'import'>()
      .notNull(),
    contentType: text().notNull(),
    size: integer().notNull(),
    /** Null for a file that came through a form's link. */
    uploadedBy: uuid().references(() => accounts.id),
    /** The practice whose room it takes. With none, it takes the uploader's own. */
    practiceId: uuid(),
    createdAt: timestamp({ withTimezone: true }).notNull(),
    /** When the sweep first found it out of use. */
    unusedSince: timestamp({ withTimezone: true }),
    /** The row stays, for the deleted entries that name it. */
    sweptAt: timestamp({ withTimezone: true }),
    /** A restore found it in the store already, where another database may be using it. */
    isBorrowed: boolean().notNull().default(false),
  },
  (table) => [index().on(table.practiceId, table.uploadedBy)],
);

/** What this database may have put in the file store and does not list: an upload on its way, or a file to remove. */
export const looseFiles = pgTable('loose_files', {
  id: uuid().primaryKey(),
  /** It may still get its row in `files`. */
  isUploading: boolean().notNull(),
  since: timestamp({ withTimezone: true }).notNull(),
});

export const providerProfiles = pgTable('provider_profiles', {
  accountId: uuid()
    .primaryKey()
    .references(() => accounts.id),
  firstName: text().notNull(),
  middleName: text(),
  lastName: text().notNull(),
  phoneNumber: text(),
  npi: text(),
  specialties: text().array().$type<Specialty[]>().notNull().default([]),
  licenseNumber: text(),
  pictureId: uuid().references(() => files.id),
  onboardedAt: timestamp({ withTimezone: true }),
  version: integer().notNull().default(1),
});
