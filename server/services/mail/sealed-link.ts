import type { MailContent } from '../../db/schema/operations';
import type { Sealer } from '../sealer';
import { Undeliverable, type Mail } from './mailer';

/** For a link that opens an account or a chart. It may wait in the outbox for days, and reach a backup. */
export async function withSealedLink(sealer: Sealer, mail: Mail): Promise<Mail> {
  const { link, to } = mail;
  return {
    ...mail,
    link: link && { ...link, url: await sealer.seal(link.url, to), isSealed: true },
  };
}

export async function openMail(sealer: Sealer, to: string, content: MailContent): Promise<Mail> {
  const { link } = content;
  if (!link?.isSealed) return { ...content, to };
  const url = await sealer.open(link.url, to);
  if (url === null) throw new Undeliverable('sealed-under-another-secret');
  return { ...content, to, link: { label: link.label, url } };
}
