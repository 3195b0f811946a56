import * as z from 'zod/mini';
import { invitationOutcome } from '@core/chart/invitations/contract';
import { chartWith, staffWith } from '@core/contract/access';
import { endpoints } from '@core/contract/endpoint';
import { id } from '@core/contract/shapes';
import { oneOf } from '@core/rules/choice';
import { INVITATION_OBSTACLES, INVITED_AT_ONCE } from './chart';
import { patientSummary, topic } from './contract';
import { tag, tags } from './tags';

const invitable = z.extend(
  z.pick(patientSummary, {
    patientId: true,
    firstName: true,
    lastName: true,
    birthDate: true,
    email: true,
  }),
  { obstacle: z.nullable(oneOf(INVITATION_OBSTACLES)) },
);

export type Invitable = z.output<typeof invitable>;

const bulkOutcome = z.object({
  patientId: id,
  outcome: z.enum([...invitationOutcome.options, 'skipped']),
  /** Why they were skipped. */
  reason: z.optional(z.string()),
});

export type BulkOutcome = z.output<typeof bulkOutcome>;

export const desk = endpoints(topic, {
  listInvitable: {
    method: 'POST',
    path: '/patients/query/invitable',
    summary:
      'The patients who have no login, each with what stands in the way of inviting them with many others',
    access: staffWith('view-patients'),
    audit: 'read',
    body: z.object({ tag: z.nullish(tag) }),
    response: z.object({ patients: z.array(invitable) }),
  },
  inviteMany: {
    method: 'POST',
    // Each is saved by itself, and whoever is invited already is left out of a second try.
    keyed: false,
    path: '/patients/bulk-invitations',
    summary: `Invite up to ${INVITED_AT_ONCE} patients, each at their chart's address`,
    access: staffWith('edit-patients'),
    body: z.object({
      patientIds: z
        .array(id, 'Enter a list')
        .check(
          z.maxLength(INVITED_AT_ONCE, `Invite at most ${INVITED_AT_ONCE} patients at a time`),
        ),
    }),
    response: z.object({ outcomes: z.array(bulkOutcome) }),
  },
  listTags: {
    method: 'GET',
    path: '/practice/patient-tags',
    summary: 'The tags that the practice has in use',
    access: staffWith('view-patients'),
    response: z.object({ tags: z.array(z.string()) }),
  },
  tagPatient: {
    method: 'PUT',
    path: '/patients/tags/{patientId}',
    summary: "Add and remove the practice's own tags",
    access: chartWith('edit-patients'),
    body: z.object({ add: z._default(tags, []), remove: z._default(tags, []) }),
    response: z.object({ tags: z.array(z.string()) }),
  },
});
