import * as z from 'zod/mini';
import {
  askedJoin,
  heldInvitation,
  invitationOutcome,
  unconfirmedInvitation,
} from '@core/chart/invitations/contract';
import { chartWith, inPerson, reads, staffWith } from '@core/contract/access';
import { endpoints, type Topic } from '@core/contract/endpoint';
import { pageNumber, pageOf, pageSize, sortOrder } from '@core/contract/paging';
import { PARTS } from '@core/contract/parts';
import { done, id, instant } from '@core/contract/shapes';
import { LIMITS } from '@core/limits';
import { demographics } from '@core/people/demographics';
import { GENDERS } from '@core/people/gender';
import { allergyStatus } from '@core/record/intake/medical-history';
import { oneOf } from '@core/rules/choice';
import { optionalDate } from '@core/rules/date';
import { atMost, blankable, line } from '@core/rules/text';
import { chartDetails, importedPatient, newChartForm, PATIENT_STATUSES } from './chart';
import { tag } from './tags';

export const patientSummary = z.extend(demographics, {
  patientId: id,
  status: oneOf(PATIENT_STATUSES),
  addedAt: instant,
  /** Among those that the practice asks for and that are shared, which `sectionsAsked` counts. */
  sectionsCompleted: z.number(),
  sectionsAsked: z.number(),
  /** With general information among them, only the name, birth date and gender are given. */
  withheld: z.array(z.enum(PARTS)),
  /** The practice's own. For the patient there are none. */
  tags: z.array(z.string()),
});

export type PatientSummary = z.output<typeof patientSummary>;

const patientDetail = z.extend(patientSummary, {
  /** From either moment the chart is a read-only copy. */
  deletedAt: z.nullable(instant),
  sharingEndedAt: z.nullable(instant),
  /** Read-only copies from before the patient linked again, with the withheld parts that each still shows. */
  earlierCopies: z.array(
    z.object({ patientId: id, takenAt: instant, parts: z.array(z.enum(PARTS)) }),
  ),
  /** On such a copy, the id of the chart that took its place. */
  replacedBy: z.nullable(id),
  invitation: z.nullable(z.object({ email: z.string(), sentAt: instant, expiresAt: instant })),
  heldInvitation: z.optional(heldInvitation),
  /** Only for staff who may view charts. */
  unconfirmedInvitation: z.optional(unconfirmedInvitation),
  askedJoin: z.optional(askedJoin),
  /** Null for staff who may not view charts. */
  allergies: z.nullable(allergyStatus),
});

export type PatientDetail = z.output<typeof patientDetail>;

const PATIENT_SORTS = ['lastName', 'firstName', 'birthDate', 'createdAt'] as const;

const patientFilter = z.object({
  search: z.optional(line()),
  gender: z.nullish(oneOf(GENDERS)),
  /** Archived patients are left out unless this asks for them or there is a search. */
  status: z.nullish(oneOf(PATIENT_STATUSES)),
  tag: z.nullish(tag),
  birthDateFrom: z.optional(optionalDate()),
  birthDateTo: z.optional(optionalDate()),
  sortBy: z._default(
    z.enum(PATIENT_SORTS, `Choose one of: ${PATIENT_SORTS.join(', ')}`),
    'lastName',
  ),
  sortOrder: z._default(sortOrder, 'asc'),
});

export type PatientFilter = z.output<typeof patientFilter>;

const patientQuery = z.extend(patientFilter, {
  page: pageNumber,
  pageSize,
  nextPageToken: z.optional(blankable(atMost(2000))),
});

export type PatientQuery = z.output<typeof patientQuery>;

export const identifiers = z.pick(chartDetails, {
  firstName: true,
  lastName: true,
  birthDate: true,
  email: true,
  phone: true,
});

function upToTheLimit<Item extends z.ZodMiniType>(item: Item): z.ZodMiniArray<Item> {
  return z
    .array(item, 'Enter a list')
    .check(
      z.maxLength(
        LIMITS.bulkRows,
        `Send at most ${LIMITS.bulkRows.toLocaleString('en-US')} people at a time`,
      ),
    );
}

export const topic: Topic = {
  chapter: 'Patients',
  introduction: 'The patient list, and invitations to take over a chart.',
  subject: 'the patient list',
  toldToPatient: 'contact details',
  mereLooks: ['archivePatient', 'unarchivePatient', 'tagPatient', 'listInvitable'],
};

export const patients = endpoints(topic, {
  createChart: {
    method: 'POST',
    path: '/patients',
    summary: 'Start a chart for someone who has no login, and invite them if asked',
    access: staffWith('edit-patients'),
    body: newChartForm,
    response: z.object({ patientId: id, invitation: z.optional(invitationOutcome) }),
  },
  queryPatients: {
    method: 'POST',
    path: '/patients/query/nextPageToken',
    summary: "Search the practice's patients, by page number or by `nextPageToken`",
    access: staffWith('view-patients'),
    audit: 'read',
    body: patientQuery,
    response: pageOf(patientSummary),
  },
  exportPatients: {
    method: 'POST',
    path: '/patients/export',
    summary: 'Names and contact details of every patient who matches, as CSV',
    access: staffWith('view-patients'),
    audit: 'export',
    body: patientFilter,
    response: 'file',
  },
  importPatients: {
    method: 'POST',
    path: '/patients/import',
    summary:
      'Start many charts, all or none. Someone with the name and birth date of a patient, or their `oldId`, is left out. Unknown fields are kept as imported text.',
    access: staffWith('edit-patients'),
    bulk: true,
    body: z.object({ patients: upToTheLimit(importedPatient) }),
    response: z.object({ added: z.number(), repeated: z.number() }),
  },
  findDuplicates: {
    method: 'POST',
    path: '/patients/duplicates',
    summary:
      "For each person, up to three of the practice's patients who may be them, the surest first",
    access: staffWith('view-patients'),
    audit: 'read',
    bulk: true,
    body: z.object({ people: upToTheLimit(identifiers) }),
    response: z.object({ matches: z.array(z.array(patientSummary)) }),
  },
  archivePatient: {
    method: 'PUT',
    path: '/patients/archive/{patientId}',
    summary: "Take a patient off the practice's everyday list, and cancel their invitation",
    access: chartWith('edit-patients'),
    response: done,
  },
  unarchivePatient: {
    method: 'DELETE',
    path: '/patients/archive/{patientId}',
    summary: 'Put an archived patient back on the list',
    access: chartWith('edit-patients'),
    response: done,
  },
  getPatientDetail: {
    method: 'GET',
    path: '/patients/detail/{patientId}',
    summary: "What the chart's banner shows",
    access: reads('general-information'),
    response: patientDetail,
  },
  deleteOwnAccount: {
    method: 'DELETE',
    path: '/patients',
    summary: "Close one's own record. Practices keep a read-only copy, and it can be restored.",
    access: inPerson,
    response: done,
  },
  restoreOwnAccount: {
    method: 'PUT',
    path: '/patients/restore',
    summary: "Reopen one's own record",
    access: { ...inPerson, allowsDeleted: true },
    response: done,
  },
});
