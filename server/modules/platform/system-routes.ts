import { sql } from 'drizzle-orm';
import { system } from '@core/contract/system';
import { implement } from '../../http/route';

export const systemRoutes = implement(system, {
  async getHealth({ db }) {
    await db.execute(sql`select 1`);
    return { status: 'ok' } as const;
  },

  getLiveness: async () => ({ status: 'ok' }) as const,
});
