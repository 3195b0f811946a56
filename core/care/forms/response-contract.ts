import * as z from 'zod/mini';
import { chartWith, reads, staffWith, writes } from '@core/contract/access';
import { endpoints, type Topic } from '@core/contract/endpoint';
import { pageNumber, pageOf, pageSize } from '@core/contract/paging';
import { baseVersion } from '@core/contract/record-shapes';
import { day, done, id, instant, maybeText } from '@core/contract/shapes';
import { LIMITS } from '@core/limits';
import { oneOf } from '@core/rules/choice';
import { line } from '@core/rules/text';
import { definition } from './definition';
import { RELATIONS } from './values';

/** By `linkId`, with a choice as its code and several answers as a list. */
const answers = z.record(z.string(), z.unknown(), 'Send the answers by linkId');

export const formId = z.uuid('Choose a form');

export const submission = z.object({
  formId,
  /** The version that was shown. Without it, the one that is published now. */
  formVersion: z.optional(baseVersion),
  answers,
});

export type Submission = z.output<typeof submission>;

export const draftBody = z.object({ answers });

export const formToFill = z.object({
  formId: id,
  formVersion: z.number(),
  definition,
  practiceName: z.string(),
  /** To be shown as soon as an answer alerts. */
  urgentHelp: z.string(),
  /** What this caller has typed and not sent. */
  draft: z.nullable(answers),
  /** What the caller is to the patient. Null where whoever signs has to say. */
  relation: z.nullable(oneOf(RELATIONS)),
});

export type FormToFill = z.output<typeof formToFill>;

const score = z.nullable(z.number());
const deed = z.object({ by: z.string(), at: instant });
const alert = z.object({ linkId: z.string(), question: z.string(), answer: z.string() });

export const CONSENT_STATUSES = {
  standing: 'Signed',
  expired: 'Expired',
  withdrawn: 'Withdrawn',
} as const;

export const responseSummary = z.object({
  id,
  formId: id,
  formVersion: z.number(),
  /** The first version that was scored as this one is. Scores compare only where it is the same. */
  scoredAs: z.number(),
  title: z.string(),
  practiceName: z.string(),
  /** The patient's day. */
  date: day,
  createdAt: instant,
  /** `name` is null for someone who came by a link and signed nothing. */
  filledBy: z.object({
    name: maybeText,
    as: z.enum(['self', 'guardian', 'carer', 'staff', 'link']),
  }),
  isScored: z.boolean(),
  /** Null where the form has no points, or a question with points has no answer that counts. */
  score,
  band: maybeText,
  subscales: z.array(z.object({ linkId: z.string(), name: z.string(), score, band: maybeText })),
  /** The linkIds of required questions that were left unanswered. */
  missing: z.array(z.string()),
  alerts: z.array(alert),
  alertSeen: z.nullable(deed),
  consent: z.nullable(
    z.object({
      status: oneOf(CONSENT_STATUSES),
      signer: z.string(),
      relation: oneOf(RELATIONS),
      expiresAt: z.nullable(instant),
      withdrawn: z.nullable(z.extend(deed, { reason: maybeText })),
    }),
  ),
});

export type ResponseSummary = z.output<typeof responseSummary>;

const response = z.extend(responseSummary, {
  answers,
  /** The version that was answered. */
  definition,
  /** The practice's, where an answer alerted. */
  urgentHelp: maybeText,
});

export type FormResponse = z.output<typeof response>;

const openAlert = z.object({
  id,
  patient: z.object({ id, name: z.string() }),
  title: z.string(),
  createdAt: instant,
  alerts: z.array(alert),
});

export type OpenAlert = z.output<typeof openAlert>;

export const RESPONSE_VIEWS = { all: 'All', latest: 'Latest', alerts: 'Alerts' } as const;

export const FILE_UPLOAD = { maxBytes: LIMITS.attachmentBytes } as const;

export const ANSWERS_TOPIC: Topic = {
  chapter: 'Forms',
  subject: 'forms',
  toldToPatient: 'forms',
  events: {
    submitForm: 'Filled in a form',
    submitLinkedForm: 'Filled in a form by its link',
    withdrawConsent: 'Withdrew a consent',
    markAlertSeen: 'Saw an alert from a form',
  },
  stranger: 'Someone with a link to the forms',
  mereLooks: ['saveAnswerDraft', 'markAlertSeen'],
};

const LIST = '/charts/{patientId}/form-responses';
const ONE = `${LIST}/{responseId}` as const;

export const formResponses = endpoints(ANSWERS_TOPIC, {
  getFormToFill: {
    method: 'GET',
    path: '/charts/{patientId}/forms/{formId}',
    summary: 'The published version of a form, with the caller’s draft for this patient',
    access: reads('chart'),
    response: formToFill,
  },
  saveAnswerDraft: {
    method: 'PUT',
    path: '/charts/{patientId}/forms/{formId}/draft',
    summary: 'Keep unsent answers, which nobody but the caller can read',
    access: writes('forms'),
    body: draftBody,
    response: done,
  },
  uploadFormFile: {
    method: 'POST',
    path: '/charts/{patientId}/forms/{formId}/files',
    summary: 'Store a PDF or a picture, to be given as the answer `{fileId, name}`',
    access: writes('forms'),
    upload: FILE_UPLOAD,
    response: z.object({ fileId: id }),
  },
  submitForm: {
    method: 'POST',
    path: LIST,
    summary:
      'Answer a form, and get its score. Answers to hidden questions are dropped. Only a form that is signed must be complete.',
    access: writes('forms'),
    body: submission,
    response,
  },
  listFormResponses: {
    method: 'GET',
    path: LIST,
    summary:
      'Answered forms and signed consents, newest first. `latest` has one for each form, and `alerts` those that nobody has taken up.',
    access: reads('chart'),
    query: z.object({
      page: pageNumber,
      pageSize,
      formId: z.optional(id),
      view: z._default(oneOf(RESPONSE_VIEWS), 'all'),
    }),
    response: pageOf(responseSummary),
  },
  getFormResponse: {
    method: 'GET',
    path: ONE,
    summary: 'One response, with the version of the form that was answered',
    access: reads('chart'),
    response,
  },
  getResponsePdf: {
    method: 'GET',
    path: `${ONE}/pdf`,
    summary: 'A response as a PDF, with the exact text and any signature',
    access: reads('chart'),
    response: 'file',
  },
  getResponseFile: {
    method: 'GET',
    path: `${ONE}/files/{formFileId}`,
    summary: 'A file that was given as an answer',
    access: reads('chart'),
    response: 'file',
  },
  withdrawConsent: {
    method: 'POST',
    path: `${ONE}/withdrawal`,
    summary:
      'Withdraw a consent from now on, with any other signature of that form. They stay on record.',
    access: writes('forms'),
    body: z.object({ reason: z.optional(line()) }),
    response,
  },
  markAlertSeen: {
    method: 'POST',
    path: `${ONE}/alert-seen`,
    summary: 'Record that the caller has taken up a response’s alert',
    access: chartWith('edit-charts'),
    response,
  },
  deleteFormResponse: {
    method: 'DELETE',
    path: ONE,
    summary: 'Mark a response as entered in error. One that is signed can only be withdrawn.',
    access: chartWith('edit-charts'),
    response: done,
  },
  listFormAlerts: {
    method: 'GET',
    path: '/form-alerts',
    summary: 'Responses whose alert nobody has taken up, oldest first',
    access: staffWith('view-charts'),
    query: z.object({ page: pageNumber, pageSize }),
    response: pageOf(openAlert),
  },
});
