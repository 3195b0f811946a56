import * as z from 'zod/mini';
import { soap } from '@core/care/notes/note';
import { staffWith } from '@core/contract/access';
import { endpoints, type Topic } from '@core/contract/endpoint';
import { pageOf } from '@core/contract/paging';
import { againstVersion, versioned } from '@core/contract/record-shapes';
import { done, id } from '@core/contract/shapes';
import { requiredLine } from '@core/rules/text';
import { sentTemplatePlan } from './plan';

export const templateName = requiredLine('Enter a name for the template');

const KINDS = 'Choose one of: note, plan';
const ofNote = z.object({ kind: z.literal('note'), name: templateName, content: soap });
const ofPlan = z.object({ kind: z.literal('plan'), name: templateName, content: sentTemplatePlan });
export const templateBody = z.discriminatedUnion('kind', [ofNote, ofPlan], KINDS);
const templateChange = z.discriminatedUnion(
  'kind',
  [z.extend(ofNote, againstVersion), z.extend(ofPlan, againstVersion)],
  KINDS,
);
const stored = { id, ...versioned };
const template = z.discriminatedUnion('kind', [z.extend(ofNote, stored), z.extend(ofPlan, stored)]);

export type TemplateBody = z.output<typeof templateBody>;
export type Template = z.output<typeof template>;

const access = staffWith('edit-charts');

const topic: Topic = { chapter: 'Care', subject: 'templates' };

export const templates = endpoints(topic, {
  listTemplates: {
    method: 'GET',
    path: '/templates',
    summary: "The practice's templates for notes and care plans, by name",
    access,
    response: pageOf(template),
  },
  createTemplate: {
    method: 'POST',
    path: '/templates',
    summary: 'Add a template',
    access,
    body: templateBody,
    response: template,
  },
  updateTemplate: {
    method: 'PUT',
    keyed: true,
    path: '/templates/{templateId}',
    summary: 'Replace a template. What was written from it stays as it is.',
    access,
    body: templateChange,
    response: template,
  },
  deleteTemplate: {
    method: 'DELETE',
    path: '/templates/{templateId}',
    summary: 'Delete a template',
    access,
    response: done,
  },
});
