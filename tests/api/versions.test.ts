import { expect, it } from 'vitest';
import * as z from 'zod/mini';
import { preferences } from '@core/account/preferences/contract';
import { profile } from '@core/account/profile/contract';
import { bills } from '@core/care/bills/contract';
import { bookingSettings } from '@core/care/booking/settings-contract';
import { schedule } from '@core/care/calendar/hours-contract';
import { visitTypes } from '@core/care/calendar/visit-type-contract';
import { fees } from '@core/care/invoices/fee-contract';
import { templates } from '@core/care/plans/template-contract';
import { careLinks } from '@core/chart/sharing/contract';
import type { Endpoint } from '@core/contract/endpoint';
import { practice as practices } from '@core/practice/details/contract';
import { signInRules } from '@core/practice/details/sign-in-policy-contract';
import { roles } from '@core/practice/roles/contract';
import { staff } from '@core/practice/staff/contract';
import { genetics } from '@core/record/genetics/contract';
import { optimalRanges } from '@core/record/labs/optimal-range-contract';
import { everythingStored, SERVED } from '../support/backend';
import { aFullRecord } from '../support/full-record';
import { aPractice, aStaffMember } from '../support/people';

const practice = await aPractice();
const { owner } = practice;
const { patient, inputFor } = await aFullRecord(practice);

/** Each save, the read that its form starts from, and the list in that read which holds the record. */
const SAVES: [save: Endpoint, read: Endpoint, list?: string][] = [
  [roles.updateRole, roles.getRole],
  [templates.updateTemplate, templates.listTemplates, 'data'],
  [schedule.setWorkingHours, schedule.getCalendarSetup, 'providers'],
  [visitTypes.updateVisitType, visitTypes.listVisitTypes, 'data'],
  [bills.updateBillingDetails, bills.getBillingDetails],
  [fees.updateFee, fees.listFees, 'data'],
  [bookingSettings.setBookingSettings, bookingSettings.getBookingSettings],
  [practices.updatePractice, practices.getPracticeProfile],
  [practices.updateBranch, practices.listBranches, 'data'],
  [staff.updatePracticeUser, staff.getPracticeUser],
  [profile.updateProviderProfile, profile.getProviderProfile],
  [signInRules.updateSignInPolicy, signInRules.getSignInPolicy],
  [preferences.updatePreferences, preferences.getPreferences],
  [optimalRanges.updateOptimalRange, optimalRanges.listOptimalRanges, 'data'],
  [genetics.updateGeneticsReport, genetics.getPatientGeneticsReports, 'data'],
  // Last, because it withholds genetics.
  [careLinks.setWithheldParts, careLinks.listCareLinks, 'data'],
];

it.each(SAVES.map(([save, read, list]) => ({ save, read, list })))(
  '$save.name takes one of two saves from one version, and any that names none',
  async ({ save, read, list }) => {
    const person = save.access.kind === 'patient' ? patient : owner;
    const input = inputFor(save);
    const send = (version?: number) =>
      person.send(save, { ...input, body: { ...(input.body as object), version } });
    async function versionShown() {
      const { body } = await person.send(read, inputFor(read));
      const rows = (list ? body[list] : [body]) as { id: string; version: number }[];
      return rows.find(({ id }) => !list || Object.values(input).includes(id))!.version;
    }

    const opened = await versionShown();
    const both = await Promise.all([send(opened), send(opened)]);
    expect(both.map(({ status }) => status).sort((a, b) => a - b)).toEqual([200, 409]);

    const stored = await everythingStored();
    expect((await send(opened)).body).toMatchObject({ errorCode: 'stale-version' });
    expect(await everythingStored()).toEqual(stored);

    expect((await send(await versionShown())).status).toBe(200);
    expect((await send()).status).toBe(200);
  },
);

it('leaves no save of several answers without a version', () => {
  const takesVersion = (body: z.ZodMiniType) =>
    JSON.stringify(z.toJSONSchema(body, { io: 'input', unrepresentable: 'any' })).includes(
      '"version"',
    );
  const hasOneField = (body: z.ZodMiniType) =>
    body instanceof z.ZodMiniObject && Object.keys(body.shape).length === 1;
  const without = SERVED.filter(
    ({ method, body }) => method === 'PUT' && body && !hasOneField(body) && !takesVersion(body),
  );
  // Notes and plans are checked field by field, a draft has one author, a mark touches only the tests,
  // the dose or the tags that it names, and the rest are answered once.
  expect(without.map(({ name }) => name).sort()).toEqual([
    'answerJoin',
    'editNote',
    'editPlan',
    'markDose',
    'markOrderedTests',
    'releaseInvitation',
    'saveDraft',
    'saveLinkedDraft',
    'setSecondFactor',
    'tagPatient',
  ]);
});

it('keeps an old form of a role or a member from moving someone back', async () => {
  const { membershipId: userId, roleId } = await aStaffMember(practice, ['view-patients']);
  const [role, member] = [
    await owner.call(roles.getRole, { roleId }),
    await owner.call(staff.getPracticeUser, { userId }),
  ];
  await owner.call(roles.createRole, { body: { name: 'Visitor', providerIds: [userId] } });

  const stale = { code: 'stale-version' };
  await expect(
    owner.call(roles.updateRole, {
      roleId,
      body: { providerIds: [userId], version: role.version },
    }),
  ).rejects.toMatchObject(stale);
  await expect(
    owner.call(staff.updatePracticeUser, { userId, body: { roleId, version: member.version } }),
  ).rejects.toMatchObject(stale);
});

it("keeps a manager's old form from undoing what a member changed in their own profile", async () => {
  const member = await aStaffMember(practice, 'Clinician');
  const userId = member.membershipId;
  const { version } = await owner.call(staff.getPracticeUser, { userId });
  await member.send(profile.updateProviderProfile, inputFor(profile.updateProviderProfile));
  await expect(
    owner.call(staff.updatePracticeUser, { userId, body: { lastName: 'Raman', version } }),
  ).rejects.toMatchObject({ code: 'stale-version' });
});
