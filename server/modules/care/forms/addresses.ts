import { eq } from 'drizzle-orm';
import { only, type Database } from '@server/db/database';
import { patients } from '@server/db/schema/patients';
import { loginEmailOf } from '@server/modules/practice/panel/login-email';
import type { Asked } from './filler';

export async function hasLogin(db: Database, { patientId }: Asked): Promise<boolean> {
  return (await loginEmailOf(db, patientId)) !== null;
}

/** Where a secret link may be sent. A record that has a login is filled in through that alone. */
export async function addressesWithoutLogin(db: Database, asked: Asked): Promise<string[]> {
  if (await hasLogin(db, asked)) return [];
  const { email } = only(await db.select().from(patients).where(eq(patients.id, asked.patientId)));
  return email ? [email] : [];
}
