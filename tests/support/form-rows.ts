import { forms } from '@core/care/forms/contract';
import { formRequests } from '@core/care/forms/request-contract';
import { formResponses } from '@core/care/forms/response-contract';
import type { Practice } from './people';
import { PNG } from './picture';
import { MOOD } from './questionnaires';

export const CONSENT = {
  title: 'Agreement',
  validMonths: 12,
  items: [
    { linkId: 'terms', type: 'note', text: 'I agree to be cared for.' },
    { linkId: 'card', type: 'file', text: 'Your insurance card' },
    { linkId: 'signed', type: 'signature', text: 'Sign here' },
  ],
};

export const SIGNED = { signed: { name: 'Ada Quill', relation: 'self' } };

export async function aForm({ owner }: Practice, definition: object = CONSENT) {
  return (await owner.call(forms.createForm, { body: { definition, publish: true } })).id;
}

export function tokenIn(url: string) {
  return url.split('/fill/')[1];
}

/** A consent that is signed with a file, and a questionnaire that is owed, for `aFullRecord`. */
export async function formRows(practice: Practice, patientId: string) {
  const { owner } = practice;
  const consentId = await aForm(practice);
  const { id: formId } = await owner.call(forms.importForm, { body: MOOD });
  const file = { patientId, formId: consentId, body: PNG };
  const { fileId } = await owner.call(formResponses.uploadFormFile, file);
  const answers = { ...SIGNED, card: { fileId, name: 'Card' } };
  const signed = await owner.call(formResponses.submitForm, {
    patientId,
    body: { formId: consentId, answers },
  });
  await owner.call(formRequests.requestForms, { patientId, body: { formIds: [formId] } });
  const [request] = (await owner.call(formRequests.listFormRequests, { patientId })).data;
  const link = {
    formId,
    token: tokenIn((await owner.call(formRequests.createFormLink, { patientId })).url),
  };
  const filled = { formId, answers: { low: 'never' } };
  return {
    link,
    ids: { formId, responseId: signed.id, formFileId: fileId, formRequestId: request.id },
    bodies: {
      createForm: { definition: CONSENT, publish: true },
      updateForm: { definition: CONSENT, publish: false, isArchived: false },
      importForm: MOOD,
      updateFormSettings: { urgentHelp: 'Call us', intakeSections: ['medical-history'] },
      saveAnswerDraft: filled,
      uploadFormFile: PNG,
      submitForm: filled,
      withdrawConsent: { reason: 'Moving away' },
      requestForms: { formIds: [formId], sendOn: '2036-01-05', everyDays: 7, until: '2036-03-01' },
      openFormLink: link,
      saveLinkedDraft: { ...link, ...filled },
      uploadLinkedFile: PNG,
      submitLinkedForm: { ...link, ...filled },
    },
  };
}
