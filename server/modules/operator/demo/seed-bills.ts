import { and, eq } from 'drizzle-orm';
import { connectedAccounts } from '@server/db/schema/checkouts';
import { invoices } from '@server/db/schema/invoices';
import { saveCoding } from '@server/modules/care/bills/codings';
import { saveDetails } from '@server/modules/care/bills/details';
import { atChart, type Cast, type Stage } from './stage';

const CODING = {
  diagnoses: [{ code: 'E06.3', text: 'Hashimoto’s thyroiditis' }],
  placeOfService: 'office',
} satisfies Parameters<typeof saveCoding>[2];

/** Nora can pay online, and has a superbill for each visit that was invoiced. */
export async function seedBills({ db, now }: Stage, { clinician, nora }: Cast): Promise<void> {
  const { practiceId } = clinician;
  await db
    .insert(connectedAccounts)
    .values({ practiceId, accountId: 'acct_fictional', isReady: true });
  await saveDetails(db, practiceId, {
    taxId: '00-0000000',
    paymentNote: 'This practice is fictional. Please pay nothing.',
  });
  const scope = atChart(clinician, nora.patientId);
  const hers = and(eq(invoices.patientId, nora.patientId), eq(invoices.occasion, 'visit'));
  for (const { visitId } of await db.select().from(invoices).where(hers))
    if (visitId) await saveCoding({ db, scope, now }, visitId, CODING);
}
