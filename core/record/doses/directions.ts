import { minuteOf, type DoseTime } from './day-parts';
import { phrasesOf, type Phrase } from './phrases';

/** What was written about one medication, for one of its dose periods. */
export interface Written {
  name: string;
  dose: string | null;
  frequency: string | null;
  purpose: string | null;
}

export type Directions =
  | { sort: 'unread' | 'as-needed' }
  /** On days that nobody has named, such as "weekly" or "every other day". */
  | { sort: 'some-days'; everyDays: number; times: DoseTime[] }
  /** Such as "every 8 hours", counted from a first dose that the patient chooses. */
  | { sort: 'by-hours'; count: number }
  | {
      sort: 'timed';
      count: number;
      /** Empty where only the count was written. */
      times: DoseTime[];
      /** From 1 for Monday. Null for every day. */
      weekdays: number[] | null;
      isWithFood: boolean;
    };

const UNREAD: Directions = { sort: 'unread' };
const MOST_A_DAY = 6;

const NUMBER = '(?:\\d[\\d,]*(?:\\.\\d+)?|\\.\\d+|½|one|two|three|half(?: a)?)';
const UNIT =
  '(?:[mµμ]?g|mcg|ug|ml|meq|iu|%|billion|cfu|tsp|tbsp|(?:gram|unit|tab|tablet|cap|capsule|pill|softgel|drop|puff|spray|scoop|sachet|packet|teaspoon|tablespoon|injection|lozenge)s?|patch(?:es)?|gumm(?:y|ies))(?![a-z])';
const QUANTITY = `${NUMBER}(?: ?(?:[-–/x×]|to) ?${NUMBER})? ?${UNIT}(?: ${UNIT})?`;
const AMOUNT = new RegExp(
  `^(?:(?:take|give|inject|inhale|apply|use) )?(?:${QUANTITY}(?: ?/ ?${NUMBER}? ?${UNIT})?(?: \\(${QUANTITY}\\))?)?`,
);

const AS_NEEDED = /\b(?:(?:as|if|when) (?:needed|required|necessary)|prn)\b/;
/** Beside "as needed", these tell of a regular dose too. */
const ALSO =
  /[;+&]|\b(?:and|plus|then|also|extra|additional|another|more|may|can|repeat|not|scheduled)\b/;
/** An amount on the far side of a regular time is a second instruction, as in "1 daily, 1 prn". */
const REGULAR = '(?:daily|day|nightly|mornings?|evenings?|night|bedtime|qd|bid|tid|qid|q?hs)';
const SECOND_AMOUNT = new RegExp(
  `\\b${REGULAR}\\b.* ${NUMBER}.*${AS_NEEDED.source}|${AS_NEEDED.source}(?:.*,)? (?:take )?(?:${QUANTITY}|${NUMBER}) (?:(?:every|each|at|in the) )?${REGULAR}\\b`,
);
/** Directions are sometimes typed into the name or the purpose. */
const ELSEWHERE =
  /\b(?:needed|prn|only|weekly|monthly|week|every other|alternat\w+|taper\w*|dose ?pa[ck]k?|z-?pa[ck]k?|hold|held|paused?|stop|(?:mon|tues|wednes|thurs|fri|satur|sun)days?)\b/i;

function plain(text: string | null): string {
  return (text ?? '')
    .toLowerCase()
    .replaceAll(/(?<=[a-z])\.(?=[a-z](?:\.|\b))/g, '')
    .replaceAll(/(?<=[a-z])\.(?=[ ,)]|$)/g, '')
    .replaceAll(/\s+/g, ' ')
    .trim();
}

/** Null where two times may be one, as in "every evening at bedtime". */
function timesIn(phrases: Phrase[], count: number | undefined): DoseTime[] | null {
  const times: DoseTime[] = [];
  let joint: 'none' | 'comma' | 'and' = 'none';
  let isList = false;
  for (const phrase of phrases) {
    if (phrase.says === 'joint') {
      if (joint !== 'and') joint = phrase.isAnd ? 'and' : 'comma';
    } else if (phrase.says === 'time') {
      const [{ time }, last] = [phrase, times.at(-1)];
      if (last?.part === time.part && joint !== 'and' && !(last.clock && time.clock))
        last.clock ??= time.clock;
      else if (last && joint === 'none') return null;
      else {
        times.push({ ...time });
        isList = joint === 'and';
      }
      joint = 'none';
    } else if (joint === 'and') joint = 'comma';
  }
  const isRepeated = new Set(times.map(minuteOf)).size < times.length;
  if (isRepeated || (times.length > 1 && !isList && count !== times.length)) return null;
  return times.sort((a, b) => minuteOf(a) - minuteOf(b));
}

