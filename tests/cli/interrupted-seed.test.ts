import { sql } from 'drizzle-orm';
import { expect, it, onTestFinished, vi } from 'vitest';
import { createServices } from '@server/cli/create-services';
import { readSettings } from '@server/config/settings';
import { rowsOf } from '@server/db/database';
import { seedDemo } from '@server/modules/operator/demo/seed';
import { createLogger } from '@server/services/log';
import { inMemory } from '../support/database';

// In this process, because a signal cannot be made to arrive at a chosen step.
it('finishes a seed that was interrupted, and then adds nothing', async () => {
  const database = await inMemory();
  onTestFinished(() => database.close());
  const { db } = database;
  const settings = readSettings({ SECRET_KEY: 'k'.repeat(32) }, 'demo');
  const services = createServices(db, settings, 'https://demo.example', createLogger());
  const seed = () => seedDemo({ db, services }, new Date());

  async function rowCounts() {
    const rows = await rowsOf<{ name: string }>(
      db,
      sql`select tablename as name from pg_tables where schemaname = 'public'`,
    );
    const counts: Record<string, number> = {};
    for (const { name } of rows) counts[name] = await db.$count(sql`${sql.identifier(name)}`);
    return counts;
  }

  // One login is left before it was verified, and the first invitation, near the end, fails.
  const owner = { email: 'owner@demo.example', password: 'Fictional-demo-1' };
  await services.identity.signUp(owner);
  vi.spyOn(services, 'publicUrl', 'get').mockImplementationOnce(() => {
    throw new Error('Interrupted');
  });
  await expect(seed()).rejects.toThrow('Interrupted');
  expect(await rowCounts()).toMatchObject({ identity_users: 8, accounts: 0, patients: 0 });

  await seed();
  const seeded = await rowCounts();
  expect(seeded).toMatchObject({ identity_users: 8, practices: 2, patients: 41 });
  expect(await services.identity.signIn(owner)).toMatchObject({ emailVerified: true });

  await seed();
  expect(await rowCounts()).toEqual(seeded);
});
