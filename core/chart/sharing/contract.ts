import * as z from 'zod/mini';
import { inPerson, staffWith } from '@core/contract/access';
import { endpoints, type Topic } from '@core/contract/endpoint';
import { pageNumber, pageOf, pageSize } from '@core/contract/paging';
import { PARTS } from '@core/contract/parts';
import { againstVersion, versioned } from '@core/contract/record-shapes';
import { day, done, id, instant, maybeText } from '@core/contract/shapes';
import { practiceId } from '@core/rules/practice-id';

const parts = z
  .array(z.enum(PARTS, `Choose among: ${PARTS.join(', ')}`), 'Enter a list')
  .check(z.maxLength(PARTS.length, 'Name each part once'));

const careLink = z.object({
  id,
  ...versioned,
  practiceName: z.string(),
  practicePhone: z.string(),
  status: z.enum(['requested', 'active', 'declined', 'ended']),
  since: instant,
  withheld: parts,
  /** When the copy was taken that the practice keeps from a link that was ended. */
  copyKeptAt: z.nullable(instant),
});

export type CareLink = z.output<typeof careLink>;

const patientRequest = z.object({
  id,
  name: z.string(),
  firstName: z.string(),
  lastName: z.string(),
  birthDate: day,
  email: maybeText,
  requestedAt: instant,
  /** The copy that approving would replace, and the parts, withheld now, that only it will go on showing. */
  copy: z.nullable(z.object({ patientId: id, loses: parts })),
});

export type PatientRequest = z.output<typeof patientRequest>;

export const joinPracticeForm = z.object({ practiceId });

export const withholdingForm = z.object({ withheld: parts });

const paged = z.object({ page: pageNumber, pageSize });

const topic: Topic = {
  chapter: 'Sharing',
  introduction: 'Which practices see a record, and its export.',
  subject: 'requests to share a record',
  events: {
    answerPatientRequest: 'Answered a request to share a record',
    setWithheldParts: 'Changed what they withhold from a practice',
    endCareLink: 'Stopped sharing with a practice',
  },
};

export const careLinks = endpoints(topic, {
  listCareLinks: {
    method: 'GET',
    path: '/patients/care-links',
    summary: 'The practices that one shares with, has shared with or has asked to join',
    access: inPerson,
    query: paged,
    response: pageOf(careLink),
  },
  requestCareLink: {
    method: 'POST',
    path: '/patients/care-links',
    summary: 'Ask to join a practice by its Practice ID',
    access: inPerson,
    body: joinPracticeForm,
    response: z.object({ practiceName: z.string() }),
  },
  withdrawCareLinkRequest: {
    method: 'DELETE',
    path: '/patients/care-links/{linkId}/request',
    summary: 'Take back a request that has not been approved',
    access: inPerson,
    response: done,
  },
  setWithheldParts: {
    method: 'PUT',
    keyed: true,
    path: '/patients/care-links/{linkId}/withheld',
    summary: 'Choose the parts of the record that a practice may neither read nor write',
    access: inPerson,
    body: z.extend(withholdingForm, againstVersion),
    response: done,
  },
  endCareLink: {
    method: 'DELETE',
    keyed: true,
    path: '/patients/care-links/{linkId}',
    summary: 'Stop sharing with a practice, which keeps a read-only copy of what it can see now',
    access: inPerson,
    response: done,
  },
  listPatientRequests: {
    method: 'GET',
    path: '/practice/patient-requests',
    summary: 'Patients waiting to join the practice, oldest first',
    access: staffWith('view-patients'),
    query: paged,
    response: pageOf(patientRequest),
  },
  answerPatientRequest: {
    method: 'PUT',
    path: '/practice/patient-requests/{linkId}',
    summary: "Approve or decline a patient's request",
    access: staffWith('edit-patients'),
    body: z.object({ approve: z.boolean('Say whether to approve') }),
    response: done,
  },
});
