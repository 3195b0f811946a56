import { newPasswordNotice } from '@core/contract/new-password';
import { DONE } from '@core/contract/shapes';
import { auditLogin } from '../../http/audit';
import { implement } from '../../http/route';
import { readFreshProof } from './fresh-proof';
import { revokeSessions } from './sessions';

export const newPasswordRoutes = implement(newPasswordNotice, {
  async reportNewPassword(call) {
    const { db, body, now, address } = call;
    const { known } = await readFreshProof(call, body.idToken);
    if (known) {
      await revokeSessions(db, known.id, now);
      await auditLogin(db, {
        at: now,
        action: 'reportNewPassword',
        outcome: 'allowed',
        accountId: known.id,
        address,
      });
    }
    return DONE;
  },
});
