import { isNotNull, isNull, sql, type SQL } from 'drizzle-orm';
import { rowsOf, type Database } from '@server/db/database';
import { documents } from '@server/db/schema/documents';
import { formDrafts } from '@server/db/schema/form-drafts';
import { formFiles } from '@server/db/schema/forms';
import { geneticsEarlierFiles, geneticsReports } from '@server/db/schema/genetics';
import { labImports } from '@server/db/schema/labs';
import { attachments } from '@server/db/schema/messages';

/**
 * Every row that refers to a file keeps it, in any record or copy, except as narrowed here. So a new
 * column is safe without being named.
 */
const KEEPS_ONLY_IF: Record<string, SQL> = {
  'attachments.id': isNotNull(attachments.messageId),
  'documents.file_id': isNull(documents.enteredInErrorAt),
  'form_files.id': isNotNull(formFiles.responseId),
  // It only says whose upload this is.
  'genetics_files.id': sql`false`,
  'genetics_reports.file_id': isNull(geneticsReports.enteredInErrorAt),
  'genetics_earlier_files.file_id': sql`${geneticsEarlierFiles.reportId} in (
    select ${geneticsReports.id} from ${geneticsReports} where ${isNull(geneticsReports.enteredInErrorAt)})`,
  'lab_imports.original_id': isNull(labImports.undoneAt),
};

/** The columns whose foreign key leads to `files.id`, directly or through another such column. */
function referringColumns(db: Database): Promise<{ table: string; column: string }[]> {
  return rowsOf(
    db,
    sql`with recursive holder (relation, number) as (
          select attrelid, attnum from pg_attribute where attrelid = 'files'::regclass and attname = 'id'
          union
          select conrelid, conkey[array_position(confkey, number)]
          from holder join pg_constraint on contype = 'f' and confrelid = relation and number = any(confkey)
        )
        select relname as table, attname as column from holder
        join pg_class on pg_class.oid = relation
        join pg_attribute on attrelid = relation and attnum = number
        where (relname, attname) <> ('files', 'id')`,
  );
}

// A draft is free-form, so any id in it is taken for a file's.
const IN_DRAFTS = sql`select (regexp_matches(${formDrafts.content}, '[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}', 'gi'))[1]::uuid
  from ${formDrafts}`;

/** A statement that selects the id of each file in use. */
export async function filesInUse(db: Database): Promise<SQL> {
  const uses = (await referringColumns(db)).map(
    ({ table, column }) =>
      sql`select ${sql.identifier(column)} from ${sql.identifier(table)}
          where ${KEEPS_ONLY_IF[`${table}.${column}`] ?? sql`true`}`,
  );
  return sql.join([...uses, IN_DRAFTS], sql` union all `);
}
