import {
  formResponses,
  type RESPONSE_VIEWS,
  type ResponseSummary,
} from '@core/care/forms/response-contract';
import { cutToPage } from '@core/contract/paging';
import { DONE } from '@core/contract/shapes';
import { auditListed } from '@server/http/audit';
import { implement } from '@server/http/route';
import { startViewing } from '@server/modules/record/kind/viewing';
import { annotating, locked } from '@server/modules/record/ownership/change-record';
import { readOpenAlerts } from './alerts';
import { readFormToFill, saveDraft } from './drafts';
import { readFormFile, storeFormFile } from './files';
import { fillerOf } from './filler';
import { markAlertSeen, markInError, withdraw } from './mark-responses';
import { readResponse, readSummaries } from './read-responses';
import { toResponsePdf } from './response-pdf';
import { submit } from './submit';

const VIEWS: Record<
  keyof typeof RESPONSE_VIEWS,
  (each: ResponseSummary, at: number, all: ResponseSummary[]) => boolean
> = {
  all: () => true,
  latest: ({ formId }, at, all) => all.findIndex((each) => each.formId === formId) === at,
  alerts: ({ alerts, alertSeen }) => alerts.length > 0 && !alertSeen,
};

export const responseRoutes = implement(formResponses, {
  getFormToFill: async ({ db, scope, params: { formId } }) =>
    readFormToFill(db, await fillerOf(db, scope, formId), formId),

  saveAnswerDraft: locked(async ({ db, scope, params: { formId }, body, now }) => {
    await saveDraft(db, await fillerOf(db, scope, formId), { ...body, formId }, now);
    return DONE;
  }),

  uploadFormFile: async (call) =>
    storeFormFile(call, await fillerOf(call.db, call.scope, call.params.formId), call.scope.caller),

  submitForm: locked(async (call) => {
    const { db, scope, body, now } = call;
    const { id } = await submit(call, await fillerOf(db, scope, body.formId), body, now);
    return readResponse(db, scope, id, now);
  }),

  async listFormResponses({ db, scope, query, now }) {
    const wanted = query.formId?.toLowerCase();
    const all = (await readSummaries(db, scope, now)).filter(
      ({ formId }) => !wanted || formId === wanted,
    );
    return cutToPage(all.filter(VIEWS[query.view]), query);
  },

  getFormResponse: ({ db, scope, params, now }) => readResponse(db, scope, params.responseId, now),

  async getResponsePdf(call) {
    const { db, scope, params, now } = call;
    const response = await readResponse(db, scope, params.responseId, now);
    return toResponsePdf(await startViewing(call, scope, now), response);
  },

  async getResponseFile(call) {
    const { db, scope, params, now } = call;
    const { id } = await readResponse(db, scope, params.responseId, now);
    return readFormFile(call, id, params.formFileId);
  },

  withdrawConsent: locked((call) => withdraw(call, call.body.reason ?? null)),
  markAlertSeen: annotating((call) => markAlertSeen(call)),
  deleteFormResponse: locked((call) => markInError(call).then(() => DONE)),

  async listFormAlerts(call) {
    const page = cutToPage(await readOpenAlerts(call.db, call.scope.practiceId), call.query);
    await auditListed(
      call,
      page.data.map(({ patient }) => ({ patientId: patient.id })),
    );
    return page;
  },
});
