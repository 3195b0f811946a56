import { formatTime } from '@core/care/calendar/format';
import { VISIT_STATUSES, type VisitStatus } from '@core/care/calendar/visit-status';
import { foldForSearch } from '@core/people/name';
import { namesOf } from '@core/rules/choice';
import type { CalendarDate } from '@core/time/calendar-date';
import { formatDate } from '@core/time/format';
import { asTextOnly, skipped, toChartRow, WHO, type ChartRow } from './chart-row';
import { askWords, byHeadings, SKIP, type Surveyed, type TableKind } from './table-kind';
import { readTimes, type Times } from './visit-times';

const OF_VISIT = '(?:appointment|appt|visit|session)';

const FIELDS = {
  ...WHO,
  date: {
    label: 'Date',
    headings: `${OF_VISIT}date dateof(?:service|${OF_VISIT}) (?:start|service)?date(?:and)?(?:time)? ${OF_VISIT}date(?:and)?time day`,
  },
  start: {
    label: 'Start',
    headings: `${OF_VISIT}?(?:start|begin)s?(?:time|at)? ${OF_VISIT}?time from`,
  },
  end: { label: 'End', headings: `${OF_VISIT}?(?:end|stop|finish)s?(?:datetime|time|at)? until` },
  minutes: {
    label: 'Length in minutes',
    headings: `(?:${OF_VISIT}|scheduled)?(?:duration|length)(?:in)?(?:min|mins|minutes)? minutes`,
  },
  zone: { label: 'Time zone', headings: `${OF_VISIT}?timezone tz` },
  provider: {
    label: 'Provider',
    headings: '(?:provider|clinician|practitioner|doctor|physician)s?(?:name)? seenby with staff',
  },
  status: { label: 'Status', headings: `${OF_VISIT}?status` },
  branch: { label: 'Branch', headings: '(?:branch|location|office|facility|clinic)(?:name)?' },
  visitType: { label: 'Type of visit', headings: `${OF_VISIT}?type service` },
  repeats: { label: 'Whether it repeats', headings: 'repeats recurrence' },
};

type Field = keyof typeof FIELDS;
type Named = { id: string; name: string };

export interface Calendar {
  providers: Named[];
  branches: (Named & { timeZone: string })[];
  types: (Named & { minutes: number })[];
  today: CalendarDate;
}

export interface ImportedVisit extends Times {
  providerId: string;
  branchId: string;
  visitTypeId: string | undefined;
  status: VisitStatus;
  sendsReminder: boolean;
}

const { requested: _requested, ...STATUSES } = VISIT_STATUSES;
const MEANINGS = {
  booked: /^(?:booked|scheduled|confirmed|unconfirmed|upcoming|)$/i,
  arrived: /^(?:arrived|checked in|in room)$/i,
  completed: /^(?:completed?|occurred|attended|seen|kept|show|showed|checked out|fulfilled|done)$/i,
  cancelled: /^(?:(?:late )?cancel(?:l?ed|lation)?(?: late| by \w+)?|re ?scheduled)$/i,
  'no-show': /^(?:no ?show(?:ed)?|missed|did not attend|dna)$/i,
  skip: /^(?:entered in error|deleted)$/i,
};
const LENGTHS = {
  15: '15 minutes',
  30: '30 minutes',
  45: '45 minutes',
  60: '1 hour',
  90: '90 minutes',
};
const REMINDING = { no: 'No, send nothing', yes: 'Yes, but none that is due already' };
const TITLES = /^(?:dr|doctor|md|do|nd|np|pa|rn|rd|dc|phd|fnp|aprn|lac|mr|mrs|ms)$/;

/** Without titles, and in any order. "Do" is a surname too, so two words always stay. */
function nameKey(name: string): string {
  const words =
    foldForSearch(name)
      .replace(/\b(\p{L})\.(?=\p{L}\.)/gu, '$1')
      .match(/[\p{L}\p{M}\d]+/gu) ?? [];
  const plain = words.filter((word) => !TITLES.test(word));
  return (plain.length >= 2 ? plain : words).sort().join(' ');
}

function soleNamed<Row extends Named>(rows: Row[], name: string): Row | undefined {
  const [row, another] = rows.filter((each) => nameKey(each.name) === nameKey(name));
  return another ? undefined : row;
}

