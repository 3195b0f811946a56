import { calls } from '@core/client/use-case';
import { family } from './contract';

export const listProxies = calls(family.listProxies);
export const nameGuardian = calls(family.nameGuardian);
export const inviteGuardian = calls(family.inviteGuardian);
export const confirmGuardian = calls(family.confirmGuardian);
export const removeGuardian = calls(family.removeGuardian);
export const inviteCarer = calls(family.inviteCarer);
export const removeCarer = calls(family.removeCarer);
export const giveUpAccess = calls(family.giveUpAccess);
export const getGuardianPolicy = calls(family.getGuardianPolicy);
export const updateGuardianPolicy = calls(family.updateGuardianPolicy);
