// Which drug or test a name means is worked out by the catalogues and never stored. So a search first
// lists the wordings in use, by skipping through an index, and then looks for those that it means.
import { sql, type SQL } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import { readName, type Product } from '@core/record/drugs/read-name';
import { markersNamed, type Described } from '@core/record/labs/catalogue/identify';
import { LOINC_TERMS } from '@core/record/labs/catalogue/loinc-terms';
import type { Marker } from '@core/record/labs/catalogue/markers';
import { rowsOf, type Database } from '@server/db/database';
import { medications } from '@server/db/schema/intake';
import { labResults, testKeyOf } from '@server/db/schema/labs';

const REMEMBERED = 20_000;

const products = new LRUCache<string, Product>({
  max: REMEMBERED,
  memoMethod: (name) => readName(name),
});

/** A specimen may turn a name into another marker's, as "Urine" does "Glucose". */
const markers = new LRUCache<string, Marker[]>({
  max: REMEMBERED,
  memoMethod: (name) => [name, `${name} urine`, `${name} RBC`].flatMap(markersNamed),
});

export function productNamed(name: string): Product {
  return products.memo(name);
}

export async function readMedicationNames(db: Database): Promise<string[]> {
  const { name, enteredInErrorAt } = medications;
  const listed = sql`${medications} where ${enteredInErrorAt} is null`;
  const [row] = await rowsOf<{ names: string[] | null }>(
    db,
    sql`with recursive seen as (
          select min(${name}) as name from ${listed}
          union all
          select (select min(${name}) from ${listed} and ${name} > seen.name)
          from seen where seen.name is not null)
        select json_agg(name) as names from seen where name is not null`,
  );
  return row?.names ?? [];
}

export interface Test extends Described {
  key: string;
  /** One of its values, which may hold the unit. */
  value: string;
}

const { name, loinc, specimen, unit, referenceRange, value } = labResults;
const [code, key] = [sql`coalesce(${loinc}, '')`, testKeyOf(labResults)];

/** Every wording of a test that may be this marker. */
export async function readTests(db: Database, marker: Marker): Promise<Test[]> {
  const labels = await rowsOf<{ name: string; code: string }>(
    db,
    sql`with recursive seen as (
          (select ${name} as name, ${code} as code from ${labResults} order by 1, 2 limit 1)
          union all
          select next.* from seen, lateral (
            select ${name}, ${code} from ${labResults}
            where (${name}, ${code}) > (seen.name, seen.code) order by 1, 2 limit 1) next)
        select * from seen`,
  );
  const codes = LOINC_TERMS.flatMap((term) => (term.marker === marker.key ? term.code : []));
  const likely = labels.filter(
    (label) => codes.includes(label.code) || markers.memo(label.name).includes(marker),
  );
  const next = (further: SQL): SQL => sql`lateral (
    select ${key} as key, ${name}, ${code} as code, ${loinc}, ${specimen}, ${unit},
      ${referenceRange} as "referenceRange", ${value}
    from ${labResults} where ${name} = seen.name and ${code} = seen.code and ${further}
    order by 1 limit 1) next`;
  return rowsOf<Test>(
    db,
    sql`with recursive seen as (
          select next.* from json_to_recordset(${JSON.stringify(likely)}::text::json) seen(name text, code text), ${next(sql`true`)}
          union all
          select next.* from seen, ${next(sql`${key} > seen.key`)})
        select key::text, name, loinc, specimen, unit, "referenceRange", value from seen`,
  );
}
