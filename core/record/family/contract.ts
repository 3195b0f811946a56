import * as z from 'zod/mini';
import { chartWith, inPerson, reads, signedIn, staffWith } from '@core/contract/access';
import { endpoints, type Topic } from '@core/contract/endpoint';
import { pageOf } from '@core/contract/paging';
import { againstVersion, versioned } from '@core/contract/record-shapes';
import { done } from '@core/contract/shapes';
import { guardianAge, personForm, proxy } from './family';

const topic: Topic = {
  chapter: 'Guardians and carers',
  introduction: 'People who act for a patient with a login of their own.',
  subject: 'guardians and carers',
  toldToPatient: 'guardians and carers',
  events: {
    nameGuardian: 'Named a guardian',
    inviteGuardian: 'Granted a guardian access',
    confirmGuardian: 'Confirmed a guardian’s access',
    removeGuardian: 'Removed a guardian',
    acceptProxy: 'Accepted access to a record',
    giveUpAccess: 'Gave up their access to a record',
    outgrowGuardian: 'Ended a guardian’s access at the practice’s age',
    getGuardianPolicy: 'Looked at the age at which guardians’ access ends',
    updateGuardianPolicy: 'Changed the age at which guardians’ access ends',
  },
};

const policy = z.object({ guardianAge: z.number(), ...versioned });

export type GuardianPolicy = z.output<typeof policy>;

export const family = endpoints(topic, {
  listProxies: {
    method: 'GET',
    path: '/charts/{patientId}/family',
    summary: "A patient's guardians and carers. One of those sees only themselves.",
    access: reads('general-information'),
    response: pageOf(proxy),
  },
  nameGuardian: {
    method: 'POST',
    path: '/charts/{patientId}/guardians',
    summary: "Record a child's parent or guardian, and grant them access if asked",
    access: chartWith('edit-patients'),
    body: z.extend(personForm, { invite: z.optional(z.boolean()) }),
    response: proxy,
  },
  inviteGuardian: {
    method: 'POST',
    path: '/charts/{patientId}/guardians/{proxyId}/invitation',
    summary:
      'Grant access, by emailing an invitation. It is `held` if it needs someone who may view charts, who releases it with this same call.',
    access: chartWith('edit-patients'),
    response: proxy,
  },
  confirmGuardian: {
    method: 'PUT',
    path: '/charts/{patientId}/guardians/{proxyId}/confirmation',
    summary: 'Confirm a grant that was made by someone who may not view charts',
    access: chartWith('view-charts'),
    response: proxy,
  },
  removeGuardian: {
    method: 'DELETE',
    path: '/charts/{patientId}/guardians/{proxyId}',
    summary: "End a guardian's access at once, or cancel their invitation",
    access: chartWith('edit-patients'),
    response: done,
  },
  inviteCarer: {
    method: 'POST',
    path: '/patient/carers',
    summary: "As an adult, invite someone to act in one's record",
    access: inPerson,
    body: personForm,
    response: proxy,
  },
  removeCarer: {
    method: 'DELETE',
    path: '/patient/carers/{proxyId}',
    summary: "End a carer's access at once, or cancel their invitation",
    access: inPerson,
    response: done,
  },
  giveUpAccess: {
    method: 'DELETE',
    path: '/account/proxies/{proxyId}',
    summary: "Stop acting for someone. The id is that of the account's context.",
    access: signedIn,
    response: done,
  },
  getGuardianPolicy: {
    method: 'GET',
    path: '/practice/guardian-policy',
    summary: "The age at which a guardian's access ends",
    access: staffWith('manage-practice'),
    response: policy,
  },
  updateGuardianPolicy: {
    method: 'PUT',
    keyed: true,
    path: '/practice/guardian-policy',
    summary: 'Set that age. It applies at once, and brings back no access that has ended.',
    access: staffWith('manage-practice'),
    body: z.object({ guardianAge, ...againstVersion }),
    response: policy,
  },
});
