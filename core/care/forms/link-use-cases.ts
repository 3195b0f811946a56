import { calls } from '@core/client/use-case';
import { formLinks } from './request-contract';

export const openFormLink = calls(formLinks.openFormLink);
export const saveLinkedDraft = calls(formLinks.saveLinkedDraft);
export const uploadLinkedFile = calls(formLinks.uploadLinkedFile);
export const submitLinkedForm = calls(formLinks.submitLinkedForm);
