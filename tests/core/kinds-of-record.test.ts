import { is } from 'drizzle-orm';
import { getTableConfig, PgTable } from 'drizzle-orm/pg-core';
import { expect, it } from 'vitest';
import { PARTS } from '@core/contract/parts';
import { KINDS } from '@server/modules/chart/kinds/all-kinds';

const SCHEMA = Object.values(import.meta.glob('../../server/db/schema/*.ts', { eager: true }))
  .flatMap((file) => Object.values(file as object))
  .filter((each) => is(each, PgTable))
  .map((table) => getTableConfig(table));

/** They say who a patient is, who may see the record and who did, and hold none of its contents. */
const ABOUT_THE_RECORD = [
  'audit_entries',
  'care_links',
  'changed_patients',
  'invitations',
  'joined_rows',
  'joins',
  'notifications',
  'patient_accounts',
  'patients',
];

function tablesThatReferToAPatient() {
  const found = new Set(['patients']);
  for (const name of found) {
    for (const table of SCHEMA) {
      const targets = table.foreignKeys.map(
        (key) => getTableConfig(key.reference().foreignTable).name,
      );
      if (targets.includes(name) || table.columns.some((column) => column.name === 'patientId'))
        found.add(table.name);
    }
  }
  return [...found];
}

it('gives each table that refers to a patient, directly or through another, to exactly one kind', () => {
  const declared = KINDS.flatMap(({ tables }) => tables.map((table) => getTableConfig(table).name));
  const unclaimed = tablesThatReferToAPatient().filter((name) => !declared.includes(name));
  expect(unclaimed.sort()).toEqual(ABOUT_THE_RECORD);
  expect(declared).toEqual([...new Set(declared)]);
});

it('has a kind for each part that a patient can withhold', () => {
  const parts = KINDS.flatMap((kind) => (kind.owner === 'patient' ? kind.parts : []));
  expect(new Set(parts)).toEqual(new Set(PARTS));
});

it('lets no two kinds claim one path parameter', () => {
  const claimed = KINDS.flatMap(({ rowIds }) => Object.keys(rowIds));
  expect(claimed).toEqual([...new Set(claimed)]);
});
