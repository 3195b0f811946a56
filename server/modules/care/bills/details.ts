import { eq } from 'drizzle-orm';
import type { BillingDetails } from '@core/care/bills/contract';
import type { Database } from '@server/db/database';
import { billingDetails } from '@server/db/schema/bills';
import { assertCurrent } from '@server/http/refusal';

export async function readDetails(db: Database, practiceId: string): Promise<BillingDetails> {
  const { taxId, paymentNote, version } = billingDetails;
  const [row] = await db
    .select({ taxId, paymentNote, version })
    .from(billingDetails)
    .where(eq(billingDetails.practiceId, practiceId));
  return row ?? { taxId: null, paymentNote: null, version: 0 };
}

/** The practice is locked. */
export async function saveDetails(
  db: Database,
  practiceId: string,
  { version: seen, ...fields }: Omit<BillingDetails, 'version'> & { version?: number },
): Promise<BillingDetails> {
  const { version } = await readDetails(db, practiceId);
  assertCurrent(seen, version);
  const saved = { ...fields, version: version + 1 };
  await db
    .insert(billingDetails)
    .values({ ...saved, practiceId })
    .onConflictDoUpdate({ target: billingDetails.practiceId, set: saved });
  return saved;
}
