import { newPasswordNotice } from '@core/contract/new-password';
import { DONE } from '@core/contract/shapes';
import { implement } from '../../http/route';
import { readFreshProof } from './fresh-proof';
import { afterNewPassword } from './new-password';
import { dropRegistration } from './unfinished-sign-up';

export const newPasswordRoutes = implement(newPasswordNotice, {
  async reportNewPassword(call) {
    const { known } = await readFreshProof(call, call.body.idToken);
    if (known && !(await dropRegistration(call.db, known)))
      await afterNewPassword(call, known, 'reportNewPassword');
    return DONE;
  },
});
