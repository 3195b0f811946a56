import * as z from 'zod/mini';
import { birthDate } from '../rules/date';
import { email } from '../rules/email';
import { requiredLine } from '../rules/text';
import { anyone, chartWith, beforeSecondFactor } from './access';
import { endpoints } from './endpoint';
import { done, id } from './shapes';

// In the body, never the path, so that it stays out of proxies' logs.
const token = requiredLine('The invitation is missing');

export const invitationForm = z.object({ email: email() });
export const acceptanceForm = z.object({ birthDate });

const invitationPreview = z.object({
  practiceName: z.string(),
  email: z.string(),
  /** Set when the invitation is to work at the practice, and not to be its patient. */
  staffRole: z.optional(z.string()),
});

export type InvitationPreview = z.output<typeof invitationPreview>;

export const invitations = endpoints({
  invitePatient: {
    method: 'POST',
    path: '/patients/invitations/{patientId}',
    summary: 'Email an invitation to take over a chart. Any earlier one stops working.',
    access: chartWith('edit-patients'),
    body: invitationForm,
    response: done,
  },
  revokeInvitation: {
    method: 'DELETE',
    path: '/patients/invitations/{patientId}',
    summary: "Cancel a chart's open invitation",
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
    path: '/invitations/accept',
    summary:
      'Accept as the invited account. One that has a record must also confirm `joinRecords`.',
    access: beforeSecondFactor,
    body: z.extend(acceptanceForm, { token, joinRecords: z.optional(z.boolean()) }),
    response: z.object({ contextId: id }),
  },
});
