import { readClues, type Clues } from '@core/chart/move-in/archive/clues';
import { matchFile } from '@core/chart/move-in/archive/match-file';
import {
  entriesOf,
  surveyArchive,
  type Entry,
  type Survey,
} from '@core/chart/move-in/archive/survey';
import { createInterview } from '@core/chart/move-in/questions';
import { createRoster, describePerson, type Listed, type Roster } from '@core/chart/move-in/roster';
import { PLAIN_READING } from '@core/chart/move-in/run';
import { UnreadableFile } from '@core/files/unreadable-file';
import type { CalendarDate } from '@core/time/calendar-date';
import { readingsOf, type DateOrder } from '@core/time/written-date';
import { paced } from '@server/db/batches';
import type { Database } from '@server/db/database';
import { keepFile } from '@server/modules/account/storage/stored-files';
import { practiceToday } from '@server/modules/care/calendar/providers';
import { CONTENT_TYPES } from '@server/modules/record/documents/identify-file';
import { listCharts, lockChart } from './charts';
import { keyOf, repeatOf } from './earlier';
import { fileDocument, findFiled } from './file-document';
import { readArchived, type Archived } from './read-archived';
import type { Change, Importing, Result, Source } from './source';
import { takeBack } from './take-back';

interface Archive extends Survey {
  roster: Roster;
  today: CalendarDate;
}

/** The last date in its path that is not the patient's date of birth, or else today. */
export function dateOf(
  { dates }: Clues,
  { birthDate }: Listed,
  { dateOrder, today }: { dateOrder: DateOrder | undefined; today: CalendarDate },
): CalendarDate {
  const possible = dates
    .filter((text) => !readingsOf(text, undefined).includes(birthDate))
    .map((text) => readingsOf(text, dateOrder))
    .flatMap((readings) => (readings.length === 1 ? readings : []));
  return possible.findLast((date) => date > birthDate && date <= today) ?? today;
}

async function store(importing: Importing, { upload, format }: Archived): Promise<string | null> {
  if (importing.isDry) return null;
  const file = { upload, contentType: CONTENT_TYPES[format], caller: importing.scope.caller };
  return keepFile(importing, { ...file, purpose: 'document', now: new Date() }, (list) =>
    importing.db.transaction(list),
  );
}

async function prepare(importing: Importing, archive: Archive, entry: Entry): Promise<Change> {
  if (entry.obstacle) throw new UnreadableFile(entry.obstacle);
  const { scope, services, runId } = importing;
  const { roster, isVouched, superseded } = archive;
  const { name: path } = entry;
  const file = await readArchived(entry, services.decoder);
  const clues = readClues(path, roster);
  const match = matchFile({ clues, isVouched, subject: file.ccda?.patient }, roster);

  // One handout may be in many charts, so its content alone does not make it known.
  const key = keyOf(scope.practiceId, 'document', file.upload.sha256);
  const chartId = 'chart' in match ? match.chart.patientId : undefined;
  const findKnown = async (db: Database): Promise<Result | undefined> => {
    const earlier = await findFiled(db, runId, key, { chartId, where: path });
    const known = earlier.find(({ outcome }) => outcome !== 'waiting' || chartId === undefined);
    return known && repeatOf(importing, known);
  };
  const known = await findKnown(importing.db);
  if (known) return async () => known;

  const fileId = await store(importing, file);
  if ('doubt' in match) {
    const { candidates } = match;
    return async () => ({
      outcome: 'waiting',
      remarks: [match.doubt],
      key,
      fileId: fileId ?? undefined,
      candidates,
    });
  }
  const { chart } = match;
  const filing = {
    path,
    fileId,
    ccda: file.ccda,
    date: dateOf(clues, chart, archive),
    isSuperseded: superseded.has(path),
  };
  return async (db, now) => {
    const locked = await lockChart(db, scope, chart.patientId);
    // Another server may have been importing the same archive.
    return (
      (await findKnown(db)) ?? {
        outcome: 'added',
        summary: describePerson(chart),
        key,
        chartId,
        ...(await fileDocument(db, locked, filing, now)),
      }
    );
  };
}

export const documentsSource: Source = {
  async open(importing) {
    const { db, scope, file, answers, services } = importing;
    const { decoder } = services;
    const [roster, interview] = [
      createRoster(await listCharts(db, scope)),
      createInterview(answers),
    ];
    const survey = await surveyArchive(paced(entriesOf(file, decoder)), {
      roster,
      decoder,
      interview,
    });
    const archive = { ...survey, roster, today: await practiceToday(db, scope, new Date()) };
    return {
      reading: { ...PLAIN_READING, questions: interview.questions },
      total: survey.total,
      async *items() {
        for await (const entry of paced(entriesOf(file, decoder)))
          yield {
            where: entry.name,
            summary: '',
            prepare: () => prepare(importing, archive, entry),
          };
      },
    };
  },
  undo: takeBack,
};
