import { sql, type SQL } from 'drizzle-orm';
import { rowsOf, type Database } from '@server/db/database';
import { prepared, unmapped, type Given } from '@server/db/prepared';
import type { StaffScope } from '@server/http/scope';
import { CHART_TABLES } from './archive/all-tables';
import { PRACTICE_TABLES } from './archive/practice-tables';
import type { Carried, ChartSight, Row, Rows } from './archive/table';

/** Another practice's entry in a shared record keeps that practice's name, as the chart shows it. */
export function selectionOf(
  { columns }: Pick<Carried, 'columns'>,
  { practiceId }: { practiceId: string },
): SQL {
  const selected = Object.entries(columns).map(
    ([key, column]) => sql`${column} as ${sql.identifier(key)}`,
  );
  const source = columns.sourcePracticeId;
  if (source)
    selected.push(
      sql`(select name from practices where practices.id = ${source} and practices.id <> ${practiceId}) as "otherPractice"`,
    );
  return sql.join(selected, sql`, `);
}

export function redacted<Scope>({ redact }: Carried<Scope>, row: Row, scope: Scope): Row {
  return { ...row, ...redact?.(row, scope) };
}

type Found = { name: string; row: Row };

/** One statement, so that all the rows are from the same moment. */
function statementFor<Scope extends { practiceId: string }>(
  tables: Carried<Scope>[],
  scope: Scope,
): SQL {
  const selects = tables.map(
    (each) =>
      sql`select ${each.name}::text as name, row_to_json(carried) as row
        from (select ${selectionOf(each, scope)} from ${each.table} where ${each.where(scope)}
          ${each.orderBy && sql`order by ${each.orderBy}`}) carried`,
  );
  return sql.join(selects, sql` union all `);
}

function byTable<Scope>(tables: Carried<Scope>[], found: Found[], scope: Scope): Rows {
  return new Map(
    tables.map((each) => [
      each.name,
      found.filter(({ name }) => name === each.name).map(({ row }) => redacted(each, row, scope)),
    ]),
  );
}

export async function readPracticeRows(db: Database, scope: StaffScope): Promise<Rows> {
  const found = await rowsOf<Found>(db, statementFor(PRACTICE_TABLES, scope));
  return byTable(PRACTICE_TABLES, found, scope);
}

type Ids = Pick<ChartSight, 'practiceId' | 'patientId'>;

// Building and planning it takes many times as long as running it. The conditions only pass the ids on.
const selectUnwithheld = prepared((db, ids: Given<Ids>) =>
  unmapped<Found>(db, statementFor(CHART_TABLES, { ...(ids as Ids), withheld: [] })),
);

export async function readChartRows(db: Database, scope: ChartSight): Promise<Rows> {
  const { practiceId, patientId, withheld } = scope;
  const found =
    withheld.length === 0
      ? (await selectUnwithheld(db, { practiceId, patientId })).rows
      : await rowsOf<Found>(db, statementFor(CHART_TABLES, scope));
  return byTable(CHART_TABLES, found, scope);
}
