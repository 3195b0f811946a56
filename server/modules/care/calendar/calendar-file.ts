import ical, { ICalCalendarMethod, ICalEventStatus } from 'ical-generator';
import type { MailContent } from '@server/db/schema/operations';
import { addressOf, meetingUrlOf, type FullVisit } from './read-visits';

type Attachment = NonNullable<MailContent['attachments']>[number];

function methodFor(visits: FullVisit[]): ICalCalendarMethod {
  if (visits.every(({ visit }) => visit.status === 'cancelled')) return ICalCalendarMethod.CANCEL;
  // A request holds one event, and only a publication may hold several (RFC 5546, 3.2.1 and 3.2.2).
  return visits.length > 1 ? ICalCalendarMethod.PUBLISH : ICalCalendarMethod.REQUEST;
}

/** The same UID with a higher SEQUENCE replaces the event that a calendar holds (RFC 5546, 2.1.5). */
export function calendarFile(visits: FullVisit[], attendee: string, now: Date): Attachment {
  const method = methodFor(visits);
  const calendar = ical({ method, prodId: '//Throughline//Visits//EN' });
  for (const { visit, practice, branch, providerUrl } of visits) {
    const url = meetingUrlOf(visit, providerUrl);
    calendar.createEvent({
      id: `${visit.id}@throughline`,
      sequence: visit.version,
      stamp: now,
      start: visit.startsAt,
      end: visit.endsAt,
      summary: `${visit.isVideo ? 'Video visit with' : 'Visit at'} ${practice.name}`,
      location: visit.isVideo ? url : addressOf(branch),
      url,
      description: url && `Join the video visit: ${url}`,
      status: visit.status === 'cancelled' ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
      // A parameter cannot hold a double quote, and no backslash escapes one (RFC 5545, 3.2).
      organizer: { name: practice.name.replaceAll('"', "'"), email: practice.email },
      attendees: method === ICalCalendarMethod.PUBLISH ? [] : [{ email: attendee, rsvp: false }],
    });
  }
  return {
    filename: 'visit.ics',
    contentType: `text/calendar; charset=utf-8; method=${method}`,
    content: calendar.toString(),
  };
}
