// Age and visits, which no patient can withhold: a birth date identifies a chart, and the visits are the practice's.
import { monthsBefore, type CalendarDate } from '@core/time/calendar-date';
import { formatDate } from '@core/time/format';
import type { CriterionOf } from '../criteria';
import { answerOf } from '../roster/answers';
import { orOpposite, type Condition, type Moment } from './condition';

function dayOrNone(date?: CalendarDate | null): string {
  return date ? formatDate(date) : 'None';
}

export function ageCondition({ from, to }: CriterionOf<'age'>, { today }: Moment): Condition {
  const bornBy = from === null ? null : monthsBefore(today, 12 * from);
  const bornAfter = to === null ? null : monthsBefore(today, 12 * (to + 1));
  const isOfAge = (born: CalendarDate): boolean =>
    (bornBy === null || born <= bornBy) && (bornAfter === null || born > bornAfter);
  return {
    ask: ({ columns, seats }) => columns.birthDate.ask(seats, (born) => answerOf(isOfAge(born))),
    parts: [],
  };
}

export function lastVisitCondition(
  { has, months }: CriterionOf<'last-visit'>,
  { today }: Moment,
): Condition {
  const since = monthsBefore(today, months);
  return {
    ask({ columns, seats }) {
      const wasSeen = columns.lastVisit.ask(seats, (date) => answerOf(date >= since));
      return orOpposite(has, wasSeen);
    },
    parts: [],
    fact: { heading: 'Last visit', of: ({ lastVisit }) => dayOrNone(lastVisit) },
  };
}

export function nextVisitCondition({ has }: CriterionOf<'next-visit'>, { now }: Moment): Condition {
  const time = now.getTime();
  return {
    ask({ columns, seats }) {
      const isBooked = columns.bookedUntil.ask(seats, (endsAt) => answerOf(endsAt > time));
      return orOpposite(has, isBooked);
    },
    parts: [],
    fact: {
      heading: 'Next visit',
      of: ({ bookings }) => dayOrNone(bookings.find(({ endsAt }) => endsAt > time)?.date),
    },
  };
}
