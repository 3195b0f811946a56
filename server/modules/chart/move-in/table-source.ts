import { and, eq, isNull, sql } from 'drizzle-orm';
import { toOptions } from '@core/chart/move-in/questions';
import type { Question, Reading } from '@core/chart/move-in/run';
import type { SourceKey } from '@core/chart/move-in/sources';
import { assertIsOf, type ChartRow } from '@core/chart/move-in/tables/chart-row';
import { LAYOUTS } from '@core/chart/move-in/tables/layouts';
import { readTable } from '@core/chart/move-in/tables/read-table';
import type { TableKind } from '@core/chart/move-in/tables/table-kind';
import { BadRow } from '@core/chart/patients/list-cells';
import { fullName } from '@core/people/name';
import { paced } from '@server/db/batches';
import type { Database } from '@server/db/database';
import { importedTexts, type Made } from '@server/db/schema/move-in';
import type { ChartScope } from '@server/http/scope';
import { isKept, keepTexts } from '@server/modules/care/imported/imported-texts';
import { findByOldId, lockChart } from './charts';
import { findEarlier, keyOf, repeatOf, withUnkept } from './earlier';
import type { Importing, Opened, Result, Source } from './source';
import { takeBack } from './take-back';

/** A table's rows as items. */
export async function openRows<Field extends string, Value>(
  { file, answers, services }: Importing,
  source: SourceKey,
  kind: TableKind<Field, Value>,
  take: (db: Database, value: Value, now: Date) => Promise<Result>,
): Promise<Opened> {
  const layouts = LAYOUTS[source] ?? [];
  const { reading, total, rows } = await readTable(kind, {
    file,
    answers,
    layouts,
    decoder: services.decoder,
    pace: paced,
  });
  return {
    reading,
    total,
    async *items() {
      for await (const { number, glimpse, value } of rows())
        yield {
          where: `Row ${number}`,
          summary: glimpse,
          prepare() {
            if (value instanceof BadRow) throw value;
            return (db, now) => take(db, value, now);
          },
        };
    },
  };
}

export interface Writing {
  db: Database;
  /** It is locked. */
  chart: ChartScope;
  /** Where a writer says what a person should look at. */
  remarks: string[];
  now: Date;
}

interface ChartTable<Field extends string, Entry> {
  source: SourceKey;
  kind(importing: Importing): Promise<TableKind<Field, ChartRow<Entry>>>;
  /** Makes nothing if the chart has it already. */
  write: (writing: Writing, entry: Entry) => Promise<Made[]>;
}

/** Such as a record number, where the patients came with a client number: the same digits would be someone else's. */
async function doubtIds(
  { db, scope, answers }: Importing,
  { columns }: Reading,
): Promise<Question[]> {
  const heading = columns.find(({ field }) => field === 'oldId')?.heading;
  if (heading === undefined) return [];
  const [other] = await db
    .select({ id: importedTexts.id })
    .from(importedTexts)
    .where(
      and(
        eq(importedTexts.practiceId, scope.practiceId),
        isNull(importedTexts.about),
        sql`exists (select from jsonb_array_elements(${importedTexts.fields}) as field
          where lower(field ->> 'label') = lower(${heading}) and field ->> 'text' <> ${importedTexts.oldId})`,
      ),
    )
    .limit(1);
  if (!other) return [];
  const id = `ids:${heading.slice(0, 80)}`;
  const text = `The patients came with a column ${heading} too, but another column was their id. Choose the right column below, or confirm this one.`;
  const options = toOptions({ yes: `In this file, ${heading} holds the patients’ ids` });
  return [{ id, text, options, answer: answers.choices[id] === 'yes' ? 'yes' : null }];
}

async function takeRow<Entry>(
  importing: Importing,
  { source, write }: Pick<ChartTable<string, Entry>, 'source' | 'write'>,
  { db, now }: Pick<Writing, 'db' | 'now'>,
  { who, entry, fields, identity, ...row }: ChartRow<Entry>,
): Promise<Result> {
  const { scope, runId } = importing;
  const person = await findByOldId(db, scope, who.oldId);
  if (!person) throw new BadRow(`No patient has the id ${who.oldId}`);
  assertIsOf(person, who);
  const { patientId } = person;
  const chart = await lockChart(db, scope, patientId);

  const summary = `${fullName(person)}: ${row.summary}`;
  const key = keyOf(scope.practiceId, source, who.oldId, identity);
  const taken = await findEarlier(db, runId, key);
  const earlier = taken.find((each) => each.runId !== runId) ?? taken[0];
  const repeat = earlier && { ...repeatOf(importing, earlier, row.summary), summary };
  if (repeat?.outcome === 'left-out') return repeat;
  if (repeat && earlier.runId !== runId) return withUnkept(db, chart, fields, repeat);

  const remarks = [...row.remarks];
  const made = repeat || entry === null ? [] : await write({ db, chart, remarks, now }, entry);
  if (repeat || (entry !== null && made.length === 0)) {
    // Its comment may be all that tells of an anaphylaxis.
    if (await isKept(db, chart, fields))
      return repeat ?? { outcome: 'known', summary, remarks: ['The chart has it already'] };
    remarks.push('The chart has it already, so only its other columns are added, as imported text');
  }
  const texts = await keepTexts(db, scope, [{ patientId, about: row.summary, fields }], now);
  made.push(...texts.map((id) => ({ what: 'text', id })));
  return { outcome: 'added', summary, remarks, key, chartId: patientId, made };
}

/** A table whose rows find their charts by the id in the old system. */
export function tableSource<Field extends string, Entry>(table: ChartTable<Field, Entry>): Source {
  return {
    async open(importing) {
      const opened = await openRows(
        importing,
        table.source,
        await table.kind(importing),
        (db, row, now) => takeRow(importing, table, { db, now }, row),
      );
      const { reading } = opened;
      return {
        ...opened,
        reading: {
          ...reading,
          questions: [...(await doubtIds(importing, reading)), ...reading.questions],
        },
      };
    },
    undo: takeBack,
  };
}
