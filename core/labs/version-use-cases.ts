import { calls } from '../client/use-case';
import { labVersions } from '../contract/lab-versions';

export const checkImport = calls(labVersions.checkImport);
export const getResultHistory = calls(labVersions.getResultHistory);
export const getResultNotices = calls(labVersions.getResultNotices);
export const settleResults = calls(labVersions.settleResults);