/** A name that is not plainly one provider's is asked about, even where the practice has only one. */
function askProviders(
  { interview, wordsIn }: Surveyed<Field>,
  { providers }: Calendar,
): Map<string, string | undefined> {
  const options = {
    ...namesOf(providers),
    text: 'Nobody here: keep them as text on the chart, and off the calendar',
  };
  return new Map(
    wordsIn('provider').map((name) => {
      const text = `Whose are the appointments ${name ? `of “${name}”` : 'that name no provider'}?`;
      return [
        name,
        interview.ask<string>(`provider:${name}`, text, options, soleNamed(providers, name)?.id),
      ];
    }),
  );
}

function askBranches(
  { interview, wordsIn }: Surveyed<Field>,
  { branches }: Calendar,
): Map<string, string | undefined> {
  if (branches.length === 1)
    return new Map(wordsIn('branch').map((name) => [name, branches[0]?.id]));
  return new Map(
    wordsIn('branch').map((name) => {
      const text = `At which branch are the appointments ${name ? `at “${name}”` : 'that name no place'}?`;
      return [
        name,
        interview.ask(`branch:${name}`, text, namesOf(branches), soleNamed(branches, name)?.id),
      ];
    }),
  );
}

export function appointmentsTable(calendar: Calendar): TableKind<Field, ChartRow<ImportedVisit>> {
  const { today, branches, types } = calendar;
  return {
    ...byHeadings(FIELDS),
    needs: [['oldId'], ['date', 'start']],
    dates: ['date', 'start', 'end'],
    worded: ['provider', 'status', 'branch'],
    reader(surveyed) {
      const { interview } = surveyed;
      const [providerIds, branchIds] = [
        askProviders(surveyed, calendar),
        askBranches(surveyed, calendar),
      ];
      const statusOf = askWords(surveyed, 'status', { ...STATUSES, ...SKIP }, MEANINGS);
      const usual = Number(
        interview.ask<string>(
          'length',
          'How long is an appointment whose row does not say?',
          LENGTHS,
          '30',
        ),
      );
      const reminding = interview.ask(
        'reminders',
        'Should patients get the usual reminder of the visits that are still to come?',
        REMINDING,
        'no',
      );

      return (cells) => {
        const given = statusOf(cells.take('status')) ?? 'booked';
        if (given === 'skip') throw skipped(cells);
        const branch = branches.find(({ id }) => id === branchIds.get(cells.peek('branch')));
        if (!branch) throw cells.refuse('branch', 'is no branch');
        if (soleNamed(branches, cells.peek('branch')) === branch) cells.take('branch');
        const type = soleNamed(types, cells.peek('visitType'));
        if (type) cells.take('visitType');
        if (/^(?:0|no|none|false|)$/i.test(cells.peek('repeats'))) cells.take('repeats');
        else cells.remarks.push('It repeats in the old system, and only this date is imported');

        const times = readTimes(cells, {
          timeZone: branch.timeZone,
          today,
          usualMinutes: type?.minutes ?? usual,
        });
        const isAhead = times.date > today;
        if (isAhead && given !== 'booked' && given !== 'cancelled')
          throw cells.refuse('status', 'cannot be so before its day');
        const status = given === 'arrived' && times.date < today ? 'completed' : given;
        const summary = `Appointment of ${formatDate(times.date)}, ${formatTime(times.startTime)}`;

        const provider = calendar.providers.find(
          ({ id }) => id === providerIds.get(cells.peek('provider')),
        );
        if (!provider) return asTextOnly(cells, summary, 'Its provider is not here');
        // Where it goes to someone of another name, the chart keeps whose it was.
        if (soleNamed(calendar.providers, cells.peek('provider')) === provider)
          cells.take('provider');
        const visit = {
          ...times,
          providerId: provider.id,
          branchId: branch.id,
          visitTypeId: type?.id,
          status,
        };
        return toChartRow(
          cells,
          `${summary}, with ${provider.name} (${VISIT_STATUSES[status]})`,
          { ...visit, sendsReminder: reminding === 'yes' },
          [times.startsAt, cells.peek('provider'), given],
        );
      };
    },
  };
}
