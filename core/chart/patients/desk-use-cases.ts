import { calls } from '@core/client/use-case';
import { desk } from './desk-contract';

export const listInvitable = calls(desk.listInvitable);
export const inviteMany = calls(desk.inviteMany);
export const listTags = calls(desk.listTags);
export const tagPatient = calls(desk.tagPatient);
