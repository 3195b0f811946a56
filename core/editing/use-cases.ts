import { calls } from '../client/use-case';
import { formDrafts } from '../contract/form-drafts';

export const getFormDraft = calls(formDrafts.getFormDraft);
export const saveFormDraft = calls(formDrafts.saveFormDraft);
export const discardFormDraft = calls(formDrafts.discardFormDraft);
