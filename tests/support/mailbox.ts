import { eq } from 'drizzle-orm';
import { outbox } from '@server/db/schema/operations';
import { openMail } from '@server/services/mail/sealed-link';
import { db, services } from './backend';

/** What waits in the outbox for an address, oldest first. */
export async function mailTo(address: string) {
  const rows = await db
    .select()
    .from(outbox)
    .where(eq(outbox.recipient, address))
    .orderBy(outbox.createdAt);
  const contents = rows.flatMap(({ content }) => content ?? []);
  return Promise.all(contents.map((content) => openMail(services.mailLinks, address, content)));
}

/** The secret in the latest link sent to an address: a one-time code or an invitation's token. */
export async function codeSentTo(address: string) {
  const link = (await mailTo(address)).at(-1)?.link;
  if (!link) throw new Error(`No link was sent to ${address}`);
  const { searchParams, pathname } = new URL(link.url);
  return searchParams.get('oobCode') ?? pathname.replace('/invite/', '');
}

/** The token of the latest link about a visit that was sent to an address. */
export async function tokenSentTo(address: string) {
  const link = (await mailTo(address)).findLast((mail) => mail.link?.url.includes('#'))?.link;
  if (!link) throw new Error(`No link to a visit was sent to ${address}`);
  return new URL(link.url).hash.slice(1);
}
