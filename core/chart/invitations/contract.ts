import * as z from 'zod/mini';
import { anyone, chartWith, beforeSecondFactor, staffWith } from '@core/contract/access';
import { endpoints, type Topic } from '@core/contract/endpoint';
import { pageNumber, pageOf, pageSize } from '@core/contract/paging';
import { day, done, id, instant, maybeText } from '@core/contract/shapes';
import { birthDate } from '@core/rules/date';
import { email } from '@core/rules/email';
import { requiredLine } from '@core/rules/text';

// In the body, never the path, so that it stays out of proxies' logs.
const token = requiredLine('The invitation is missing');

export const invitationForm = z.object({ email: email() });
export const acceptanceForm = z.object({ birthDate });

const invitationPreview = z.object({
  practiceName: z.string(),
  email: z.string(),
  /** Set when the invitation is to work at the practice, and not to be its patient. */
  staffRole: z.optional(z.string()),
  /** Set when it is to act for someone. For a carer, `practiceName` is the patient's given name. */
  proxy: z.optional(z.object({ role: z.enum(['guardian', 'carer']), firstName: z.string() })),
});

export type InvitationPreview = z.output<typeof invitationPreview>;

/** A `held` invitation is not sent until someone who may view charts releases it. */
export const invitationOutcome = z.enum(['sent', 'held']);

export type InvitationOutcome = z.output<typeof invitationOutcome>;

export const heldInvitation = z.object({
  invitationId: id,
  email: z.string(),
  typedBy: z.string(),
  askedAt: instant,
  isStaffAddress: z.boolean(),
});

export type HeldInvitation = z.output<typeof heldInvitation>;

/** Sent or accepted, on the word of someone who may not view charts. */
export const unconfirmedInvitation = z.object({
  invitationId: id,
  email: z.string(),
  typedBy: z.string(),
  sentAt: instant,
  isAccepted: z.boolean(),
});

/** The invited account's own record, whose name or birth date is not the chart's. */
export const askedJoin = z.object({
  invitationId: id,
  email: z.string(),
  name: z.string(),
  birthDate: day,
});

export type AskedJoin = z.output<typeof askedJoin>;

const chartLogin = z.object({
  loginId: id,
  /** Null where the patient withholds general information. */
  email: maybeText,
  since: instant,
  /** The record is not this practice's alone, so detaching leaves it with the login and gives the practice a chart of its own. */
  keepsRecord: z.boolean(),
});

export type ChartLogin = z.output<typeof chartLogin>;

const waitingInvitation = z.object({
  patientId: id,
  patientName: z.string(),
  /** `held` waits to be released, and `asked` for a decision on joining two records. */
  status: z.enum(['held', 'asked']),
  since: instant,
});

export type WaitingInvitation = z.output<typeof waitingInvitation>;

// The id makes sure that the answer is to what was on the screen.
const decision = z.object({ invitationId: id, approve: z.boolean('Say whether to approve') });

const topic: Topic = {
  chapter: 'Patients',
  subject: 'an invitation',
  events: {
    acceptInvitation: 'Accepted an invitation',
    releaseInvitation: 'Decided on a held invitation',
    confirmAddress: 'Confirmed an invited address',
    answerJoin: 'Decided whether to join two records',
    getChartLogin: 'Looked at who logs in to the chart',
    detachLogin: 'Detached a login',
  },
};

export const invitations = endpoints(topic, {
  invitePatient: {
    method: 'POST',
    path: '/patients/invitations/{patientId}',
    summary:
      'Email an invitation to take over a chart, or hold it for release. Any earlier one stops working.',
    access: chartWith('edit-patients'),
    body: invitationForm,
    response: z.extend(done, { invitation: invitationOutcome }),
  },
  listWaitingInvitations: {
    method: 'GET',
    path: '/waiting-invitations',
    summary: 'The invitations that wait for a decision which the caller may take, oldest first',
    access: staffWith('view-charts'),
    query: z.object({ page: pageNumber, pageSize }),
    response: pageOf(waitingInvitation),
  },
  releaseInvitation: {
    method: 'PUT',
    path: '/patients/invitations/{patientId}/release',
    summary: "Send a chart's held invitation, or refuse to",
    access: chartWith('view-charts'),
    body: decision,
    response: done,
  },
  confirmAddress: {
    method: 'PUT',
    path: '/patients/invitations/{patientId}/confirmation',
    summary: "Confirm that the address of a chart's unconfirmed invitation is the patient's",
    access: chartWith('view-charts'),
    body: z.object({ invitationId: id }),
    response: done,
  },
  answerJoin: {
    method: 'PUT',
    path: '/patients/invitations/{patientId}/join',
    summary: 'Join a chart to a record that has another name or birth date, or keep the two apart',
    access: chartWith('edit-charts'),
    body: decision,
    response: done,
  },
  getChartLogin: {
    method: 'GET',
    path: '/patients/login/{patientId}',
    summary: 'Who logs in to a chart, and what detaching them would do',
    access: chartWith('edit-charts'),
    response: z.object({ login: z.nullable(chartLogin) }),
  },
  detachLogin: {
    method: 'POST',
    path: '/patients/login/{patientId}/detach',
    summary: "End a login's access to a chart. Answers the id that the chart has from now on.",
    access: chartWith('edit-charts'),
    body: z.object({ loginId: id }),
    response: z.object({ patientId: id }),
  },
  revokeInvitation: {
    method: 'DELETE',
    path: '/patients/invitations/{patientId}',
    summary: "Cancel a chart's invitation, whether it was sent or still waits",
    access: chartWith('edit-patients'),
    response: done,
  },
  previewInvitation: {
    method: 'POST',
    path: '/invitations/preview',
    summary: 'Who sent an invitation, and to which address',
    access: anyone,
    body: z.object({ token }),
    response: invitationPreview,
  },
  acceptInvitation: {
    method: 'POST',
    keyed: false,
    path: '/invitations/accept',
    summary:
      'Accept as the invited account. One that has a record must also confirm `joinRecords`, and gets 409 `join-waiting` if the practice has to allow the join.',
    access: beforeSecondFactor,
    body: z.extend(acceptanceForm, { token, joinRecords: z.optional(z.boolean()) }),
    response: z.object({ contextId: id }),
  },
});
