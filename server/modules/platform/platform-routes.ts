import { platform } from '@core/contract/platform';
import { DONE } from '@core/contract/shapes';
import { implement } from '../../http/route';
import { readAnalytics } from './analytics';
import { listPractices, listUsers } from './directory';
import { setAccountDisabled, setPracticeDisabled } from './disabling';

export const platformRoutes = implement(platform, {
  listPlatformUsers: ({ db, query }) => listUsers(db, query),
  listPlatformPractices: ({ db, query }) => listPractices(db, query),
  getPlatformAnalytics: ({ db, now }) => readAnalytics(db, now),

  async setAccountAccess({ db, scope, params, body, now }) {
    await setAccountDisabled(db, scope.caller, { ...params, ...body }, now);
    return DONE;
  },

  async setPracticeAccess({ db, params, body, now }) {
    await setPracticeDisabled(db, { ...params, ...body }, now);
    return DONE;
  },
});
