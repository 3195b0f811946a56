import { calls } from '@core/client/use-case';
import { trials } from './contract';
import { outcomes } from './outcome-contract';

export const listTrials = calls(trials.listTrials);
export const getTrial = calls(trials.getTrial);
export const startTrial = calls(trials.startTrial);
export const updateTrial = calls(trials.updateTrial);
export const closeTrial = calls(trials.closeTrial);
export const reopenTrial = calls(trials.reopenTrial);
export const deleteTrial = calls(trials.deleteTrial);
export const listDueTrials = calls(trials.listDueTrials);
export const listOutcomes = calls(outcomes.listOutcomes);
export const listOutcomePatients = calls(outcomes.listOutcomePatients);
