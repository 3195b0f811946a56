import type { Resource } from '@medplum/fhirtypes';
import type { SQL } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import type { Part } from '@core/contract/parts';
import type { Demographics } from '@core/people/demographics';
import type { CalendarDate } from '@core/time/calendar-date';
import type { Database } from '@server/db/database';
import type { Backend, Route } from '@server/http/route';
import type { ChartScope, RecordScope } from '@server/http/scope';
import type { RowIds } from '@server/http/target';
import type { OriginalFile } from './original-file';

export interface Viewing extends Backend {
  scope: RecordScope;
  /** The patient's. */
  timeZone: string;
  now: Date;
}

interface Comparing extends Viewing {
  since: CalendarDate;
  /** What was entered from then on is news, whatever its own date. */
  sinceInstant: Date;
}

interface Drawing extends Viewing {
  /** The older part of a long history may be left out, if the answer says so. */
  wantsRecent: boolean;
}

export interface Copying {
  db: Database;
  /** The record, as the practice sees it. */
  scope: ChartScope;
  copyId: string;
  /** False for a copy that becomes a chart of its own, and is written to. */
  staysClosed: boolean;
}

/** A practice's copy of a record, as the patient shares with that practice again. */
export interface Resuming {
  db: Database;
  practiceId: string;
  patientId: string;
  copyId: string;
}

/** A practice's chart, and the patient's own record that takes it in. Both are locked. */
export interface Joining {
  db: Database;
  chart: { patientId: string; practiceId: string };
  record: RecordScope;
  /** Addresses that may be a stranger's. Nothing about the record must come to be sent to them. */
  unprovenEmails: string[];
  now: Date;
}

/** A join that is being undone. The record is locked, and the chart is open again. */
export interface Unjoining {
  db: Database;
  record: ChartScope;
  chart: ChartScope;
  /** A closed chart that nobody opens, for what must be written anew. */
  shelfId: string;
  /** Selects the ids of the rows that the chart brought, and of the later entries that go with them. */
  leaving: SQL;
  /** Those later entries. */
  chosen: string[];
  /** Entries that the chart brought, were deleted since, and are to come back. */
  restored: string[];
  joinedAt: Date;
  /** The record's, before the join. */
  details: Demographics;
  now: Date;
}

/** Something that a practice put in a chart, as a person would name it. */
export interface Entry {
  id: string;
  /** Such as `Visit`. */
  what: string;
  name: string | null;
  date: CalendarDate;
}

/** A record whose login is detached from a practice's chart. It is locked. */
export interface Parting {
  db: Database;
  recordId: string;
  /** The practice's new chart, which has a copy of all that it could see. */
  chartId: string;
  /** A closed chart that nobody opens. It holds what leaves the record, so that nothing is deleted. */
  shelfId: string;
  withheld: readonly Part[];
  /** Whose entries stay: those of the login, of its carers, and of its other practices and their guardians. */
  own: { accountIds: string[]; practiceIds: string[] };
  now: Date;
}

/** A record that closes to one practice, or with a null `practiceId` to all of them. */
export interface Closing extends Backend {
  scope: RecordScope;
  practiceId: string | null;
  now: Date;
}

export interface Exported {
  /** CSV by file name. A long one comes in pieces. */
  tables: Record<string, string | AsyncIterable<string>>;
  files?: OriginalFile[];
  /** In sentences, the files that cannot be included. */
  missing?: string[];
}

/** Resources of one type that are too many to hold. */
export interface LongList {
  resourceType: Resource['resourceType'];
  length: number;
  /** In batches, from `start` to before `end`. */
  read(start: number, end: number): AsyncIterable<Resource[]>;
}

interface OfPatient {
  owner: 'patient';
  /** What the patient withholds to hide it. */
  parts: readonly Part[];
  /** Gives a practice's copy the rows that the practice sees, when its link ends. */
  copy: (copying: Copying) => Promise<void>;
  /** Takes back what the practice has done in that copy since. */
  resume: ((resuming: Resuming) => Promise<void>) | null;
  /** Takes the chart's rows out of the record of a login that is detached. */
  detach: (parting: Parting) => Promise<void>;
}

interface OfPractice {
  owner: 'practice';
  /** Its rows go to the practice's copy when a link ends, so that no list leads back to the record, and return with the link. */
  root: PgTable & { patientId: PgColumn; practiceId: PgColumn };
}

// Methods, so that one list can hold kinds whose `Data` differ.
interface Duties<Data> {
  /** Every table of it, those that refer to a patient through another included. */
  tables: PgTable[];
  routes: Route[];
  /** For a call such as `PUT /reports/{reportId}`, whose path names a row and no patient. */
  rowIds: RowIds;
  /** Whether a chart holds any of it. Null where it may be read without the right to view charts. */
  isHeldBy: ((patientId: string | PgColumn) => SQL | undefined) | null;
  join: (joining: Joining) => Promise<void>;
  /** What one practice has entered, without the parts of anything larger. Undoing a join asks about each new one. */
  entries: ((db: Database, chart: ChartScope) => Promise<Entry[]>) | null;
  /** Gives the chart its rows back, and leaves both as if they had never met. */
  unjoin: (unjoining: Unjoining) => Promise<void>;
  /** Calls off what would otherwise go on waiting for the patient. */
  close: ((closing: Closing) => Promise<void>) | null;
  /** All of it that the caller may see, less drafts, file contents and whatever is too long to hold. */
  read(viewing: Viewing): Promise<Data>;
  /** In sentences, what the record has or may have that `read` left out. */
  omissions(data: Data, viewing: Viewing): string[];
  toExport(data: Data, viewing: Viewing): Exported;
  toFhir(data: Data, viewing: Viewing): Resource[] | LongList;
  /** Its fields of Since last visit. */
  changes: ((comparing: Comparing) => Promise<object>) | null;
  /** Its fields of the timeline. */
  timeline: ((drawing: Drawing) => Promise<object>) | null;
}

/** One kind of data about a patient. No duty can be left out: a kind that has none says so with null. */
export type Kind<Data = unknown> = (OfPatient | OfPractice) & Duties<Data>;
