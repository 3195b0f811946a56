import { formatStart } from '@core/care/calendar/format';
import { fullName } from '@core/people/name';
import type { Backend } from '@server/http/route';
import type { Caller } from '@server/http/scope';
import { notifyStaff } from '@server/modules/account/notifications/notify';
import { notifyPatient } from '@server/modules/practice/panel/recipients';
import { newsOf, type News } from './news';
import type { FullVisit, VisitRow } from './read-visits';
import { mailPatient } from './visit-mail';

const BY_PRACTICE: Partial<Record<News, string>> = {
  confirmed: 'confirmed your visit on',
  moved: 'moved your visit to',
  declined: 'could not confirm your request for',
  cancelled: 'cancelled your visit on',
};

const BY_PATIENT: Partial<Record<News, string>> = {
  requested: 'asked for a visit on',
  confirmed: 'booked a visit on',
  moved: 'moved their visit to',
  declined: 'withdrew their request for',
  cancelled: 'cancelled their visit on',
};

/** With no caller, it is whoever holds a link that was emailed for the patient. */
export function isPatientsAct(caller: Caller | null): boolean {
  return !caller || caller.context.kind === 'patient';
}

/** Tells the side that did not make a change, and keeps the patient's own calendar right. */
export async function announce(
  act: Backend & { caller: Caller | null; now: Date },
  before: VisitRow | null,
  after: FullVisit,
): Promise<void> {
  const { db, caller, now } = act;
  const { visit, patient, practice } = after;
  const news = newsOf(before, visit, now);
  if (!news) return;
  const when = formatStart(visit.date, visit.startTime);
  const isByPatient = isPatientsAct(caller);

  if (isByPatient) {
    const text = `${fullName(patient)} ${BY_PATIENT[news]} ${when}.`;
    const view = news === 'requested' ? 'view=requests' : `view=day&date=${visit.date}`;
    const notice = { text, link: `/calendar?${view}`, right: 'view-appointments' } as const;
    await notifyStaff(db, { practiceId: practice.id }, notice, now);
  } else {
    const text = `${practice.name} ${BY_PRACTICE[news]} ${when}.`;
    await notifyPatient(
      db,
      { patientId: patient.id, practiceId: practice.id },
      { text, link: '/visits' },
      now,
    );
  }

  // A request is in nobody's calendar yet, so only the practice's answer to it is mailed.
  if (news === 'requested' || visit.status === 'requested') return;
  if (news === 'declined' && isByPatient) return;
  await mailPatient(act, news, after, now);
}

/** One email and one notification for all of them. Only staff book or change a series. */
export async function announceSeries(
  act: Backend & { now: Date },
  news: 'confirmed' | 'moved' | 'cancelled',
  visits: FullVisit[],
): Promise<void> {
  const { db, now } = act;
  const [first, ...later] = visits.filter(({ visit }) => visit.endsAt > now);
  if (!first) return;
  const { visit, practice } = first;
  const more = later.length > 0 ? `, and ${later.length} more in the series` : '';
  const text = `${practice.name} ${BY_PRACTICE[news]} ${formatStart(visit.date, visit.startTime)}${more}.`;
  await notifyPatient(db, visit, { text, link: '/visits' }, now);
  await mailPatient(act, news, first, now, later);
}
