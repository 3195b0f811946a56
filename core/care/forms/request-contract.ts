import * as z from 'zod/mini';
import { anyone, chartWith, reads } from '@core/contract/access';
import { endpoints, type Topic } from '@core/contract/endpoint';
import { pageOf } from '@core/contract/paging';
import { day, done, id, instant, maybeText } from '@core/contract/shapes';
import { optionalDate } from '@core/rules/date';
import { requiredLine } from '@core/rules/text';
import {
  ANSWERS_TOPIC,
  draftBody,
  FILE_UPLOAD,
  formId,
  formToFill,
  submission,
} from './response-contract';

const request = z.object({
  id,
  formId: id,
  title: z.string(),
  practiceName: z.string(),
  isConsent: z.boolean(),
  /** Null while it is only planned, which the patient is not shown. */
  sentAt: z.nullable(instant),
  sendOn: day,
  everyDays: z.nullable(z.number()),
  until: z.nullable(day),
  appointmentId: z.nullable(id),
  /** Someone has typed answers and not sent them. */
  isStarted: z.boolean(),
});

export type FormRequest = z.output<typeof request>;

const DAYS = 'Enter a whole number of days from 1 to 730';

export const sending = z.object({
  formIds: z
    .array(formId, 'Choose a form')
    .check(z.minLength(1, 'Choose a form'), z.maxLength(20, 'Send 20 forms or fewer')),
  /** Without it, now. */
  sendOn: z.optional(optionalDate()),
  everyDays: z.nullish(z.int(DAYS).check(z.gte(1, DAYS), z.lte(730, DAYS))),
  until: z.optional(optionalDate()),
});

const topic: Topic = {
  chapter: 'Forms',
  subject: 'the forms asked of a patient',
  toldToPatient: 'list of forms to fill in',
  events: { createFormLink: 'Made a link to a patient’s forms' },
};

export const formRequests = endpoints(topic, {
  listFormRequests: {
    method: 'GET',
    path: '/charts/{patientId}/form-requests',
    summary: 'The forms that a patient owes, and for staff those that are planned',
    access: reads('form-requests'),
    response: pageOf(request),
  },
  requestForms: {
    method: 'POST',
    path: '/charts/{patientId}/form-requests',
    summary:
      'Send forms now, on a later day, or again and again. A consent that still stands is skipped.',
    access: chartWith('edit-patients'),
    body: sending,
    response: z.object({
      /** Those that are now owed or planned. */
      formIds: z.array(id),
      /** False where there is no address to write to. */
      isEmailed: z.boolean(),
    }),
  },
  cancelFormRequest: {
    method: 'DELETE',
    path: '/charts/{patientId}/form-requests/{formRequestId}',
    summary: 'Stop asking for a form. Cancelling a planned one ends its schedule.',
    access: chartWith('edit-patients'),
    response: done,
  },
  createFormLink: {
    method: 'POST',
    keyed: false,
    path: '/charts/{patientId}/form-links',
    summary:
      'A link, good for two hours, at which the forms that are owed can be filled in with no login',
    access: chartWith('edit-patients'),
    response: z.object({ url: z.string() }),
  },
});

const token = requiredLine('This link is not complete');

const linkedForms = z.object({
  givenName: z.string(),
  practiceName: z.string(),
  forms: z.array(formToFill),
});

export type LinkedForms = z.output<typeof linkedForms>;

/** For whoever holds the secret link. Nothing that was answered earlier can be read through it. */
export const formLinks = endpoints(ANSWERS_TOPIC, {
  openFormLink: {
    method: 'POST',
    path: '/form-links/open',
    summary: 'The patient’s given name, and the forms that they owe',
    access: anyone,
    body: z.object({ token }),
    response: linkedForms,
  },
  saveLinkedDraft: {
    method: 'PUT',
    path: '/form-links/draft',
    summary: 'Keep unsent answers to a form that is owed',
    access: anyone,
    body: z.extend(draftBody, { token, formId }),
    response: done,
  },
  uploadLinkedFile: {
    method: 'POST',
    path: '/form-links/files',
    summary: 'Store a PDF or a picture for a form that is owed',
    access: anyone,
    query: z.object({ token, formId }),
    upload: FILE_UPLOAD,
    response: z.object({ fileId: id }),
  },
  submitLinkedForm: {
    method: 'POST',
    path: '/form-links/responses',
    summary: 'Answer a form that is owed. Sending the same answers again adds nothing.',
    access: anyone,
    body: z.extend(submission, { token }),
    response: z.object({ id, urgentHelp: maybeText }),
  },
});
