import { sql } from 'drizzle-orm';
import {
  boolean,
  date,
  doublePrecision,
  foreignKey,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  timestamp,
  uuid,
} from 'drizzle-orm/pg-core';
import type { FormSummary, PracticeForm } from '@core/care/forms/contract';
import type { Definition } from '@core/care/forms/definition';
import type { Alert, Subscale } from '@core/care/forms/evaluate';
import type { Answers } from '@core/care/forms/lay-out';
import type { ResponseSummary } from '@core/care/forms/response-contract';
import type { Relation } from '@core/care/forms/values';
import type { SectionKey } from '@core/contract/parts';
import { accounts, files } from './accounts';
import { appointments } from './calendar';
import { patients } from './patients';
import { practices } from './practices';

export type FormFacts = Pick<
  FormSummary,
  'title' | 'isExample' | 'isConsent' | 'isScored' | 'subscales'
>;

const ofPractice = {
  id: uuid().primaryKey().defaultRandom(),
  practiceId: uuid()
    .notNull()
    .references(() => practices.id),
  createdAt: timestamp({ withTimezone: true }).notNull(),
};

export const forms = pgTable(
  'forms',
  {
    ...ofPractice,
    /** Of the published version, or else of the draft, so that no list reads a whole form. */
    facts: jsonb().$type<FormFacts>().notNull(),
    draft: jsonb().$type<Definition>(),
    publishedVersion: integer(),
    notCarriedOver: jsonb().$type<PracticeForm['notCarriedOver']>().notNull(),
    isArchived: boolean().notNull().default(false),
    version: integer().notNull().default(1),
  },
  (table) => [index().on(table.practiceId)],
);

/** A trigger refuses every change, since this is the text that people signed. */
export const formVersions = pgTable(
  'form_versions',
  {
    formId: uuid()
      .notNull()
      .references(() => forms.id),
    number: integer().notNull(),
    definition: jsonb().$type<Definition>().notNull(),
    /** The first version that was scored as this one is. */
    scoredAs: integer().notNull(),
    publishedBy: text().notNull(),
    publishedAt: timestamp({ withTimezone: true }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.formId, table.number] })],
);

/** A practice with no row has the usual ones. */
export const formSettings = pgTable('form_settings', {
  practiceId: uuid()
    .primaryKey()
    .references(() => practices.id),
  urgentHelp: text().notNull(),
  intakeSections: text().array().$type<SectionKey[]>().notNull(),
  version: integer().notNull(),
});

const ofPatient = {
  ...ofPractice,
  patientId: uuid()
    .notNull()
    .references(() => patients.id),
};

const ofForm = {
  ...ofPatient,
  formId: uuid()
    .notNull()
    .references(() => forms.id),
};

/** A trigger lets a row move between charts and take each mark once, and refuses any other change. */
export const formResponses = pgTable(
  'form_responses',
  {
    ...ofForm,
    formVersion: integer().notNull(),
    scoredAs: integer().notNull(),
    title: text().notNull(),
    date: date({ mode: 'string' }).notNull(),
    /** Null, for someone who came by a link. */
    authorId: uuid().references(() => accounts.id),
    authorName: text(),
    filledAs: text().$type<ResponseSummary['filledBy']['as']>().notNull(),
    answers: jsonb().$type<Answers>().notNull(),
    missing: text().array().notNull(),
    isScored: boolean().notNull(),
    score: doublePrecision(),
    band: text(),
    subscales: jsonb().$type<Subscale[]>().notNull(),
    alerts: jsonb().$type<Alert[]>().notNull(),
    /** When the clinicians were last told. Null if nothing alerted. */
    alertedAt: timestamp({ withTimezone: true }),
    alertSeen: jsonb().$type<ResponseSummary['alertSeen']>(),
    signer: jsonb().$type<{ name: string; relation: Relation }>(),
    expiresAt: timestamp({ withTimezone: true }),
    withdrawn: jsonb().$type<{ by: string; at: string; reason: string | null }>(),
    /** It was entered in error. */
    deletedAt: timestamp({ withTimezone: true }),
  },
  (table) => [
    index().on(table.patientId, table.createdAt),
    index('open_form_alerts')
      .on(table.practiceId)
      .where(sql`alerted_at is not null and alert_seen is null`),
    foreignKey({
      name: 'form_responses_version_fk',
      columns: [table.formId, table.formVersion],
      foreignColumns: [formVersions.formId, formVersions.number],
    }),
  ],
);

export const formFiles = pgTable(
  'form_files',
  {
    ...ofPatient,
    id: uuid()
      .primaryKey()
      .references(() => files.id),
    /** As for a draft. */
    holder: text().notNull(),
    responseId: uuid().references(() => formResponses.id),
  },
  (table) => [index().on(table.patientId)],
);

export const formRequests = pgTable(
  'form_requests',
  {
    ...ofForm,
    /** It is owed only while this visit is not cancelled. */
    appointmentId: uuid().references(() => appointments.id, { onDelete: 'cascade' }),
    /** For one that is planned. Null where it goes out shortly before its visit. */
    sendAt: timestamp({ withTimezone: true }),
    /** When this one goes out, the next is planned. */
    everyDays: integer(),
    until: date({ mode: 'string' }),
    sentAt: timestamp({ withTimezone: true }),
    /** When the next email about it is due. */
    tellAt: timestamp({ withTimezone: true }),
    timesTold: integer().notNull().default(0),
    /** It was answered or called off. */
    closedAt: timestamp({ withTimezone: true }),
  },
  (table) => [
    index().on(table.patientId),
    index().on(table.appointmentId),
    index('form_requests_to_follow_up')
      .on(table.tellAt)
      .where(sql`closed_at is null and (sent_at is null or tell_at is not null)`),
  ],
);

export const formLinks = pgTable(
  'form_links',
  {
    ...ofPatient,
    tokenHash: text().notNull().unique(),
    holder: text().notNull(),
    /** Where it was sent. It works only while that is still one of the patient's addresses. */
    email: text(),
    expiresAt: timestamp({ withTimezone: true }).notNull(),
  },
  (table) => [index().on(table.patientId)],
);

export const answerDrafts = pgTable(
  'answer_drafts',
  {
    ...ofForm,
    /** The one login, mailbox or link that may read it. */
    holder: text().notNull(),
    answers: jsonb().$type<Answers>().notNull(),
  },
  (table) => [index().on(table.patientId)],
);
