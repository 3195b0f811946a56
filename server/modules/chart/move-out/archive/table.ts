import { getTableColumns, getTableName, type SQL } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import type * as z from 'zod/mini';
import type { ChartScope, StaffScope } from '@server/http/scope';

/** A row as the archive has it: by the schema's names, with instants as text. */
export type Row = Record<string, unknown>;

/** By the name of their table. */
export type Rows = Map<string, Row[]>;

type InJson<Value> = Value extends Date ? string : Value;

type RowOf<Table extends PgTable> = {
  [Key in keyof Table['$inferSelect']]: InJson<Table['$inferSelect'][Key]>;
};

type Plain = string | number | boolean | string[];

/** The columns that their SQL type does not describe: codes and JSON. */
type Shaped<Values> = {
  [Key in keyof Values]: NonNullable<Values[Key]> extends Plain
    ? [Extract<string, Values[Key]> | Extract<string[], Values[Key]>] extends [never]
      ? NonNullable<Values[Key]> extends number | boolean
        ? never
        : Key
      : never
    : Key;
}[keyof Values];

type Rules<Values, Without> = {
  [Key in Exclude<Shaped<Values>, Without>]: z.ZodMiniType<NonNullable<Values[Key]>>;
} & { [Key in keyof Values]?: z.ZodMiniType };

interface Declaration<Values, Scope, Without> {
  /** The rows that the practice may see. */
  where: (scope: Scope) => SQL | undefined;
  /** Secrets, and what means something only on this server. Each must be nullable or have a default. */
  without?: Without[];
  orderBy?: PgColumn;
  /** Takes out of a row what the practice may not see. */
  redact?: (row: Values, scope: Scope) => Partial<Values>;
  /** What an import accepts. A column of codes or JSON without a rule does not compile. */
  rules: Rules<Values, Without>;
  /** What an import changes in a row, which has its new ids by then. */
  onArrival?: (row: Values, now: Date) => Partial<Values>;
  /** What the rules of single columns cannot say. It answers with the flaw. */
  flawIn?: (row: Values) => string | undefined;
}

/** A table that goes into the archive, and comes back from it. */
export interface Carried<Scope = never> {
  name: string;
  table: PgTable;
  columns: Record<string, PgColumn>;
  where: (scope: Scope) => SQL | undefined;
  orderBy?: PgColumn;
  redact?: (row: Row, scope: Scope) => Row;
  rules: Partial<Record<string, z.ZodMiniType>>;
  onArrival?: (row: Row, now: Date) => Row;
  flawIn?: (row: Row) => string | undefined;
}

type Carry<Scope> = <Table extends PgTable, Without extends keyof RowOf<Table> = never>(
  table: Table,
  declaration: Declaration<RowOf<Table>, Scope, Without>,
) => Carried<Scope>;

function carry(table: PgTable, declared: object): Carried<unknown> {
  // The declaration was checked against its own table, whose rows are all that it is given.
  const { without = [], ...duties } = declared as Declaration<Row, unknown, string>;
  const kept = Object.entries(getTableColumns(table)).filter(([key]) => !without.includes(key));
  return { ...duties, name: getTableName(table), table, columns: Object.fromEntries(kept) };
}

/** What decides which rows of a chart leave: whose it is, and what they withhold. */
export type ChartSight = Pick<ChartScope, 'practiceId' | 'patientId' | 'withheld'>;

export const ofChart: Carry<ChartSight> = carry;

export const ofPractice: Carry<StaffScope> = carry;
