import { count, sql } from 'drizzle-orm';
import { only, type Database } from '@server/db/database';
import { askedTogether } from '@server/db/gathered';
import { prepared, type Given } from '@server/db/prepared';
import { unreviewedResults } from '@server/db/schema/lab-reviews';
import { labResults } from '@server/db/schema/labs';
import { careLinks } from '@server/db/schema/patients';
import { waitsAt } from './queue';
import { linkOfQueued, resultOfQueued } from './reach';

type Asked = { practiceId: string; upTo: number };

const selectSize = askedTogether(
  prepared((db, { practiceId, upTo }: Given<Asked>) => {
    const { patientId } = unreviewedResults;
    const waiting = sql`${unreviewedResults} join ${careLinks} on ${linkOfQueued}
      join ${labResults} on ${resultOfQueued} where ${waitsAt(practiceId)}`;
    const critical = sql`(select count(*) from ${waiting} and ${labResults.critical})`;
    const queued = sql`select distinct ${patientId} from ${unreviewedResults}
      where ${unreviewedResults.practiceId} = ${practiceId} order by 1`;
    // `offset 0` has it asked patient by patient, so that one result settles each.
    const first = sql`(select from (${queued}) queued
      where exists (select from ${waiting} and ${patientId} = queued.patient_id offset 0) limit ${upTo}) first`;
    return db.select({ patients: count(), critical: critical.mapWith(Number) }).from(first);
  }),
);

/** The patients who wait, counted no further than `upTo`, and all of their critical results. */
export async function readQueueSize(
  db: Database,
  asked: Asked,
): Promise<{ patients: number; critical: number }> {
  return only(await selectSize(db, asked));
}
