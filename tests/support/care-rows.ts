import { messages } from '@core/care/messages/contract';
import { notes } from '@core/care/notes/contract';
import { BLANK_SOAP } from '@core/care/notes/note';
import { plans } from '@core/care/plans/contract';
import { BLANK_PLAN } from '@core/care/plans/plan';
import { templates } from '@core/care/plans/template-contract';
import type { Practice } from './people';
import { PNG } from './picture';

const NOTE_TEMPLATE = { kind: 'note', name: 'Follow-up', content: BLANK_SOAP } as const;
const FOLATE = { kind: 'supplement', name: 'Folate', dose: '1 mg', frequency: 'Noon', purpose: '' };
const LABS = [{ name: 'TSH', due: '2026-04-01' }];

export async function aPublishedPlan(author, patientId: string, content) {
  const draft = await author.call(plans.startPlan, { patientId });
  const body = Object.fromEntries(
    Object.entries(content).map(([field, to]) => [field, { from: draft.content[field], to }]),
  );
  const { version } = await author.call(plans.editPlan, { patientId, planId: draft.id, body });
  return author.call(plans.publishPlan, { patientId, planId: draft.id, body: { version } });
}

/** A note, a plan, a template and a conversation, for `aFullRecord`. */
export async function careRows({ owner }: Practice, patientId: string) {
  const published = await aPublishedPlan(owner, patientId, { labs: LABS, treatments: [FOLATE] });
  const file = await owner.call(messages.uploadAttachment, { patientId, body: PNG });
  const message = { text: 'Hello', attachments: [{ ...file, fileName: 'a.png' }] };
  return {
    ids: {
      noteId: (await owner.call(notes.startNote, { patientId, body: { date: '2026-01-05' } })).id,
      planId: (await owner.call(plans.startPlan, { patientId })).id,
      plannedLabId: published.labs[0].id,
      templateId: (await owner.call(templates.createTemplate, { body: NOTE_TEMPLATE })).id,
      threadId: (
        await owner.call(messages.startThread, {
          patientId,
          body: { ...message, subject: 'Hello' },
        })
      ).id,
      attachmentId: file.id,
    },
    bodies: {
      takePlannedDose: { planId: published.id, index: 0, slot: 'midday', date: '2026-03-16' },
      startNote: { date: '2026-01-05' },
      editNote: { plan: { from: '', to: 'Rest' } },
      signNote: { version: 1, isShared: false },
      shareNote: { isShared: true },
      keepNote: { isKeptFromGuardians: false },
      keepThread: { isKeptFromGuardians: false },
      addAddendum: { text: 'More' },
      editPlan: { labs: { from: LABS, to: LABS } },
      publishPlan: { version: 1 },
      markLabDone: { isDone: true },
      createTemplate: {
        kind: 'plan',
        name: 'Iron',
        content: { ...BLANK_PLAN, labs: [{ name: 'Ferritin', due: '8' }] },
      },
      updateTemplate: NOTE_TEMPLATE,
      startThread: { subject: 'Hello', text: 'Hello' },
      sendMessage: { text: 'Hello' },
      markThreadRead: { shown: 1 },
      settleThread: { shown: 1 },
      assignThread: { assigneeId: null },
      uploadAttachment: PNG,
    },
  };
}
