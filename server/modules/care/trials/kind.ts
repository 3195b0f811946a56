import { and, inArray, isNull, sql } from 'drizzle-orm';
import type { Trial } from '@core/care/trials/contract';
import { nameVerdict } from '@core/care/trials/describe';
import { toMark } from '@core/care/trials/progress';
import { wallClockAt } from '@core/time/wall-clock';
import { trials } from '@server/db/schema/trials';
import { raised } from '@server/db/version';
import { csvTable } from '@server/modules/record/kind/csv-table';
import type { Exported, Kind, Unjoining, Viewing } from '@server/modules/record/kind/kind';
import { hasRows, moveRows } from '@server/modules/record/kind/patient-rows';
import { entriesIn, returnRows } from '@server/modules/record/kind/unjoining';
import { toGoal } from './fhir';
import { outcomeRoutes } from './outcome-routes';
import { readTrials, type TrialRow } from './read-trials';
import { trialRoutes } from './trial-routes';

function read({ db, scope, now }: Viewing): Promise<Trial[]> {
  return readTrials(db, scope, now);
}

/** What was seen while the two were joined may be the other person's, so it is decided anew. */
async function unjoin(unjoining: Unjoining): Promise<void> {
  const { db, record, chart, joinedAt } = unjoining;
  await returnRows(unjoining, trials);
  await db
    .update(trials)
    .set({ closed: null, seen: null, version: raised(trials.version) })
    .where(
      and(
        inArray(trials.patientId, [record.patientId, chart.patientId]),
        sql`(${trials.closed} ->> 'at')::timestamptz >= ${joinedAt.toISOString()}::timestamptz`,
      ),
    );
}

function toExport(all: Trial[]): Exported {
  return {
    tables: {
      'trials.csv': csvTable(all, {
        Trial: ({ title }) => title,
        Practice: ({ practiceName }) => practiceName,
        'Started by': ({ authorName }) => authorName,
        'Started on': ({ startedOn }) => startedOn,
        'Review on': ({ reviewOn }) => reviewOn,
        Measure: ({ measure }) => measure.name,
        Unit: ({ measure }) => measure.unit,
        Direction: ({ target }) => target.direction,
        Target: ({ target }) => target.value,
        Verdict: nameVerdict,
        Change: ({ change }) => change?.estimate,
        'Interval from': ({ change }) => change?.low,
        'Interval to': ({ change }) => change?.high,
        Summary: ({ summary }) => summary,
        Caveats: ({ notTaken, missing, caveats }) =>
          [notTaken ?? [], missing, caveats].flat().join('\n'),
        'Closed on': ({ closed }) => closed?.on,
        Decision: ({ closed }) => closed?.decision,
        Comment: ({ closed }) => closed?.comment,
      }),
    },
  };
}

export const trialsKind = {
  owner: 'practice',
  root: trials,
  tables: [trials],
  routes: [...trialRoutes, ...outcomeRoutes],
  rowIds: {},
  isHeldBy: (patientId) => hasRows(patientId, [trials]),
  join: (joining) => moveRows(joining, trials),
  entries: entriesIn(trials, {
    what: 'Trial',
    name: trials.title,
    date: trials.startedOn,
    where: isNull(trials.deletedAt),
  }),
  unjoin,
  close: null,
  read,
  omissions: () => [],
  toExport,
  toFhir: (all, { scope }) => all.map((trial) => toGoal(scope.patientId, trial)),
  async changes({ db, scope, since, now, timeZone }) {
    const { date: today } = wallClockAt(now, timeZone);
    const isNews = ({ closed, reviewOn }: TrialRow): boolean => {
      const happenedOn = closed?.on ?? reviewOn;
      return since <= happenedOn && happenedOn <= today;
    };
    return { trials: (await readTrials(db, scope, now, isNews)).map(toMark) };
  },
  timeline: async (viewing) => ({ trials: (await read(viewing)).map(toMark) }),
} satisfies Kind<Trial[]>;
