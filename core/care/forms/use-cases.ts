import { calls } from '@core/client/use-case';
import { forms } from './contract';
import { formRequests } from './request-contract';
import { formResponses } from './response-contract';

export const listForms = calls(forms.listForms);
export const createForm = calls(forms.createForm);
export const getForm = calls(forms.getForm);
export const updateForm = calls(forms.updateForm);
export const getFormSettings = calls(forms.getFormSettings);
export const updateFormSettings = calls(forms.updateFormSettings);

export const listFormRequests = calls(formRequests.listFormRequests);
export const requestForms = calls(formRequests.requestForms);
export const cancelFormRequest = calls(formRequests.cancelFormRequest);
export const createFormLink = calls(formRequests.createFormLink);

export const getFormToFill = calls(formResponses.getFormToFill);
export const saveAnswerDraft = calls(formResponses.saveAnswerDraft);
export const uploadFormFile = calls(formResponses.uploadFormFile);
export const submitForm = calls(formResponses.submitForm);
export const listFormResponses = calls(formResponses.listFormResponses);
export const getFormResponse = calls(formResponses.getFormResponse);
export const getResponseFile = calls(formResponses.getResponseFile);
export const getResponsePdf = calls(formResponses.getResponsePdf);
export const withdrawConsent = calls(formResponses.withdrawConsent);
export const markAlertSeen = calls(formResponses.markAlertSeen);
export const deleteFormResponse = calls(formResponses.deleteFormResponse);
export const listFormAlerts = calls(formResponses.listFormAlerts);
