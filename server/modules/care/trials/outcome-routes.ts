import { outcomes } from '@core/care/trials/outcome-contract';
import { groupKeyOf, groupOutcomes, outcomeOf } from '@core/care/trials/outcomes';
import { cutToPage } from '@core/contract/paging';
import { fullName } from '@core/people/name';
import { isAmong } from '@server/db/conditions';
import { patients } from '@server/db/schema/patients';
import { auditShown } from '@server/http/audit';
import { implement } from '@server/http/route';
import { practiceToday } from '@server/modules/care/calendar/providers';
import { NAME } from '@server/modules/practice/panel/panel';
import { readPracticeVerdicts } from './practice-verdicts';

export const outcomeRoutes = implement(outcomes, {
  async listOutcomes({ db, scope, query, now }) {
    const today = await practiceToday(db, scope, now);
    return cutToPage(groupOutcomes(await readPracticeVerdicts(db, scope, now), today), query);
  },

  async listOutcomePatients(call) {
    const { db, scope, query, now } = call;
    const today = await practiceToday(db, scope, now);
    const matching = (await readPracticeVerdicts(db, scope, now))
      .filter((trial) => !query.group || groupKeyOf(trial) === query.group)
      .filter((trial) => !query.outcome || outcomeOf(trial, today) === query.outcome)
      .toSorted(
        (a, b) => b.reviewOn.localeCompare(a.reviewOn) || a.trialId.localeCompare(b.trialId),
      );
    const page = cutToPage(matching, query);
    const ids = page.data.map(({ patientId }) => patientId);
    const named = await db
      .select({ id: patients.id, ...NAME })
      .from(patients)
      .where(isAmong(patients.id, ids));
    const names = new Map(named.map((patient) => [patient.id, fullName(patient)]));
    await auditShown(call, null, page.data);
    return {
      ...page,
      data: page.data.map((trial) => {
        const { trialId, patientId, title, reviewOn, measure, change } = trial;
        const [patientName, outcome] = [names.get(patientId) ?? '', outcomeOf(trial, today)];
        return { trialId, patientId, patientName, title, reviewOn, outcome, measure, change };
      }),
    };
  },
});
