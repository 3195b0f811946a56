import { calls } from '../client/use-case';
import { audit } from '../contract/audit';

export const searchAuditLog = calls(audit.searchAuditLog);
export const exportAuditLog = calls(audit.exportAuditLog);
export const listRecordOpenings = calls(audit.listRecordOpenings);
