import { describe, expect, it } from 'vitest';
import { patients } from '@core/chart/patients/contract';
import type { Input } from '@core/contract/endpoint';
import { roles } from '@core/practice/roles/contract';
import { staffInvitations } from '@core/practice/staff/invitation-contract';
import { aPractice, aStaffMember } from '../support/people';
import { anInvitation, aRole, roleIdOf } from '../support/practice-rows';

describe('a role', () => {
  it('gains what its rights need, and applies to its people on their next request', async () => {
    const practice = await aPractice();
    const { owner } = practice;
    const member = await aStaffMember(practice, []);
    const body = {
      name: 'Scribe',
      rights: [{ id: 'edit-charts' as const }],
      providerIds: [member.membershipId],
    };
    const role = await owner.call(roles.createRole, { body });

    expect(role.rights.map(({ name }) => name)).toEqual([
      'View patients',
      'View charts',
      'Edit charts',
    ]);
    expect((await member.send(patients.queryPatients)).status).toBe(200);
    await owner.call(roles.updateRole, { roleId: role.id, body: { ...role, rightIds: [] } });
    expect((await member.send(patients.queryPatients)).status).toBe(403);
    expect(await owner.call(roles.getRole, { roleId: role.id })).toMatchObject({
      name: 'Scribe',
      providerIds: [member.membershipId],
    });
  });

  it('needs a name of its own', async () => {
    const { owner } = await aPractice();
    expect(await owner.send(roles.createRole, { body: { name: ' OWNER ' } })).toMatchObject({
      status: 409,
      body: { fields: { name: 'Another role has this name' } },
    });
  });

  it('cannot be deleted until its people are moved and its invitations are gone', async () => {
    const practice = await aPractice();
    const { owner } = practice;
    const { roleId, membershipId } = await aStaffMember(practice, 'Clinician');
    const { invitationId } = await anInvitation(practice, 'Clinician');
    const deleting = () => owner.call(roles.deleteRole, { roleId });

    await expect(deleting()).rejects.toThrow('held by 1 person');
    await expect(
      owner.call(roles.updateRole, { roleId, body: { providerIds: [] } }),
    ).rejects.toThrow('Move them into another role');
    await owner.call(roles.updateRole, {
      roleId: await roleIdOf(practice, 'Front desk'),
      body: { providerIds: [membershipId] },
    });
    await expect(deleting()).rejects.toThrow('1 invitation');
    await owner.call(staffInvitations.revokeStaffInvitation, { invitationId });
    await deleting();
    expect((await owner.send(roles.getRole, { roleId })).status).toBe(404);
  });

  it('is fixed when it is Owner, apart from who holds it', async () => {
    const practice = await aPractice();
    const { owner } = practice;
    const roleId = await roleIdOf(practice, 'Owner');
    for (const body of [{ name: 'Boss' }, { rightIds: ['manage-roles'] }])
      expect((await owner.send(roles.updateRole, { roleId, body })).status).toBe(409);
    expect((await owner.send(roles.deleteRole, { roleId })).status).toBe(409);

    const role = await owner.call(roles.getRole, { roleId });
    const providerIds = [...role.providerIds, (await aStaffMember(practice, [])).membershipId];
    expect(
      await owner.call(roles.updateRole, { roleId, body: { ...role, providerIds } }),
    ).toMatchObject({ providerIds });
  });
});

it('searches, filters, orders and pages the roles', async () => {
  const practice = await aPractice();
  const list = (query: Input<typeof roles.listRoles>) =>
    practice.owner.call(roles.listRoles, query);
  const found = async (query: Input<typeof roles.listRoles>) =>
    (await list(query)).data.map(({ name }) => name).join();
  const roleId = await aRole(practice, [], 'billing');
  await aRole(practice, [], 'Nurse');
  await practice.owner.call(roles.updateRole, { roleId, body: { description: 'Sends invoices' } });

  expect(await found({})).toBe('billing,Clinician,Front desk,Nurse,Owner');
  expect(await found({ search: 'INVOICE' })).toBe('billing');
  expect(await found({ hasUsers: 'true' })).toBe('Owner');
  expect(await found({ hasUsers: 'false', page: 2, pageSize: 3 })).toBe('Nurse');
  expect(await found({ orderBy: 'createdOn', orderByDirection: 'DESC', pageSize: 2 })).toBe(
    'Nurse,billing',
  );
  expect(await found({ orderBy: 'updatedOn', orderByDirection: 'desc', pageSize: 2 })).toBe(
    'billing,Nurse',
  );

  const { nextPageToken } = await list({ pageSize: 2 });
  await aRole(practice, [], 'Admin');
  expect(await found({ pageSize: 2, nextPageToken })).toBe('Front desk,Nurse');
  expect((await practice.owner.call(roles.listRights)).total).toBe(14);
});
