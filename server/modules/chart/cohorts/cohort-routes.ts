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
import { findCohort } from './find-cohort';
import { readMembers, type Found } from './read-members';
import { deleteSavedSearch, readSavedSearches, saveSearch } from './saved-searches';

function toCsv(columns: string[], members: Found[]): string {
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
    const { facts, withheld, ...listed } = await findCohort(call, search);
    const { offset, limit } = sliceOf(request);
    const members = await readMembers(call, listed[view].slice(offset, offset + limit), facts);
    await auditShown(call, null, members);
    const data = members.map(({ hasLogin: _hasLogin, contact: _contact, ...member }) => member);
    return {
      ...toPage(data, listed[view].length, request),
      columns: facts.map(({ heading }) => heading),
      unjudged: { withheld, unclear: listed.unclear.length },
    };
  },

  async exportCohort(call) {
    const { found, facts } = await findCohort(call, call.body.search);
    const members = await readMembers(call, found, facts);
    await auditShown(call, null, members);
    const csv = toCsv(
      facts.map(({ heading }) => heading),
      members,
    );
    return { bytes: Buffer.from(csv), contentType: 'text/csv; charset=utf-8' };
  },

  async listRecipients(call) {
    const [{ search, kind }, limit] = [call.body, LIMITS.bulkRows];
    await assertMayAct(call, kind);
    const { found } = await findCohort(call, search);
    if (found.length > limit)
      throw conflict(
        `This can be done for ${limit.toLocaleString('en-US')} patients at a time. Narrow the search first.`,
      );
    const members = await readMembers(call, found, []);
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
