import { cohorts } from '@core/chart/cohorts/contract';
import { phoneAsText } from '@core/chart/patients/write-list';
import { asOnePage, toPage } from '@core/contract/paging';
import { DONE } from '@core/contract/shapes';
import { writeCsv } from '@core/files/csv';
import { LIMITS } from '@core/limits';
import { sliceOf } from '@server/db/conditions';
import { auditShown } from '@server/http/audit';
import { conflict } from '@server/http/refusal';
import { implement } from '@server/http/route';
import { actOnCohort, assertMayAct, obstacleTo } from './act-on-cohort';
import { findCohort, type Finding } from './find-cohort';
import { deleteSavedSearch, readSavedSearches, saveSearch } from './saved-searches';

const FROM_THE_FIRST = { view: 'found', offset: 0 } as const;

function toCsv({ columns, members }: Finding): string {
  const header = ['Last name', 'First name', 'Date of birth', 'Email', 'Phone', 'Patient ID'];
  const rows = members.map(({ lastName, firstName, birthDate, contact, patientId, facts }) => {
    const { email, phone } = contact ?? { email: 'Withheld', phone: null };
    const reach = [email ?? '', phone ? phoneAsText(phone) : contact ? '' : 'Withheld'];
    return [lastName, firstName, birthDate, ...reach, patientId, ...facts];
  });
  return writeCsv([[...header, ...columns], ...rows]);
}

export const cohortRoutes = implement(cohorts, {
  async findCohort(call) {
    const { search, view, ...request } = call.body;
    const { members, total, ...rest } = await findCohort(call, search, {
      view,
      ...sliceOf(request),
    });
    await auditShown(call, null, members);
    const data = members.map(({ hasLogin: _hasLogin, contact: _contact, ...member }) => member);
    return { ...toPage(data, total, request), ...rest };
  },

  async exportCohort(call) {
    const everyone = { ...FROM_THE_FIRST, limit: Infinity };
    const finding = await findCohort(call, call.body.search, everyone);
    await auditShown(call, null, finding.members);
    return { bytes: Buffer.from(toCsv(finding)), contentType: 'text/csv; charset=utf-8' };
  },

  async listRecipients(call) {
    const [{ search, kind }, limit] = [call.body, LIMITS.bulkRows];
    await assertMayAct(call, kind);
    const { members, total } = await findCohort(call, search, { ...FROM_THE_FIRST, limit });
    if (total > limit)
      throw conflict(
        `This can be done for ${limit.toLocaleString('en-US')} patients at a time. Narrow the search first.`,
      );
    await auditShown(call, null, members);
    return {
      recipients: members.map(({ patientId, firstName, lastName, birthDate, hasLogin }) => ({
        patientId,
        firstName,
        lastName,
        birthDate,
        obstacle: obstacleTo(kind, hasLogin),
      })),
    };
  },

  actOnCohort: async (call) => ({ outcomes: await actOnCohort(call, call.body) }),

  listSavedSearches: async ({ db, scope }) => asOnePage(await readSavedSearches(db, scope)),
  saveSearch: ({ db, scope, body, now }) => saveSearch(db, scope, body, now),
  async deleteSavedSearch({ db, scope, params }) {
    await deleteSavedSearch(db, scope, params.savedSearchId);
    return DONE;
  },
});
