import { forms } from '@core/care/forms/contract';
import { definition } from '@core/care/forms/definition';
import { readQuestionnaire } from '@core/care/forms/import/read-questionnaire';
import { asOnePage } from '@core/contract/paging';
import { validate } from '@server/http/read-input';
import { invalid } from '@server/http/refusal';
import { implement } from '@server/http/route';
import { changePractice } from '@server/modules/practice/details/change-practice';
import { canBeSent, readForm, readForms } from './read-forms';
import { readFormSettings, writeFormSettings } from './settings';
import { createForm, updateForm } from './write-forms';

export const formRoutes = implement(forms, {
  listForms: async ({ db, scope, query }) =>
    asOnePage(await readForms(db, scope.practiceId, query.view === 'all' ? undefined : canBeSent)),
  getForm: ({ db, scope, params }) => readForm(db, scope.practiceId, params.formId),
  createForm: ({ db, scope, body, now }) => createForm(db, scope, body, now),
  updateForm: ({ db, scope, params, body, now }) => updateForm(db, scope, params.formId, body, now),

  async importForm({ db, scope, body, now }) {
    const read = readQuestionnaire(body);
    if ('refusal' in read) throw invalid({ item: read.refusal });
    const form = { ...read, definition: validate(definition, read.definition), publish: true };
    return createForm(db, scope, form, now);
  },

  getFormSettings: ({ db, scope }) => readFormSettings(db, scope.practiceId),
  updateFormSettings: (call) =>
    changePractice(call, 'manage-practice', ({ db, practice }) =>
      writeFormSettings(db, practice.id, call.body),
    ),
});
