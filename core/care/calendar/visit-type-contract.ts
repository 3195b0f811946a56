import * as z from 'zod/mini';
import { staffWith } from '@core/contract/access';
import { endpoints, type Topic } from '@core/contract/endpoint';
import { againstVersion, versioned } from '@core/contract/record-shapes';
import { id } from '@core/contract/shapes';
import { visitTypeFields } from './visit-type';

export const visitType = z.extend(visitTypeFields, { id, ...versioned });

export type VisitType = z.output<typeof visitType>;

const topic: Topic = { chapter: 'Calendar', subject: 'visit types' };

export const visitTypes = endpoints(topic, {
  listVisitTypes: {
    method: 'GET',
    path: '/practice/visit-types',
    summary:
      'Every visit type, retired ones included, and the providers, branches and forms that one can name',
    access: staffWith('manage-practice'),
    response: z.object({
      data: z.array(visitType),
      currency: z.string(),
      providers: z.array(z.object({ id, name: z.string(), hasMeetingUrl: z.boolean() })),
      branches: z.array(z.object({ id, name: z.string() })),
      forms: z.array(z.object({ id, name: z.string() })),
    }),
  },
  createVisitType: {
    method: 'POST',
    path: '/practice/visit-types',
    summary: 'Add a visit type. With no `providerIds` or `branchIds`, it is offered by all.',
    access: staffWith('manage-practice'),
    body: visitTypeFields,
    response: visitType,
  },
  updateVisitType: {
    method: 'PUT',
    keyed: true,
    path: '/practice/visit-types/{visitTypeId}',
    summary: 'Change or retire a visit type. Booked visits keep their length, buffer and price.',
    access: staffWith('manage-practice'),
    body: z.extend(visitTypeFields, againstVersion),
    response: visitType,
  },
});
