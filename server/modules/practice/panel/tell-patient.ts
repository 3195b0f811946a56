import { eq } from 'drizzle-orm';
import { only } from '@server/db/database';
import { practices } from '@server/db/schema/practices';
import type { Backend } from '@server/http/route';
import { queueMail } from '@server/services/mail/outbox';
import { addressed, notifyPatient, type Concerned } from './recipients';

interface News {
  /** Follows the practice's name. It goes by email, so it says nothing of anyone's health. */
  what: string;
  link: string;
  action: string;
}

/** By notification and email, to the patient and whoever acts for them, if they have a login. */
export async function tellPatient(
  { db, services }: Backend,
  concerned: Concerned,
  { what, link, action }: News,
  now: Date,
): Promise<void> {
  const { name } = only(
    await db.select().from(practices).where(eq(practices.id, concerned.practiceId)),
  );
  const text = `${name} ${what}`;
  for (const recipient of await notifyPatient(db, concerned, { text, link }, now)) {
    const subject = addressed(recipient, text);
    const mail = {
      to: recipient.email,
      subject,
      paragraphs: [
        `${subject}. Log in to Throughline to go on.`,
        'Please do not reply to this email.',
      ],
      link: { label: action, url: services.publicUrl + recipient.pathTo(link) },
    };
    await queueMail(db, mail, now);
  }
}
