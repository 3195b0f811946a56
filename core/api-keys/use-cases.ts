import { calls } from '../client/use-case';
import { apiKeys } from '../contract/api-keys';

export const listApiKeys = calls(apiKeys.listApiKeys);
export const issueApiKey = calls(apiKeys.issueApiKey);
export const revokeApiKey = calls(apiKeys.revokeApiKey);
