import type { Merge } from '@core/chart/merging/contract';
import { obstacleToMerge } from '@core/chart/merging/rules';
import { isSurelyOnePerson } from '@core/chart/patients/same-person';
import type { Database } from '@server/db/database';
import { refineAudit, type Audited } from '@server/http/audit';
import { conflict, invalid } from '@server/http/refusal';
import type { ChartScope } from '@server/http/scope';
import { cancelInvitations } from '@server/modules/practice/panel/cancel-invitations';
import { tellOfMerge } from '@server/modules/practice/panel/record-notices';
import { readLockedPatient } from '@server/modules/record/ownership/change-record';
import { joinRecords } from './join-records';
import { findJoin, readStanding } from './read-merges';
import { changeBoth } from './two-charts';
import { findUnprovenEmails } from './unproven-emails';

async function assertMergeable(db: Database, kept: ChartScope, folded: ChartScope): Promise<void> {
  const obstacle = obstacleToMerge(await readStanding(db, kept), await readStanding(db, folded));
  if (obstacle) throw conflict(obstacle);
}

export async function mergeCharts(
  call: Audited,
  kept: ChartScope,
  folded: ChartScope,
  { isOnePerson, isContactChecked }: { isOnePerson?: boolean; isContactChecked?: boolean },
  now: Date,
): Promise<Merge> {
  return changeBoth(call.db, kept, folded, async (db) => {
    await assertMergeable(db, kept, folded);
    const record = await readLockedPatient(db, kept.patientId);
    const chart = await readLockedPatient(db, folded.patientId);
    if (!isOnePerson && !isSurelyOnePerson(record, chart))
      throw invalid({
        isOnePerson: 'The given names or birth dates differ. Confirm that they are one person',
      });

    // Whoever holds one was invited to less than the merged chart holds.
    await cancelInvitations(db, chart.id);
    const unproven = isContactChecked ? [] : await findUnprovenEmails(db, folded, record, now);
    const { id } = await joinRecords(db, folded, kept, now, unproven);
    const detail = 'Two charts were merged as one person’s';
    await refineAudit(
      { ...call, db },
      [record, chart].map((each) => ({ patientId: each.id, detail })),
    );
    await tellOfMerge(db, kept, 'merged', now);
    return (await findJoin(db, kept, id)).merge;
  });
}
