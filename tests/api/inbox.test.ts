import { describe, expect, it } from 'vitest';
import { notifications } from '@core/account/notifications/contract';
import { messages } from '@core/care/messages/contract';
import { notes } from '@core/care/notes/contract';
import { tasks } from '@core/care/tasks/contract';
import { inbox } from '@core/chart/inbox/contract';
import { invitations } from '@core/chart/invitations/contract';
import { careLinks } from '@core/chart/sharing/contract';
import { staff } from '@core/practice/staff/contract';
import { labs } from '@core/record/labs/contract';
import { readQueueSize } from '@server/modules/record/labs/reviews/queue-size';
import { db } from '../support/backend';
import { aPublishedPlan } from '../support/care-rows';
import { exportedFiles } from '../support/exported';
import { aChart, aPatient, aPractice, aStaffMember } from '../support/people';

const dueOn = '2026-03-20';

async function aTeam() {
  const practice = await aPractice();
  const patient = await aPatient({ of: [practice] });
  const clinician = await aStaffMember(practice, 'Clinician');
  const { owner } = practice;
  return {
    practice,
    owner,
    clinician,
    desk: await aStaffMember(practice, 'Front desk'),
    patient,
    patientId: patient.patientId,
    deactivateClinician: () =>
      owner.call(staff.updatePracticeUser, {
        userId: clinician.membershipId,
        body: { isActive: false },
      }),
  };
}

const add = (person, title: string, rest = {}) =>
  person.call(tasks.createTask, { body: { title, dueOn, ...rest } });
const titles = async (person, view = 'mine') =>
  (await person.call(tasks.listTasks, { view })).data.map(({ title }) => title).sort();

describe('a task', () => {
  it('is shown only to those with its right, and is clinical unless its writer says otherwise', async () => {
    const { practice, owner, desk, patient, patientId } = await aTeam();
    const source = { kind: 'results', id: null };
    const { id: taskId } = await add(owner, 'Recheck potassium', { patientId });
    await add(owner, 'Book a visit', { patientId, source, isClinical: false });
    await add(desk, 'Order paper');
    expect(await titles(owner)).toHaveLength(3);
    expect(await titles(desk)).toEqual(['Book a visit', 'Order paper']);
    expect((await desk.call(tasks.listTasks, { patientId })).data).toMatchObject([
      { source: null },
    ]);
    expect(
      (await desk.send(tasks.updateTask, { taskId, body: { isClinical: false } })).status,
    ).toBe(404);

    const bookkeeper = await aStaffMember(practice, ['manage-billing']);
    expect(await titles(bookkeeper)).toEqual(['Order paper']);
    await expect(add(bookkeeper, 'Peek', { patientId })).rejects.toMatchObject({ status: 404 });

    const exported = async (person) => Object.values(await exportedFiles(person, patientId)).join();
    expect(await exported(owner)).toContain('Recheck potassium');
    expect(await exported(patient)).not.toContain('Recheck potassium');
  });

  it('goes only to someone who may see it, who is told without its title', async () => {
    const { owner, desk } = await aTeam();
    const assigneeId = desk.membershipId;
    await expect(add(owner, 'Recheck', { assigneeId })).rejects.toMatchObject({
      fields: { assigneeId: expect.any(String) },
    });
    const { id: taskId } = await add(owner, 'Book', { assigneeId, isClinical: false });
    expect(
      (await owner.send(tasks.updateTask, { taskId, body: { isClinical: true } })).status,
    ).toBe(422);
    expect((await desk.call(notifications.listNotifications)).data[0]?.text).toBe(
      'Imani Okafor gave you a task',
    );
    expect([await titles(owner), await titles(owner, 'open')]).toEqual([[], ['Book']]);

    await desk.call(tasks.updateTask, { taskId, body: { isDone: true, version: 1 } });
    expect([await titles(desk), await titles(desk, 'done')]).toEqual([[], ['Book']]);
    expect(
      (await owner.send(tasks.updateTask, { taskId, body: { title: 'B', version: 1 } })).status,
    ).toBe(409);
  });

  it('outlasts its assignee and the link to its patient', async () => {
    const { owner, clinician, patient, patientId, deactivateClinician } = await aTeam();
    const { id: taskId } = await add(owner, 'Call', {
      patientId,
      assigneeId: clinician.membershipId,
    });
    await deactivateClinician();
    const linkId = (await patient.call(careLinks.listCareLinks)).data[0]!.id;
    await patient.call(careLinks.endCareLink, { linkId });
    expect((await owner.call(tasks.listTasks)).data).toMatchObject([
      {
        assignee: null,
        formerAssignee: 'Priya Raman',
        patient: { name: 'Ada Quill', isCopy: true },
      },
    ]);
    await owner.call(tasks.updateTask, { taskId, body: { isDone: true } });
    await add(owner, 'Send the records', { patientId });
    expect(await titles(owner)).toEqual(['Send the records']);
  });
});

it('counts for each member what waits for them, and takes over what a leaver held', async () => {
  const { practice, owner, clinician, desk, patient, patientId, deactivateClinician } =
    await aTeam();
  await patient.call(labs.createBiomarker, {
    body: { date: '2026-03-10', name: 'Potassium', value: '6.9', labFlag: 'critical-high' },
  });
  const { id: threadId } = await patient.call(messages.startThread, {
    patientId,
    body: { subject: 'Hello', text: 'Hello', practiceId: practice.id },
  });
  const assigned = { patientId, threadId, body: { assigneeId: clinician.membershipId } };
  await owner.call(messages.assignThread, assigned);
  await clinician.call(notes.startNote, { patientId, body: { date: '2026-03-16' } });
  await aPublishedPlan(owner, patientId, { labs: [{ name: 'TSH', due: '2026-03-10' }] });
  await desk.call(invitations.invitePatient, {
    patientId: await aChart(practice, { firstName: 'Bo' }),
    body: { email: desk.email },
  });
  await add(desk, 'Order paper');

  const all = {
    alerts: 0,
    results: 1,
    messages: 1,
    notes: 1,
    orders: 1,
    trials: 0,
    invitations: 1,
    tasks: 1,
  };
  const none = {
    alerts: null,
    results: null,
    messages: null,
    notes: null,
    orders: null,
    trials: null,
    invitations: null,
  };
  expect(await clinician.call(inbox.countInbox)).toEqual({ total: 6, critical: 1, parts: all });
  expect((await owner.call(inbox.countInbox)).parts).toEqual({ ...all, messages: 0, notes: 0 });
  expect(await desk.call(inbox.countInbox)).toEqual({
    total: 1,
    critical: 0,
    parts: { ...none, tasks: 1 },
  });
  expect((await patient.call(inbox.countInbox)).total).toBe(0);

  await deactivateClinician();
  expect((await owner.call(inbox.countInbox)).parts).toEqual(all);
});

it('stops counting patients at the limit, and still counts every critical result', async () => {
  const practice = await aPractice();
  const people = [];
  while (people.length < 3) people.push(await aPatient({ of: [practice] }));
  for (const patient of people)
    for (const date of ['2026-03-10', '2026-03-11'])
      await patient.call(labs.createBiomarker, {
        body: { date, name: 'Potassium', value: '6.9', labFlag: 'critical-high' },
      });
  const sizeUpTo = (upTo: number) => readQueueSize(db, { practiceId: practice.id, upTo });
  expect(await sizeUpTo(2)).toEqual({ patients: 2, critical: 6 });
  expect(await sizeUpTo(4)).toEqual({ patients: 3, critical: 6 });
});
