import type { Mail } from '@server/services/mail/mailer';
import type { Services } from '@server/services/services';

const SUBJECTS = ['visit', 'booking', 'offer'] as const;

/** What an emailed link stands for. It is sealed, so nothing of it is stored. */
export interface VisitLink {
  subject: (typeof SUBJECTS)[number];
  /** Of the visit, the online booking or the place on the waiting list. */
  id: string;
  /** Where it was sent. The link lapses when mail about the patient no longer goes there. */
  email: string;
  /** Of an offer, so that the link to one cannot take the next. */
  heldTimeId?: string;
}

const PURPOSE = 'visit-link';

/** The token follows a `#`, which a browser sends to no server and puts in no `Referer`. */
export async function linkTo(
  { mailLinks, publicUrl }: Services,
  label: string,
  { subject, id, email, heldTimeId = '' }: VisitLink,
  /** The booking page, to which a link that has run out leads back. */
  from?: string | null,
): Promise<Mail['link']> {
  const token = await mailLinks.seal([subject, id, email, heldTimeId].join(' '), PURPOSE);
  return { label, url: `${publicUrl}/book/my/visit${from ? `?from=${from}` : ''}#${token}` };
}

export async function openLink({ mailLinks }: Services, token: string): Promise<VisitLink | null> {
  const [named, id, email, heldTimeId] = (await mailLinks.open(token, PURPOSE))?.split(' ') ?? [];
  const subject = SUBJECTS.find((each) => each === named);
  return subject && id && email ? { subject, id, email, heldTimeId } : null;
}
