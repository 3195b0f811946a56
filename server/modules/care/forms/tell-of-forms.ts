import { and, eq, isNotNull } from 'drizzle-orm';
import { countOf } from '@core/time/format';
import { only } from '@server/db/database';
import { formRequests } from '@server/db/schema/forms';
import { patients } from '@server/db/schema/patients';
import { practices } from '@server/db/schema/practices';
import type { Backend } from '@server/http/route';
import { INVITATION_DAYS } from '@server/modules/account/sign-in/invitation-token';
import { tellPatient } from '@server/modules/practice/panel/tell-patient';
import { queueMail } from '@server/services/mail/outbox';
import { withSealedLink } from '@server/services/mail/sealed-link';
import { addressesWithoutLogin } from './addresses';
import { isOf, type Asked } from './filler';
import { createFormLink } from './links';
import { isOwed, visitStart } from './owed-forms';
import { nextReminder } from './send-forms';

/** The email names no form, since a title can give away a diagnosis. */
async function mailLink(
  { db, services }: Backend,
  asked: Asked & { email: string },
  what: string,
  now: Date,
): Promise<void> {
  const { name } = only(
    await db.select().from(practices).where(eq(practices.id, asked.practiceId)),
  );
  const { firstName } = only(
    await db.select().from(patients).where(eq(patients.id, asked.patientId)),
  );
  const subject = `${name} ${what} for ${firstName}`;
  const mail = {
    to: asked.email,
    subject,
    paragraphs: [
      `${subject}. You do not need an account.`,
      `The link works for ${INVITATION_DAYS} days. Anyone who has it can fill in and sign these forms, so please do not pass it on.`,
    ],
    link: {
      label: 'Fill in the forms',
      url: services.publicUrl + (await createFormLink(db, asked, now)),
    },
  };
  await queueMail(db, await withSealedLink(services.mailLinks, mail), now);
}

/** One email for all that a patient owes. The record must be locked. */
export async function tellOfForms(backend: Backend, asked: Asked, now: Date): Promise<void> {
  const { db } = backend;
  const { id, formId, timesTold, tellAt } = formRequests;
  const owed = await db
    .select({ id, formId, timesTold, tellAt, visitStart })
    .from(formRequests)
    .where(and(isOf(formRequests, asked), isOwed));
  if (!owed.some((each) => each.tellAt && each.tellAt <= now)) return;
  for (const each of owed) {
    const told = each.timesTold + 1;
    await db
      .update(formRequests)
      .set({ timesTold: told, tellAt: nextReminder(told, each.visitStart, now) })
      .where(and(eq(id, each.id), isNotNull(tellAt)));
  }

  const count = countOf(new Set(owed.map((each) => each.formId)).size, 'form');
  const isFirst = owed.some((each) => each.timesTold === 0);
  const what = isFirst ? `asks you to fill in ${count}` : `is still waiting for ${count}`;
  const addresses = await addressesWithoutLogin(db, asked, now);
  for (const email of addresses) await mailLink(backend, { ...asked, email }, what, now);
  await tellPatient(backend, asked, { what, link: '/forms', action: 'Fill in the forms' }, now);
}
