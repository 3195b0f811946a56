import { expect, it } from 'vitest';
import { eq } from 'drizzle-orm';
import { billing } from '@core/care/invoices/contract';
import { notes } from '@core/care/notes/contract';
import { dashboards } from '@core/chart/dashboards/contract';
import { invitations } from '@core/chart/invitations/contract';
import { practices } from '@server/db/schema/practices';
import { db } from '../support/backend';
import { DAY } from '../support/clock';
import { aChart, aPatient, aPractice, aStaffMember, type Practice } from '../support/people';
import { scheduleRows } from '../support/schedule-rows';

async function stepsOf(person: Pick<Practice['owner'], 'call'>) {
  const { gettingStarted } = await person.call(dashboards.getPracticeDashboard);
  return gettingStarted.map(({ key, isDone }) => (isDone ? `${key} done` : key)).join(', ');
}

it('ticks off what this practice has done, and goes when nothing is left', async () => {
  const [practice, other] = [await aPractice(), await aPractice()];
  const { owner } = practice;
  await scheduleRows(other, (await aPatient({ of: [other] })).patientId);
  expect(await stepsOf(other.owner)).toBe(
    'patient done, visit done, note, invoice, hours done, staff, invitation done',
  );
  expect(await stepsOf(owner)).toBe('patient, visit, note, invoice, hours, staff, invitation');

  const patientId = await aChart(practice);
  await aStaffMember(practice, 'Clinician');
  await owner.call(invitations.invitePatient, { patientId, body: { email: 'ada@home.example' } });
  await scheduleRows(practice, patientId);
  const note = await owner.call(notes.startNote, { patientId, body: { date: '2026-03-16' } });
  const lines = [{ description: 'Visit', quantity: 1, unitAmount: 9000 }];
  await owner.call(billing.createInvoice, { patientId, body: { lines, draft: true } });
  expect(await stepsOf(owner)).toBe(
    'patient done, visit done, note, invoice, hours done, staff done, invitation done',
  );

  await owner.call(billing.createInvoice, { patientId, body: { lines } });
  expect(await stepsOf(owner)).toContain('note, invoice done');
  const edit = { plan: { from: '', to: 'Rest' } };
  const { version } = await owner.call(notes.editNote, { patientId, noteId: note.id, body: edit });
  await owner.call(notes.signNote, {
    patientId,
    noteId: note.id,
    body: { version, isShared: false },
  });
  expect(await stepsOf(owner)).toBe('');
});

it('offers each person only the steps that their rights allow', async () => {
  const practice = await aPractice();
  expect(await stepsOf(await aStaffMember(practice, ['view-patients', 'edit-patients']))).toBe(
    'patient, invitation',
  );
  expect(await stepsOf(await aStaffMember(practice, ['view-patients']))).toBe('');
});

it('is hidden for one person alone, who can bring it back', async () => {
  const practice = await aPractice();
  const frontDesk = await aStaffMember(practice, 'Front desk');
  await frontDesk.call(dashboards.setGettingStarted, { body: { isHidden: true } });
  expect(await stepsOf(frontDesk)).toBe('');
  expect(await stepsOf(practice.owner)).toContain('hours');
  await frontDesk.call(dashboards.setGettingStarted, { body: { isHidden: false } });
  expect(await stepsOf(frontDesk)).toBe('patient, visit, invoice, hours, invitation');
});

it('is not shown to a practice that is over 90 days old', async () => {
  const { id, owner } = await aPractice();
  const createdAt = new Date(Date.now() - 91 * DAY);
  await db.update(practices).set({ createdAt }).where(eq(practices.id, id));
  expect(await stepsOf(owner)).toBe('');
});
