import * as z from 'zod/mini';
import { staffWith } from '@core/contract/access';
import { endpoints, type Topic } from '@core/contract/endpoint';
import { pageOf } from '@core/contract/paging';
import { SECTION_KEYS } from '@core/contract/parts';
import { againstVersion, versioned } from '@core/contract/record-shapes';
import { id, instant, maybeText } from '@core/contract/shapes';
import { oneOf } from '@core/rules/choice';
import { definition, urgentHelp } from './definition';

const formSummary = z.object({
  id,
  title: z.string(),
  /** The version that is asked for now. Null until it is first published. */
  publishedVersion: z.nullable(z.number()),
  hasDraft: z.boolean(),
  isArchived: z.boolean(),
  isExample: z.boolean(),
  /** It is signed. */
  isConsent: z.boolean(),
  isScored: z.boolean(),
  subscales: z.array(z.object({ linkId: z.string(), name: z.string() })),
});

export type FormSummary = z.output<typeof formSummary>;

const form = z.extend(formSummary, {
  ...versioned,
  /** The draft, or else the published version. */
  definition,
  /** Newest first. */
  versions: z.array(z.object({ number: z.number(), publishedAt: instant, by: z.string() })),
  notCarriedOver: z.array(z.object({ linkId: maybeText, text: z.string(), reason: z.string() })),
});

export type PracticeForm = z.output<typeof form>;

export const formSettings = z.object({
  urgentHelp,
  intakeSections: z.array(z.enum(SECTION_KEYS, 'Choose sections of the intake'), 'Send a list'),
});

export type FormSettings = z.output<typeof formSettings>;

const build = { access: staffWith('edit-charts'), response: form } as const;
const yesOrNo = z.optional(z.boolean('Enter true or false'));

const topic: Topic = {
  chapter: 'Forms',
  introduction:
    'A practice’s questionnaires and consents, whom they were sent to, and the answers.',
  subject: 'the practice’s forms',
};

export const forms = endpoints(topic, {
  listForms: {
    method: 'GET',
    path: '/forms',
    summary: 'The forms that can be sent, by title. `all` adds drafts and archived forms.',
    access: staffWith(null),
    query: z.object({
      view: z._default(oneOf({ published: 'Published', all: 'All' }), 'published'),
    }),
    response: pageOf(formSummary),
  },
  createForm: {
    ...build,
    method: 'POST',
    path: '/forms',
    summary: 'Add a form, as a draft unless `publish` is set',
    body: z.object({ definition, publish: yesOrNo }),
  },
  importForm: {
    ...build,
    method: 'POST',
    path: '/forms/import',
    summary:
      'Publish a FHIR R4 Questionnaire, which is the whole body, as a form. `notCarriedOver` lists what was lost.',
    bulk: true,
    body: z.looseObject(
      { resourceType: z.literal('Questionnaire', 'Send a FHIR Questionnaire') },
      'Send a FHIR Questionnaire',
    ),
  },
  getForm: { ...build, method: 'GET', path: '/forms/{formId}', summary: 'One form, to edit' },
  updateForm: {
    ...build,
    method: 'PUT',
    keyed: true,
    path: '/forms/{formId}',
    summary:
      'Save a draft, publish it as the next version, or archive the form. A null `definition` discards the draft.',
    bulk: true,
    body: z.object({
      definition: z.nullish(definition),
      publish: yesOrNo,
      isArchived: yesOrNo,
      ...againstVersion,
    }),
  },
  getFormSettings: {
    method: 'GET',
    path: '/form-settings',
    summary: 'The urgent-help text, and the intake sections that the practice asks for',
    access: staffWith(null),
    response: z.extend(formSettings, versioned),
  },
  updateFormSettings: {
    method: 'PUT',
    keyed: true,
    path: '/form-settings',
    summary: 'Change the urgent-help text or the intake sections. An omitted field stays.',
    access: staffWith('manage-practice'),
    body: z.extend(z.partial(formSettings), againstVersion),
    response: z.extend(formSettings, versioned),
  },
});
