import { calls } from '../client/use-case';
import { system } from '../contract/system';

export const getPlatformCounts = calls(system.getPlatformCounts);
