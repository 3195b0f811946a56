import { getTableName, is } from 'drizzle-orm';
import { PgTable } from 'drizzle-orm/pg-core';
import { expect, it } from 'vitest';
import { CHART_TABLES, NOT_CARRIED } from '@server/modules/chart/move-out/archive/all-tables';
import { PRACTICE_TABLES } from '@server/modules/chart/move-out/archive/practice-tables';
import { READINGS } from '@server/modules/chart/move-out/archive/record-tables';
import { referencesOf } from '@server/modules/chart/move-out/archive/references';

const SCHEMA = Object.values(import.meta.glob('../../server/db/schema/*.ts', { eager: true }))
  .flatMap((file) => Object.values(file as object))
  .filter((each) => is(each, PgTable))
  .map(getTableName);

const CARRIED = [...PRACTICE_TABLES, ...CHART_TABLES, READINGS];

it('exports each table of the schema, or lists it with the reason why not', () => {
  const carried = new Set(CARRIED.map(({ name }) => name));
  expect([...carried, ...Object.values(NOT_CARRIED).flat()].sort()).toEqual(SCHEMA.sort());
});

it('exports no column that is named like a secret', () => {
  const columns = CARRIED.flatMap(({ name, columns }) =>
    Object.keys(columns).map((key) => `${name}.${key}`),
  );
  expect(columns.filter((each) => /token|secret|hash|password|sealed/i.test(each))).toEqual([]);
});

it('lists each table after those that it refers to, and refers to none that stays behind', () => {
  const known = ['accounts', 'files', 'memberships', 'patients', 'practices'];
  const loose = CARRIED.flatMap((carried) => {
    known.push(carried.name);
    return referencesOf(carried)
      .filter(({ target }) => !known.includes(target))
      .map(({ key }) => `${carried.name}.${key}`);
  });
  expect(loose).toEqual([]);
});
