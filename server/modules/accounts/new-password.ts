import { auditLogin } from '../../http/audit';
import type { Call } from '../../http/route';
import { mailAccount, PASSWORD_CHANGED } from './account-mail';
import type { Account } from './contexts';
import { revokeSessions } from './sessions';

/** Ends every session, logs the change and tells the account's address. */
export function afterNewPassword(
  { db: outer, now, address }: Pick<Call, 'db' | 'now' | 'address'>,
  { id: accountId, email }: Account,
  action: string,
): Promise<void> {
  return outer.transaction(async (db) => {
    await revokeSessions(db, accountId, now);
    await auditLogin(db, { at: now, action, outcome: 'allowed', accountId, address });
    await mailAccount(db, email, PASSWORD_CHANGED, now);
  });
}
