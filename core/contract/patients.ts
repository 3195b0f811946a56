import * as z from 'zod/mini';
import { newChartForm, PATIENT_STATUSES } from '../patients/chart';
import { GENDERS } from '../people/gender';
import { oneOf } from '../rules/choice';
import { optionalDate } from '../rules/date';
import { atMost, blankable, line } from '../rules/text';
import { demographics } from '../sections/general-information';
import { allergyStatus } from '../sections/medical-history';
import { reads, staffWith, thePatient } from './access';
import { endpoints } from './endpoint';
import { pageNumber, pageOf, pageSize, sortOrder } from './paging';
import { done, id, instant } from './shapes';

const patientSummary = z.extend(demographics, {
  patientId: id,
  status: oneOf(PATIENT_STATUSES),
  addedAt: instant,
  sectionsCompleted: z.number(),
});

export type PatientSummary = z.output<typeof patientSummary>;

const patientDetail = z.extend(patientSummary, {
  /** From this moment the chart is a read-only copy. */
  deletedAt: z.nullable(instant),
  invitation: z.nullable(z.object({ email: z.string(), sentAt: instant, expiresAt: instant })),
  /** Null for staff who may not view charts. */
  allergies: z.nullable(allergyStatus),
});

export type PatientDetail = z.output<typeof patientDetail>;

const PATIENT_SORTS = ['lastName', 'firstName', 'birthDate', 'createdAt'] as const;

const patientQuery = z.object({
  search: z.optional(line()),
  gender: z.nullish(oneOf(GENDERS)),
  status: z.nullish(oneOf(PATIENT_STATUSES)),
  birthDateFrom: z.optional(optionalDate()),
  birthDateTo: z.optional(optionalDate()),
  sortBy: z._default(
    z.enum(PATIENT_SORTS, `Choose one of: ${PATIENT_SORTS.join(', ')}`),
    'lastName',
  ),
  sortOrder: z._default(sortOrder, 'asc'),
  page: pageNumber,
  pageSize,
  nextPageToken: z.optional(blankable(atMost(2000))),
});

export type PatientQuery = z.output<typeof patientQuery>;

export const patients = endpoints({
  createChart: {
    method: 'POST',
    path: '/patients',
    summary: 'Start a chart for someone who has no login, and invite them if asked',
    access: staffWith('edit-patients'),
    body: newChartForm,
    response: z.object({ patientId: id }),
  },
  queryPatients: {
    method: 'POST',
    path: '/patients/query/nextPageToken',
    summary: "Search the practice's patients, by page number or by `nextPageToken`",
    access: staffWith('view-patients'),
    body: patientQuery,
    response: pageOf(patientSummary),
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
    access: thePatient,
    response: done,
  },
  restoreOwnAccount: {
    method: 'PUT',
    path: '/patients/restore',
    summary: "Reopen one's own record",
    access: { kind: 'patient', allowsDeleted: true },
    response: done,
  },
});