/** In "with meals and at bedtime" or "daily and at night", it adds a dose that nothing counts. */
function hasLooseAnd(phrases: Phrase[]): boolean {
  const words = phrases.filter((phrase) => phrase.says !== 'joint' || phrase.isAnd);
  return words.some(({ says }, index) => {
    const [before, after] = [words[index - 1]?.says, words[index + 1]?.says];
    return says === 'joint' && (before !== after || (before !== 'time' && before !== 'weekday'));
  });
}

function fromPhrases(phrases: Phrase[]): Directions {
  if (hasLooseAnd(phrases)) return UNREAD;
  const rhythms = phrases.filter((phrase) => 'count' in phrase);
  const [rhythm] = rhythms;
  if (rhythms.some(({ says, count }) => says !== rhythm?.says || count !== rhythm.count))
    return UNREAD;
  const perDay = rhythm?.says === 'times-a-day' ? rhythm.count : undefined;
  const times = timesIn(phrases, perDay);
  if (!times) return UNREAD;
  const days = [...new Set(phrases.flatMap((each) => ('weekday' in each ? each.weekday : [])))];
  const says = (what: Phrase['says']): boolean => phrases.some((each) => each.says === what);

  if (rhythm?.says === 'every-hours') {
    const count = 24 / rhythm.count;
    const isPlain = Number.isInteger(count) && times.length + days.length === 0;
    return isPlain && count <= MOST_A_DAY ? { sort: 'by-hours', count } : UNREAD;
  }
  if (rhythm && rhythm.says !== 'times-a-day' && days.length === 0) {
    const everyDays = rhythm.says === 'every-days' ? rhythm.count : 7 / rhythm.count;
    return times.length > 1 || everyDays <= 1 ? UNREAD : { sort: 'some-days', everyDays, times };
  }
  if (days.length > 0 && rhythm && (rhythm.says !== 'times-a-week' || rhythm.count !== days.length))
    return UNREAD;

  const count = perDay ?? (times.length || Math.min(days.length, 1));
  if (count === 0 || count > MOST_A_DAY || (times.length > 0 && times.length !== count))
    return UNREAD;
  // "Daily with meals" may mean once, or at each of them.
  if (says('at-meals') && count === 1) return UNREAD;
  // Each time may belong to only one of the days.
  if (days.length > 1 && times.length > 1) return UNREAD;
  const isWithFood = says('with-food') || says('at-meals');
  return { sort: 'timed', count, times, weekdays: days.length > 0 ? days : null, isWithFood };
}

/** One instruction that ends in "as needed", give or take its reason and its limit. */
function isOnlyAsNeeded(text: string): boolean {
  const [before = ''] = text.split(AS_NEEDED);
  if (ALSO.test(text) || SECOND_AMOUNT.test(text)) return false;
  return !/,.*[a-z\d]/.test(before.replace(/^[ ,]+/, '')) && !/\bor $/.test(before);
}

/** Reads only what can have one meaning. All else is `unread`, and is to be shown as it was written. */
export function readDirections({ name, dose, frequency, purpose }: Written): Directions {
  const amount = plain(dose);
  if (/^0+(?:\.0+)?(?![.\d])/.test(amount)) return UNREAD;
  const afterAmount = new RegExp(`^${NUMBER}$`).test(amount) ? '' : amount.replace(AMOUNT, '');
  // Each field holds a whole instruction, as "10 mg daily" and "5 mg at night" do.
  const [often, hasOwnAmount] = [plain(frequency), new RegExp(QUANTITY).test(plain(frequency))];
  if (hasOwnAmount && /[a-z]/.test(afterAmount)) return UNREAD;
  const text = `${afterAmount} , ${often.replace(AMOUNT, '')}`;
  if (AS_NEEDED.test(text)) return isOnlyAsNeeded(text) ? { sort: 'as-needed' } : UNREAD;
  const phrases = phrasesOf(text);
  const directions = phrases ? fromPhrases(phrases) : UNREAD;
  const isDaily =
    directions.sort === 'by-hours' || (directions.sort === 'timed' && !directions.weekdays);
  return isDaily && ELSEWHERE.test(`${name} ${purpose ?? ''}`) ? UNREAD : directions;
}
