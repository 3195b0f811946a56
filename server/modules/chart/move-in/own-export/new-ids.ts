import { createHash } from 'node:crypto';
import { referencesOf } from '@server/modules/chart/move-out/archive/references';
import type { Carried, Row } from '@server/modules/chart/move-out/archive/table';
import { flawed } from './check-rows';

/**
 * The same after a restart, with no list to keep. The hash leaves an archive no way to choose an id that
 * exists. It starts as the old one does, so that rows which are told apart by id stay in their order.
 */
export function newId(salt: string, oldId: string): string {
  const hash = createHash('sha256').update(`${salt} ${oldId}`).digest('hex');
  const rest = `${hash.slice(0, 4)}-4${hash.slice(4, 7)}-8${hash.slice(7, 10)}-${hash.slice(10, 22)}`;
  return `${oldId.slice(0, 8).toLowerCase()}-${rest}`;
}

/** By table, the new id of each row that may be referred to, by its old one. */
export type Ids = Map<string, Map<unknown, string>>;

/** What the rows of a chart, or the practice's own, become part of. */
export interface Arrival {
  practiceId: string;
  ids: Ids;
  /** For an id that names no row, such as that of a series of visits. */
  salt: string;
  /** Stands for every author who was not on the staff. Their rows bear their names. */
  outsiderId: string;
}

function translate({ ids, salt }: Arrival, oldId: string): string {
  for (const ofTable of ids.values()) {
    const found = ofTable.get(oldId);
    if (found) return found;
  }
  return newId(salt, oldId);
}

const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;

// A form's `linkId` is its author's own text.
const NAMES_A_ROW = /^id$|(?<!^link)Ids?$/;

/** Other text stays as it is, even if it looks like an id. */
function translateJson(arrival: Arrival, value: unknown, key: string): unknown {
  if (Array.isArray(value)) return value.map((each) => translateJson(arrival, each, key));
  if (typeof value === 'object' && value !== null)
    return Object.fromEntries(
      Object.entries(value).map(([name, each]) => [name, translateJson(arrival, each, name)]),
    );
  if (typeof value !== 'string') return value;
  if (NAMES_A_ROW.test(key)) return UUID.test(value) ? translate(arrival, value) : value;
  // A trial's measure names a form within its code.
  const formId = arrival.ids.get('forms');
  return key === 'code' || key === 'measure'
    ? value.replace(/[\da-f-]{36}/, (id) => formId?.get(id) ?? id)
    : value;
}

function follow(arrival: Arrival, table: string, target: string, oldId: unknown): string {
  if (target === 'practices') return arrival.practiceId;
  const found = arrival.ids.get(target)?.get(oldId);
  if (found) return found;
  if (target === 'accounts') return arrival.outsiderId;
  throw flawed(table, `it names a row of ${target.replaceAll('_', ' ')} that did not come with it`);
}

/** A checked row with its new ids. It can refer only to what came with it. */
export function rehome(arrival: Arrival, carried: Carried, { otherPractice, ...row }: Row): Row {
  const references = referencesOf(carried);
  for (const [key, value] of Object.entries(row)) {
    const type = carried.columns[key]?.getSQLType();
    const target = references.find((each) => each.key === key)?.target;
    if (value === null || value === undefined) continue;
    if (target) row[key] = follow(arrival, carried.name, target, value);
    else if (key === 'id') row[key] = follow(arrival, carried.name, carried.name, value);
    else if (type === 'jsonb') row[key] = translateJson(arrival, value, key);
    // A fingerprint is a hash, by which the same reading is known when it is sent again.
    else if (type?.startsWith('uuid') && key !== 'fingerprint')
      row[key] = translateJson(arrival, value, 'id');
  }
  // That practice is not here, so its entry becomes this one's, and says where it was made.
  if (typeof otherPractice === 'string' && typeof row.authorName === 'string')
    row.authorName = `${row.authorName} (${otherPractice})`;
  return row;
}

/** The new ids of some tables' rows. One that is known by a file's id takes that file's. */
export function idsOf(tables: Carried[], rows: Map<string, Row[]>, known: Ids, salt: string): Ids {
  const ids = new Map(known);
  for (const { name } of tables) {
    const oldIds = (rows.get(name) ?? []).flatMap(({ id }) => (typeof id === 'string' ? id : []));
    if (new Set(oldIds).size < oldIds.length) throw flawed(name, 'it is there twice');
    ids.set(
      name,
      new Map(oldIds.map((id) => [id, known.get('files')?.get(id) ?? newId(salt, id)])),
    );
  }
  return ids;
}
