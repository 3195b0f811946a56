import { getTableName } from 'drizzle-orm';
import { getTableConfig } from 'drizzle-orm/pg-core';
import type { Carried } from './table';

/** A column that names a row of another table by its id. */
export interface Reference {
  key: string;
  target: string;
  isOptional: boolean;
}

const found = new WeakMap<Carried, Reference[]>();

function find({ table, columns }: Carried): Reference[] {
  return getTableConfig(table).foreignKeys.flatMap((foreignKey) => {
    const { columns: own, foreignColumns, foreignTable } = foreignKey.reference();
    return Object.entries(columns)
      .filter(([, { name }]) => name === own[0]?.name && foreignColumns[0]?.name === 'id')
      .map(([key, { notNull }]) => ({
        key,
        target: getTableName(foreignTable),
        isOptional: !notNull,
      }));
  });
}

/** From the schema's foreign keys, so that a new one is followed without being named. */
export function referencesOf(carried: Carried): Reference[] {
  const references = found.get(carried) ?? find(carried);
  found.set(carried, references);
  return references;
}
