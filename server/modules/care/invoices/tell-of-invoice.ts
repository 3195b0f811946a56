import { eq } from 'drizzle-orm';
import type { Invoice } from '@core/care/invoices/shapes';
import { only } from '@server/db/database';
import { practices } from '@server/db/schema/practices';
import { notifyPatient } from '@server/modules/practice/panel/recipients';
import type { Posting } from './append-entry';

/** It names no service, which could be clinical. A draft, or an invoice for nothing, is no news. */
export async function tellOfInvoice(posting: Posting, { status }: Invoice): Promise<void> {
  if (status !== 'open') return;
  const { db, practiceId, now } = posting;
  const { name } = only(await db.select().from(practices).where(eq(practices.id, practiceId)));
  await notifyPatient(db, posting, { text: `${name} sent you an invoice`, link: '/bills' }, now);
}
