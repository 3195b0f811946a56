import { fullName } from '@core/people/name';
import type { Database } from '@server/db/database';
import { writeAudit } from '@server/http/audit';
import type { ProxyStanding } from '@server/http/proxies';
import { notifyStaff } from '@server/modules/account/notifications/notify';
import { queueMail } from '@server/services/mail/outbox';
import { notifyInPerson } from './recipients';

const DEEDS = { acceptProxy: 'now has access to', giveUpAccess: 'gave up their access to' };

/** Tells the patient and the practice what a guardian or carer did about their own access, and logs it. */
export async function tellOfProxy(
  db: Database,
  { proxy, patient, email }: ProxyStanding,
  action: keyof typeof DEEDS,
  now: Date,
): Promise<void> {
  const { accountId, patientId, practiceId, role: actedAs } = proxy;
  const deed = `${proxy.name} (${email}) ${DEEDS[action]}`;
  await writeAudit(db, {
    at: now,
    action,
    kind: 'rights',
    outcome: 'allowed',
    accountId,
    actedAs,
    practiceId,
    patientId,
  });

  const subject = `${deed} your record`;
  const self = await notifyInPerson(db, patientId, { text: subject, link: '/family' }, now);
  const paragraphs = [
    `${subject}.`,
    'Log in to Throughline, and open Family and carers to see who has access.',
  ];
  if (self) await queueMail(db, { to: self.email, subject, paragraphs, link: null }, now);

  if (!practiceId) return;
  const text = `${deed} the record of ${fullName(patient)}`;
  const link = `/patients/${patientId}/family`;
  const isInQuestion = action === 'acceptProxy' && proxy.isUnconfirmed;
  const notice = isInQuestion
    ? ({
        text: `${text}, on the word of ${proxy.grantedBy}. Please confirm it`,
        right: 'view-charts',
      } as const)
    : ({ text, right: 'view-patients' } as const);
  await notifyStaff(db, { practiceId }, { ...notice, link }, now);
}
