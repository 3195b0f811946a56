import * as z from 'zod/mini';
import { staffWith, thePatient } from '@core/contract/access';
import { endpoints, type Topic } from '@core/contract/endpoint';
import { pageNumber, pageOf, pageSize } from '@core/contract/paging';
import { id, instant, maybeText } from '@core/contract/shapes';
import { PROXY_ROLES } from '@core/people/proxy';
import { oneOf } from '@core/rules/choice';
import { atMost, LINE_LENGTH } from '@core/rules/text';
import { AUDIT_KINDS, AUDIT_OUTCOMES } from './codes';

const MOMENT = 'Enter a moment from 1900 on, such as 2026-03-14T09:30:00Z';
const moment = z.iso
  .datetime({ offset: true, error: MOMENT })
  .check(z.refine((text) => text >= '1900' && text < '9999', MOMENT));

const OFFSET = 'Enter whole minutes ahead of UTC, from -720 to 840';
const utcOffset = z.coerce
  .number<number | string>(OFFSET)
  .check(z.refine(Number.isInteger, OFFSET), z.gte(-720, OFFSET), z.lte(840, OFFSET));

const entryId = z.string().check(z.regex(/^\d{1,15}$/, 'Enter the id of an entry'));

const filter = z.partial(
  z.object({
    /** The name of whoever acted, of a key or of a patient, or an address. */
    search: z.string().check(z.trim(), atMost(LINE_LENGTH)),
    patientId: id,
    kind: oneOf(AUDIT_KINDS),
    outcome: oneOf(AUDIT_OUTCOMES),
    from: moment,
    before: moment,
    /** Leaves out later entries, so that pages stand still while the log grows. */
    upTo: entryId,
  }),
);

export type AuditFilter = z.output<typeof filter>;

const entry = z.object({
  id: z.string(),
  at: instant,
  who: z.string(),
  email: maybeText,
  /** The name of the call, as in the API's description, or of the event. */
  action: z.string(),
  kind: oneOf(AUDIT_KINDS),
  what: z.string(),
  detail: maybeText,
  outcome: oneOf(AUDIT_OUTCOMES),
  /** Both are null unless the practice has the chart. */
  patientId: z.nullable(id),
  patientName: maybeText,
  address: maybeText,
  requestId: maybeText,
});

export type LoggedEntry = z.output<typeof entry>;

const opening = z.object({
  who: z.string(),
  /** Empty for a carer. */
  practiceName: z.string(),
  /** Set when it was not staff. */
  actedAs: z.optional(oneOf(PROXY_ROLES)),
  firstAt: instant,
  lastAt: instant,
  /** Such as "Looked at your lab results and medications". */
  did: z.array(z.string()),
});

export type RecordOpening = z.output<typeof opening>;

const access = staffWith('view-audit-log');

const topic: Topic = {
  chapter: 'Audit log',
  introduction: 'Who did what, and who opened a record.',
  subject: 'the audit log',
};

export const audit = endpoints(topic, {
  searchAuditLog: {
    method: 'POST',
    path: '/audit-log/search',
    summary: "What the practice's staff, keys and guardians did, newest first",
    access,
    audit: 'read',
    body: z.extend(filter, { page: pageNumber, pageSize }),
    response: z.extend(pageOf(entry), { upTo: z.string() }),
  },
  exportAuditLog: {
    method: 'POST',
    path: '/audit-log/export',
    summary: 'Every entry that matches, as CSV',
    access,
    audit: 'export',
    body: filter,
    response: 'file',
  },
  listRecordOpenings: {
    method: 'GET',
    path: '/patient/record-openings',
    summary: "Who opened one's record and what they did, by person and day, newest first",
    access: thePatient,
    query: z.object({ utcOffset: z._default(utcOffset, 0), page: pageNumber, pageSize }),
    response: pageOf(opening),
  },
});
