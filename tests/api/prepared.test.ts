import { sql } from 'drizzle-orm';
import { expect, it } from 'vitest';
import { prepared, type Given } from '@server/db/prepared';
import { practices } from '@server/db/schema/practices';
import { db } from '../support/backend';
import { aPractice } from '../support/people';

const echo = prepared((on, { text }: Given<{ text: string | null }>, times: number) =>
  on.select({ said: sql<string>`said` }).from(sql`repeat(${text ?? 'none'}, ${times}) as said`),
);

it("never answers one call with another's values, however many shapes there are", async () => {
  for (let times = 1; times <= 100; times++) {
    for (const text of ['a', null, 'b', ''])
      expect(await echo(db, { text }, times)).toEqual([{ said: (text ?? 'none').repeat(times) }]);
  }
});

it('runs in the transaction that it is given', async () => {
  await aPractice();
  const rename = prepared((on, { name }: Given<{ name: string }>) =>
    on.update(practices).set({ name: sql`${name}` }),
  );
  await rename(db, { name: 'Kept' });
  const undone = db.transaction(async (transaction) => {
    await rename(transaction, { name: 'Undone' });
    throw new Error('Roll back');
  });
  await expect(undone).rejects.toThrow('Roll back');
  expect(await db.select({ name: practices.name }).from(practices)).toEqual([{ name: 'Kept' }]);
});
