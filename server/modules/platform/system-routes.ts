import { and, isNull, sql } from 'drizzle-orm';
import { system } from '@core/contract/system';
import { accounts } from '../../db/schema/accounts';
import { patients } from '../../db/schema/patients';
import { practices } from '../../db/schema/practices';
import { implement } from '../../http/route';

export const systemRoutes = implement(system, {
  async getHealth({ db }) {
    await db.execute(sql`select 1`);
    return { status: 'ok' } as const;
  },

  getPlatformCounts: async ({ db }) => ({
    users: await db.$count(accounts, isNull(accounts.pendingRegistration)),
    practices: await db.$count(practices, isNull(practices.disabledAt)),
    patients: await db.$count(patients, and(isNull(patients.joinedTo), isNull(patients.deletedAt))),
  }),
});
