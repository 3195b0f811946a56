import { fullName } from '@core/people/name';
import type { CalendarDate } from '@core/time/calendar-date';
import { formatDate } from '@core/time/format';
import { readingsOf } from '@core/time/written-date';
import { isNameOf, joinedLetters, type Listed, type Roster } from '../roster';
import type { Clues, IdClue } from './clues';

// A document in the wrong chart is worse than any number that wait. So a match needs firm evidence,
// and nothing that speaks against it.

export type Match = { chart: Listed } | { doubt: string; candidates: Listed[] };

/** The patient whom a C-CDA document names itself. */
export interface Subject {
  name: string | null;
  birthDate: CalendarDate | null;
  numbers: string[];
}

export interface Evidence {
  clues: Clues;
  /** Whether a person has said that this is the patient's id. */
  isVouched: (id: IdClue) => boolean;
  subject?: Subject;
}

const MOST_CANDIDATES = 5;

function isBornOn(chart: Listed, dates: string[]): boolean {
  return dates.some((date) => readingsOf(date, undefined).includes(chart.birthDate));
}

function chartsOf(ids: IdClue[]): Listed[] {
  return ids.flatMap(({ chart }) => chart ?? []);
}

function subjectsOf({ name, birthDate, numbers }: Subject, roster: Roster): Listed[] {
  const alike = roster.bornOn(birthDate ?? '').filter((chart) => isNameOf(chart, name ?? ''));
  const numbered = alike.filter(({ oldIds }) => oldIds.some((id) => numbers.includes(id)));
  return numbered.length > 0 ? numbered : alike;
}

function describeSubject({ name, birthDate }: Subject): string {
  return `${name ?? 'someone with no name'}, born ${birthDate ? formatDate(birthDate) : 'on no given day'}`;
}

function isOwnName(chart: Listed, words: string[]): boolean {
  return words.every((word) => joinedLetters(fullName(chart)).includes(joinedLetters(word)));
}

/** What speaks against the chart, if anything. */
function objectionTo(chart: Listed, firmIds: IdClue[], { clues }: Evidence): string | undefined {
  const whose = `It points to ${fullName(chart)}`;
  const otherId = firmIds.find(
    (each) => each.chart !== chart && (each.chart ?? chart.oldIds.length),
  );
  if (otherId)
    return `${whose}, but the id ${otherId.id} is ${otherId.chart ? `${fullName(otherId.chart)}’s` : 'not theirs'}`;
  const [other] = clues.names.find((charts) => !charts.includes(chart)) ?? [];
  if (other) return `${whose}, but names ${fullName(other)}`;
  const isNamesakes = clues.names.flat().some((each) => isBornOn(each, clues.dates));
  if ((isNamesakes || clues.birthDates.length > 0) && !isBornOn(chart, clues.dates))
    return `${whose}, but has another date of birth`;
  const stranger = clues.strangers.find((words) => !isOwnName(chart, words));
  return stranger && `${whose}, but “${stranger.join(' ')}” may be someone else’s name`;
}

function whyNobody({ ids, names }: Clues, firmIds: IdClue[]): string {
  const [unknown] = firmIds;
  if (unknown) return `No patient has the id ${unknown.id}`;
  if (names.length > 0) return 'It has a patient’s name, without their id or date of birth';
  const loose = ids.find(({ chart }) => chart);
  return loose
    ? `${loose.id} may be a patient’s id, or only a number`
    : 'Neither its folder nor its name says whose it is';
}

/** Whether the name in the path is one patient's alone, and has their id beside it. */
export function isCorroborated({ chart }: IdClue, { names }: Clues): boolean {
  return names.some((charts) => charts.length === 1 && charts[0] === chart);
}

export function matchFile(evidence: Evidence, roster: Roster): Match {
  const { clues, subject, isVouched } = evidence;
  const firmIds = clues.ids.filter(
    (id) => id.isPlain || isVouched(id) || isCorroborated(id, clues),
  );
  const named = clues.names.flat();
  const subjects = subject ? subjectsOf(subject, roster) : [];
  const byBirth = named.filter((chart) => isBornOn(chart, clues.dates));
  const candidates = [
    ...new Set([...subjects, ...chartsOf(firmIds), ...byBirth, ...named, ...chartsOf(clues.ids)]),
  ];
  const wait = (doubt: string): Match => ({
    doubt,
    candidates: candidates.slice(0, MOST_CANDIDATES),
  });

  const pointed = [chartsOf(firmIds).slice(0, 1), subjects, [...new Set(byBirth)]];
  const [chart, another] = pointed.find((charts) => charts.length > 0) ?? [];
  if (subject && !(chart && subjects.includes(chart)))
    return wait(
      `The document itself is about ${describeSubject(subject)}${chart ? `, but is filed under ${fullName(chart)}` : ', who has no chart'}`,
    );
  if (!chart) return wait(whyNobody(clues, firmIds));
  if (another) return wait('Several patients have this name and date of birth');
  const objection = objectionTo(chart, firmIds, evidence);
  return objection ? wait(objection) : { chart };
}
