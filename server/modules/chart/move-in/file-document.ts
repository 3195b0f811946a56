import { and, inArray, isNotNull } from 'drizzle-orm';
import { segmentsOf } from '@core/chart/move-in/archive/clues';
import { nameOfItem, NOTHING_TO_ADD } from '@core/record/imports/to-offer';
import type { OfferedItem } from '@core/record/imports/preview';
import { LINE_LENGTH } from '@core/rules/text';
import type { CalendarDate } from '@core/time/calendar-date';
import { countOf } from '@core/time/format';
import type { Database } from '@server/db/database';
import { documents } from '@server/db/schema/documents';
import type { Made } from '@server/db/schema/move-in';
import type { ChartScope } from '@server/http/scope';
import { addDocument } from '@server/modules/record/documents/write-documents';
import { addEntry } from './add-entry';
import { assertShared } from './charts';
import { findEarlier, type Earlier } from './earlier';
import type { Archived } from './read-archived';
import { isOutage, reasonsOf } from './take-item';

export interface Filing {
  path: string;
  date: CalendarDate;
  /** Null in a dry run. */
  fileId: string | null;
  ccda: Archived['ccda'];
  /** Its medications and problems may be out of date, and stay in the file. */
  isSuperseded: boolean;
}

interface Filed {
  made: Made[];
  remarks: string[];
}

async function addLists(
  db: Database,
  chart: ChartScope,
  filing: Filing,
  now: Date,
): Promise<Filed> {
  const findings = filing.ccda?.findings ?? [];
  const filed: Filed = { made: [], remarks: [] };
  const stays = (what: string, why: string): void =>
    void filed.remarks.push(`${what} stays in the file: ${why}`);
  const items = findings.filter(
    (each): each is OfferedItem => 'kind' in each && !('metric' in each),
  );
  const wanted = items.filter(({ kind }) => kind === 'allergy' || !filing.isSuperseded);
  if (wanted.length < items.length)
    filed.remarks.push(
      'Its medications and problems stay in the file, since the patient may have a later one',
    );

  for (const item of wanted) {
    if (item.kind === 'medication' && item.caution) {
      stays(nameOfItem(item), item.caution);
      continue;
    }
    try {
      filed.made.push(...(await db.transaction((inner) => addEntry(inner, chart, item, now))));
    } catch (error) {
      const reasons = isOutage(error) ? undefined : reasonsOf(error);
      if (!reasons) throw error;
      stays(nameOfItem(item), reasons.join(' '));
    }
  }
  const skips = findings.filter((each) => 'reason' in each);
  for (const { where, reason } of skips) if (reason !== NOTHING_TO_ADD) stays(where, reason);
  const measured = findings.length - items.length - skips.length;
  if (measured > 0)
    filed.remarks.push(
      `${countOf(measured, 'lab result or vital sign stays', 'lab results and vital signs stay')} in the file. Import it under the chart’s Labs to add them`,
    );
  return filed;
}

/** Private to the practice, so that nobody is told of it. The chart must be locked. */
export async function fileDocument(
  db: Database,
  chart: ChartScope,
  filing: Filing,
  now: Date,
): Promise<Filed> {
  assertShared(chart, 'documents');
  const { path, date, fileId, ccda } = filing;
  const { made, remarks } = await addLists(db, chart, filing, now);
  if (fileId === null) return { made, remarks };
  const name = Array.from(
    segmentsOf(path)
      .at(-1)
      ?.replace(/\p{Cc}/gu, '')
      .trim() || 'Document',
  );
  const title = name.slice(0, LINE_LENGTH / 2).join('');
  const category = ccda ? 'outside-record' : 'other';
  const { id } = await addDocument(db, chart, { title, category, date, fileId }, now);
  return { made: [{ what: 'document', id }, ...made], remarks };
}

/** As `findEarlier`, less a file that an undo removed while it kept an entry from it. */
export async function findFiled(...asked: Parameters<typeof findEarlier>): Promise<Earlier[]> {
  const [db] = asked;
  const filed: Earlier[] = [];
  for (const earlier of await findEarlier(...asked)) {
    const ids = earlier.outcome === 'kept' ? earlier.made.map(({ id }) => id) : undefined;
    const isGone =
      ids &&
      (await db.$count(
        documents,
        and(inArray(documents.id, ids), isNotNull(documents.enteredInErrorAt)),
      ));
    if (!isGone) filed.push(earlier);
  }
  return filed;
}
