import { formatLongDay, formatStart, formatTimes, formatZone } from '@core/care/calendar/format';
import { formatPhone } from '@core/people/phone';
import type { Backend } from '@server/http/route';
import { addresseesOf } from '@server/modules/practice/panel/addressees';
import { queueMail } from '@server/services/mail/outbox';
import { calendarFile } from './calendar-file';
import { addressOf, type FullVisit } from './read-visits';

const WORDS = {
  confirmed: { subject: 'Visit confirmed', opening: 'Your visit is confirmed.' },
  moved: { subject: 'Visit moved', opening: 'Your visit has changed. These are the new details.' },
  reminder: { subject: 'Visit reminder', opening: 'This is a reminder of your visit.' },
  cancelled: { subject: 'Visit cancelled', opening: 'This visit has been cancelled.' },
  declined: {
    subject: 'Visit not confirmed',
    opening: 'We could not confirm the time that you asked for. Please choose another.',
  },
};

/** Who, when and where, and nothing else: mail is not private. */
export async function mailPatient(
  { db, services }: Backend,
  kind: keyof typeof WORDS,
  full: FullVisit,
  now: Date,
): Promise<void> {
  const { visit, patient, practice, branch, providerName } = full;
  if (patient.deletedAt) return;

  const { subject, opening } = WORDS[kind];
  for (const { email, about, pathTo } of await addresseesOf(db, patient, practice.id, now)) {
    const mail = {
      to: email,
      subject: `${subject}${about ? ` for ${about}` : ''}: ${formatStart(visit.date, visit.startTime)}, ${practice.name}`,
      paragraphs: [
        about ? `You get this email on behalf of ${about}.` : `Hello ${patient.firstName},`,
        opening,
        `${formatLongDay(visit.date)}, ${formatTimes(visit)} (${formatZone(branch.timeZone)}), with ${providerName}.`,
        `${practice.name}, ${addressOf(branch)}. Phone: ${formatPhone(branch.primaryPhoneNumber)}.`,
      ],
      link: pathTo && { label: 'See your visits', url: services.publicUrl + pathTo('/visits') },
      attachments: kind === 'declined' ? [] : [calendarFile(full, email, now)],
    };
    await queueMail(db, mail, now);
  }
}
