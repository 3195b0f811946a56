// PostgreSQL runs a short statement on one core. One that passes over all of a practice's patients is
// therefore sent twice at once, each time for half of them. Their IDs are random, so the halves are equal.
import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { Database } from './database';
import { unmapped } from './prepared';

const MIDDLE = '80000000-0000-0000-0000-000000000000';

/** Only for a statement that goes to `askBothHalves`. The planner reduces it to one comparison, which an index can serve. */
export function isInHalf(patientId: SQLWrapper = sql`patient_id`): SQL {
  return sql`(case when ${sql.placeholder('isLower')} then ${patientId} < ${MIDDLE} else ${patientId} >= ${MIDDLE} end)`;
}

export async function askBothHalves<Row>(db: Database, statement: SQLWrapper): Promise<Row[]> {
  const unnamed = unmapped<Row>(db, statement).prepare('');
  const answers = await Promise.all([true, false].map((isLower) => unnamed.execute({ isLower })));
  return answers.flatMap(({ rows }) => rows);
}
