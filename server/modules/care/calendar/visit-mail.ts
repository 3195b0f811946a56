import {
  formatLongDay,
  formatStart,
  formatStartIn,
  formatTimes,
  formatZone,
} from '@core/care/calendar/format';
import { formatPhone } from '@core/people/phone';
import type { Database } from '@server/db/database';
import type { Backend } from '@server/http/route';
import {
  addresseeAt,
  addresseesOf,
  type Addressee,
} from '@server/modules/practice/panel/addressees';
import { queueMail } from '@server/services/mail/outbox';
import { withSealedLink } from '@server/services/mail/sealed-link';
import { calendarFile } from './calendar-file';
import { addressOf, meetingUrlOf, noticeEndsAt, type FullVisit } from './read-visits';
import { linkTo } from './visit-link';

const WORDS = {
  confirmed: {
    subject: 'Visit confirmed',
    opening: 'Your visit is confirmed.',
    ofSeveral: 'These visits are confirmed.',
  },
  moved: {
    subject: 'Visit moved',
    opening: 'Your visit has changed. These are the new details.',
    ofSeveral: 'Your visits have changed. These are the new details.',
  },
  reminder: { subject: 'Visit reminder', opening: 'This is a reminder of your visit.' },
  cancelled: {
    subject: 'Visit cancelled',
    opening: 'This visit has been cancelled.',
    ofSeveral: 'These visits have been cancelled.',
  },
  declined: {
    subject: 'Visit not confirmed',
    opening: 'We could not confirm the time that you asked for. Please choose another.',
  },
};

/** Whoever booked it online goes on hearing of this one visit when its chart is merged into another. */
export async function addresseesOfVisit(
  db: Database,
  { visit, patient }: FullVisit,
  now: Date,
): Promise<Addressee[]> {
  if (patient.deletedAt) return [];
  const usual = await addresseesOf(db, patient, visit.practiceId, now);
  const { bookerEmail } = visit;
  if (!bookerEmail || usual.some(({ email }) => email === bookerEmail)) return usual;
  return [...usual, ...(await addresseeAt(db, patient, bookerEmail, now))];
}

export function greeting({ about }: Addressee, firstName: string): string {
  return about ? `You get this email on behalf of ${about}.` : `Hello ${firstName},`;
}

function whereabouts({ visit, practice, branch, providerUrl }: FullVisit): string[] {
  const phone = `Phone: ${formatPhone(branch.primaryPhoneNumber)}.`;
  if (!visit.isVideo) return [`${practice.name}, ${addressOf(branch)}. ${phone}`];
  const url = meetingUrlOf(visit, providerUrl);
  const joining = url
    ? `Join the video visit at ${url}`
    : 'This is a video visit. The practice will give you the link.';
  return [...(visit.status === 'cancelled' ? [] : [joining]), `${practice.name}. ${phone}`];
}

function aboutNotice(full: FullVisit, now: Date): string[] {
  if (full.visit.status !== 'booked' || full.practice.noticeHours === 0) return [];
  const until = noticeEndsAt(full);
  return until > now
    ? [
        `You can move or cancel it online until ${formatStartIn(full.branch.timeZone, until.toISOString())}.`,
      ]
    : ['To move or cancel it, please call.'];
}

/** Who, when and where, and nothing else, not even the visit's type: mail is not private. `later` are more of its series. */
export async function mailPatient(
  { db, services }: Backend,
  kind: keyof typeof WORDS,
  full: FullVisit,
  now: Date,
  later: FullVisit[] = [],
): Promise<void> {
  const { visit, patient, practice } = full;
  const words = WORDS[kind];
  const visits = [full, ...later];
  const start = formatStart(visit.date, visit.startTime);
  const when = later.length > 0 ? `${start} and ${later.length} more` : start;
  const times = visits.map(
    (each) =>
      `${formatLongDay(each.visit.date)}, ${formatTimes(each.visit)} (${formatZone(each.branch.timeZone)}), with ${each.providerName}.`,
  );
  for (const addressee of await addresseesOfVisit(db, full, now)) {
    const { email, about, pathTo } = addressee;
    const link =
      visit.status === 'booked'
        ? await linkTo(
            services,
            `See or change the ${later.length > 0 ? 'first visit' : 'visit'}`,
            { subject: 'visit', id: visit.id, email },
          )
        : pathTo && { label: 'See your visits', url: services.publicUrl + pathTo('/visits') };
    const mail = {
      to: email,
      subject: `${words.subject}${about ? ` for ${about}` : ''}: ${when}, ${practice.name}`,
      paragraphs: [
        greeting(addressee, patient.firstName),
        later.length > 0 && 'ofSeveral' in words ? words.ofSeveral : words.opening,
        ...times,
        ...whereabouts(full),
        ...(later.length > 0 ? [] : aboutNotice(full, now)),
      ],
      link,
      attachments: kind === 'declined' ? [] : [calendarFile(visits, email, now)],
    };
    await queueMail(db, await withSealedLink(services.mailLinks, mail), now);
  }
}
