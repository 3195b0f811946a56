import { toClockTime } from '@core/time/wall-clock';
import { partAt, type DayPart, type DoseTime } from './day-parts';

/** One thing that directions say. A `joint` is a comma or an "and". */
export type Phrase =
  | { says: 'times-a-day' | 'times-a-week' | 'every-days' | 'every-hours'; count: number }
  | { says: 'weekday'; weekday: number }
  | { says: 'time'; time: DoseTime }
  | { says: 'joint'; isAnd: boolean }
  | { says: 'with-food' | 'at-meals' | 'nothing' };

type Counted = Extract<Phrase, { count: number }>['says'];

const WORDS = ['one', 'two', 'three', 'four', 'five', 'six'];
const COUNT = `([1-9]\\d?|${WORDS.join('|')})`;
const TIMES = `(?:(once|twice)|${COUNT} ?(?:times?|x))`;
const EVERY = '(?:every|each)';
const AT_MEAL =
  '(?:(?:(?:\\d\\d ?(?:-|to) ?)?[1-6][05] min(?:ute)?s?|(?:1|one|an) hour) (?=before))?(?:with|before|after|at) (?:the |your )?';

function numberOf(word = ''): number {
  return ['once', 'twice'].indexOf(word) + 1 || WORDS.indexOf(word) + 1 || Number(word);
}

type Reader = [pattern: string, read: (groups: (string | undefined)[]) => Phrase];

function counted(pattern: string, says: Counted, factor = 1): Reader {
  return [
    pattern,
    (groups) => ({ says, count: factor * numberOf(groups.find(Boolean) ?? 'once') }),
  ];
}

function named(pattern: string, part: DayPart): Reader {
  return [pattern, () => ({ says: 'time', time: { part, clock: null } })];
}

function atClock(hour: number, minute = '0'): Phrase {
  const clock = toClockTime(hour * 60 + Number(minute));
  return { says: 'time', time: { part: partAt(clock), clock } };
}

const WEEKDAYS = [
  'mon(?:days?)?',
  'tue(?:s|sdays?)?',
  'wed(?:nesdays?)?',
  'thu(?:rs?|rsdays?)?',
  'fri(?:days?)?',
  'sat(?:urdays?)?',
  'sun(?:days?)?',
];

// The first that fits wins. "Biweekly", "OD" and "8:00" are left out, because each has two meanings.
const READERS: Reader[] = [
  counted(`${TIMES} ?(?:daily|(?:a|per|/|${EVERY}) ?day)`, 'times-a-day'),
  counted(`${TIMES} ?(?:weekly|(?:a|per|/|${EVERY}) ?week)`, 'times-a-week'),
  counted(
    `daily|${EVERY} day|everyday|qd|once(?= (?:${EVERY} )?(?:morning|evening|night))`,
    'times-a-day',
  ),
  counted('bid', 'times-a-day', 2),
  counted('tid', 'times-a-day', 3),
  counted('qid', 'times-a-day', 4),
  counted(`weekly|(?:once )?${EVERY} week`, 'times-a-week'),
  counted('every other day|on alternate days|qod', 'every-days', 2),
  counted('every other(?= (?:morning|evening|night))', 'every-days', 2),
  counted(`(?:once )?every ${COUNT} days`, 'every-days'),
  counted(`(?:once )?every ${COUNT} weeks`, 'every-days', 7),
  counted('every other week', 'every-days', 14),
  counted('(?:once )?(?:monthly|every month)|once (?:a|per) month', 'every-days', 30),
  counted(`(?:every|q) ?${COUNT} ?(?:hours|hrs?|h)`, 'every-hours'),
  [
    '(0?[1-9]|1[0-2])(?::([0-5]\\d))? ?([ap])m',
    ([hour, minute, half]) => atClock((Number(hour) % 12) + (half === 'p' ? 12 : 0), minute),
  ],
  ['(0\\d|1[3-9]|2[0-3]):([0-5]\\d)', ([hour, minute]) => atClock(Number(hour), minute)],
  named(`${AT_MEAL}(?:breakfast|morning meal)|breakfast`, 'morning'),
  named(`${AT_MEAL}lunch|lunch(?:time)?`, 'midday'),
  named(`${AT_MEAL}(?:dinner|supper|evening meal)|dinner|supper`, 'evening'),
  named('mornings?|q?am|(?:on|upon) waking', 'morning'),
  named('noon|midday', 'midday'),
  named('afternoons?', 'afternoon'),
  named('evenings?|q?pm', 'evening'),
  named('(?:before )?bedtime|before (?:bed|sleep)|nightly|nights?|q?hs', 'bedtime'),
  ...WEEKDAYS.map((name, index): Reader => [name, () => ({ says: 'weekday', weekday: index + 1 })]),
  ['(?:with|before|after) meals', () => ({ says: 'at-meals' })],
  ['(?:with|after) (?:food|a meal)', () => ({ says: 'with-food' })],
  ['and|&', () => ({ says: 'joint', isAnd: true })],
  [',', () => ({ says: 'joint', isAnd: false })],
  [
    `fasting|(?:on an )?empty stomach|with(?: or without food|out food| (?:a (?:full )?glass of )?water)|by mouth|orally|po|subcutaneously|under the (?:skin|tongue)|topically|${EVERY}|at|in|on|the`,
    () => ({ says: 'nothing' }),
  ],
];

const PATTERNS = READERS.map(([pattern, read]) => ({
  pattern: new RegExp(`^(?:${pattern})(?: |$)`),
  read,
}));

/** "2 am and 1 pm" more often counts tablets than hours. */
const COUNT_OR_HOUR = /(?<!\bat |[\d:])[1-4] ?am\b/;

const DAY = `(?:${WEEKDAYS.join('|')})`;
const SLASH_BETWEEN_DAYS = new RegExp(`(?<=\\b${DAY}) ?/ ?(?=${DAY}\\b)`, 'g');

/** Null unless every word is known: the one that is not may be "except", "then" or "until". */
export function phrasesOf(text: string): Phrase[] | null {
  if (COUNT_OR_HOUR.test(text)) return null;
  const phrases: Phrase[] = [];
  let rest = text
    .replaceAll(SLASH_BETWEEN_DAYS, ',')
    .replaceAll(/[,()]/g, ' , ')
    .replaceAll(/\s+/g, ' ')
    .trim();
  while (rest) {
    const left = rest;
    const reader = PATTERNS.find(({ pattern }) => pattern.test(left));
    const [whole = '', ...groups] = reader?.pattern.exec(left) ?? [];
    const phrase = reader?.read(groups);
    if (!phrase) return null;
    if (phrase.says !== 'nothing') phrases.push(phrase);
    rest = left.slice(whole.length);
  }
  return phrases;
}
