import type { PgColumn } from 'drizzle-orm/pg-core';
import * as z from 'zod/mini';
import { UnreadableFile } from '@core/files/unreadable-file';
import { moment } from '@server/modules/chart/move-out/archive/format';
import type { Carried, Row } from '@server/modules/chart/move-out/archive/table';

// Far more than any field takes, since a limit may have been higher when the row was saved.
const text = z.string().check(z.maxLength(1_000_000));

const BY_TYPE: Partial<Record<string, z.ZodMiniType>> = {
  uuid: z.guid(),
  'uuid[]': z.array(z.guid()),
  text,
  'text[]': z.array(text),
  boolean: z.boolean(),
  smallint: z.int().check(z.gte(0), z.lt(2 ** 15)),
  integer: z.int32(),
  'double precision': z.number(),
  date: z.iso.date(),
  timestamp: z.iso.datetime({ local: true }),
  'timestamp with time zone': moment,
};

function ruleOf({ rules }: Carried, key: string, column: PgColumn): z.ZodMiniType {
  const rule = rules[key] ?? BY_TYPE[column.getSQLType()];
  if (!rule) throw new Error(`The archive has no rule for the column ${key}`);
  const given = column.notNull ? rule : z.nullable(rule);
  // An archive from before a column was added lacks it.
  return column.hasDefault && key !== 'id'
    ? z.optional(given)
    : column.notNull
      ? rule
      : z.optional(given);
}

const schemas = new WeakMap<Carried, z.ZodMiniType<Row>>();

function schemaOf(carried: Carried): z.ZodMiniType<Row> {
  const schema =
    schemas.get(carried) ??
    z.object({
      otherPractice: z.nullish(text),
      ...Object.fromEntries(
        Object.entries(carried.columns).map(([key, column]) => [key, ruleOf(carried, key, column)]),
      ),
    });
  schemas.set(carried, schema);
  return schema;
}

export function flawed(table: string, flaw: string): UnreadableFile {
  return new UnreadableFile(`A row of ${table.replaceAll('_', ' ')} is not valid: ${flaw}.`);
}

/** Only the fields that the schema names come through. */
export function checked<Value>(table: string, schema: z.ZodMiniType<Value>, row: unknown): Value {
  const { success, data, error } = schema.safeParse(row);
  if (success) return data;
  throw flawed(table, `its ${error.issues[0]?.path.join('.') || 'content'} cannot be taken`);
}

export function checkRow(carried: Carried, given: Row): Row {
  const row = checked(carried.name, schemaOf(carried), given);
  const flaw = carried.flawIn?.(row);
  if (flaw) throw flawed(carried.name, flaw);
  return row;
}
