import { randomUUID } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { appointments } from '@core/care/calendar/appointment-contract';
import { messages } from '@core/care/messages/contract';
import { tasks } from '@core/care/tasks/contract';
import { trials } from '@core/care/trials/contract';
import { cohorts } from '@core/chart/cohorts/contract';
import { patients } from '@core/chart/patients/contract';
import { careLinks } from '@core/chart/sharing/contract';
import { labs } from '@core/record/labs/contract';
import { problems } from '@core/record/problems/contract';
import { NEW_PROBLEM } from '@core/record/problems/problem';
import { addDays } from '@core/time/calendar-date';
import { entriesDuring } from '../support/audit-entries';
import { aClinic, ANYONE, HIGH_TSH, NO_TSH, ON_THYROXINE, UNBOOKED } from '../support/cohorts';
import { mailTo } from '../support/mailbox';
import { aPatient, aStaffMember } from '../support/people';
import { scheduleRows } from '../support/schedule-rows';
import { withhold } from '../support/shared-record';

it('finds those on levothyroxine, with TSH above 4 or none in a year, and nothing booked', async () => {
  const { owner, chart, takes, result, find } = await aClinic();
  async function add(name: string, drug: string, results: string[][], course = {}) {
    const patientId = await chart(name);
    await takes(patientId, drug, course);
    for (const [date, value] of results) await result(patientId, value, { date });
    return patientId;
  }
  await add('High', 'Synthroid 50 mcg', [['2026-02-01', '6.1']]);
  await add('Never', 'Levothyroxine sodium', []);
  await add('Overdue', 'Levoxyl', [['2025-03-15', '2']]);
  await add('Recent', 'Levothyroxine', [['2025-03-16', '4']]);
  await add('Mended', 'Levothyroxine', [
    ['2026-02-01', '2'],
    ['2025-12-01', '9'],
  ]);
  await add('Stopped', 'Levothyroxine', [], { stoppedOn: '2026-03-16' });
  await add('Upcoming', 'Levothyroxine', [], { startedOn: '2026-03-17' });
  await add('Other', 'Liothyronine', []);
  await owner.call(patients.archivePatient, { patientId: await add('Archived', 'Synthroid', []) });
  const patientId = await add('Booked', 'Synthroid', []);
  await owner.call(appointments.createAppointment, {
    body: {
      patientId,
      appointmentDate: '2026-04-01',
      startTime: '09:00',
      endTime: '09:30',
      allowClash: true,
    },
  });
  const elsewhere = await aClinic();
  await elsewhere.takes(await elsewhere.chart('Stranger'), 'Synthroid');

  const search = [[ON_THYROXINE], [HIGH_TSH, NO_TSH], [UNBOOKED]];
  expect(await find(search)).toEqual({ names: 'High Never Overdue', withheld: 0, unclear: 0 });
  expect(await owner.call(cohorts.findCohort, { body: { search, pageSize: 1 } })).toMatchObject({
    total: 3,
    columns: ['Medication: levothyroxine', 'Latest TSH', 'Next visit'],
    data: [{ facts: ['Synthroid 50 mcg', '6.1 mIU/L, Feb 1, 2026', 'None'] }],
  });
  expect(
    (await find([[{ ...ON_THYROXINE, name: 'Thyroid hormones' }], [NO_TSH], [UNBOOKED]])).names,
  ).toBe('Never Other Overdue');
});

describe('a lab value', () => {
  it('is compared in one unit, and only as the same test', async () => {
    const { chart, result, find } = await aClinic();
    const rows = {
      Molar: ['7.5', { unit: 'mmol/L' }],
      Mass: ['130', { unit: 'mg/dL' }],
      Inline: ['7.5 mmol/L', { unit: null }],
      Coded: ['130', { unit: 'mg/dL', name: 'Blutzucker', loinc: '2345-7' }],
      Low: ['6.9', { unit: 'mmol/L' }],
      Urine: ['500', { unit: 'mg/dL', specimen: 'Urine' }],
      Unitless: ['7.5', { unit: null }],
    };
    for (const [name, [value, more]] of Object.entries(rows))
      await result(await chart(name), value, { name: 'Glucose', ...more });
    const renamed = await chart('Renamed');
    await result(renamed, '200', { name: 'Glucose', unit: 'mg/dL', date: '2026-01-01' });
    await result(renamed, '90', { name: 'Blutzucker', loinc: '2345-7', unit: 'mg/dL' });
    const search = [[{ ...HIGH_TSH, marker: 'glucose', value: 126, unit: 'mg/dL' }]];
    expect(await find(search)).toMatchObject({ names: 'Coded Inline Mass Molar', unclear: 1 });
    expect((await find(search, 'unclear')).names).toBe('Unitless');
  });

  it.each([3, 600])('is the latest of %i wordings', async (count) => {
    const { owner, chart, find } = await aClinic();
    for (const [name, latest, earlier] of [
      ['Rose', '900', '20'],
      ['Fell', '20', '900'],
    ]) {
      const results = Array.from({ length: count }, (_, back) => ({
        name: 'Folate',
        unit: 'ng/mL',
        date: addDays('2026-03-01', -back),
        value: back === 0 ? latest : earlier,
        referenceRange: `3-${30 + back}`,
      }));
      const body = { fileName: 'folate.csv', format: 'csv', results };
      await owner.call(labs.importResults, { patientId: await chart(name), body });
    }
    const search = [[{ ...HIGH_TSH, marker: 'folate', value: 100, unit: 'ng/mL' }]];
    expect(await find(search)).toEqual({ names: 'Rose', withheld: 0, unclear: 0 });
  });

  it('says no more than a limit does', async () => {
    const { chart, result, find } = await aClinic();
    const values = {
      A: '<0.01',
      B: '<10',
      C: '>100',
      D: '>2',
      E: '>4',
      F: '>=4',
      G: '<4',
      H: 'See note',
    };
    for (const [name, value] of Object.entries(values)) await result(await chart(name), value);
    const low = { ...HIGH_TSH, side: 'below' };
    expect((await find([[HIGH_TSH]])).names).toBe('C E');
    expect((await find([[HIGH_TSH]], 'unclear')).names).toBe('B D F H');
    expect((await find([[low]])).names).toBe('A G');
    expect((await find([[low]], 'unclear')).names).toBe('B D H');
  });

  it('is never one that was corrected or deleted', async () => {
    const { owner, chart, result, find } = await aClinic();
    const corrected = await result(await chart('Corrected'), '21');
    await owner.call(labs.updateBiomarker, {
      biomarkerId: corrected.id,
      body: { name: 'TSH', date: '2026-02-01', unit: 'mIU/L', value: '2.1' },
    });
    const deleted = await result(await chart('Deleted'), '9');
    await owner.call(labs.deleteBiomarker, { biomarkerId: deleted.id });
    expect((await find([[HIGH_TSH]])).names).toBe('');
    expect((await find([[NO_TSH]])).names).toBe('Deleted');
  });
});

it('counts no result or visit of a patient who is archived or at another practice', async () => {
  const [here, elsewhere] = [await aClinic(), await aClinic()];
  async function add({ chart, result, owner }, name: string) {
    const patientId = await chart(name);
    await result(patientId, '9');
    await result(patientId, 'See note', { name: 'Ferritin', unit: 'ng/mL' });
    const times = { appointmentDate: '2026-03-16', startTime: '08:00', endTime: '08:30' };
    const { id } = await owner.call(appointments.createAppointment, {
      body: { patientId, ...times, allowClash: true },
    });
    await owner.call(appointments.updateAppointment, { id, body: { status: 'completed' } });
    return patientId;
  }
  await add(here, 'Ours');
  await add(elsewhere, 'Stranger');
  await here.owner.call(patients.archivePatient, { patientId: await add(here, 'Archived') });
  await here.chart('New');

  const seen = { kind: 'last-visit', has: true, months: 1 };
  const lowFerritin = { ...HIGH_TSH, marker: 'ferritin', side: 'below', unit: 'ng/mL' };
  const neverMeasured = { ...NO_TSH, marker: 'homocysteine' };
  for (const [search, names, unclear] of [
    [[[HIGH_TSH]], 'Ours', 0],
    [[[seen]], 'Ours', 0],
    [[[seen], [{ ...seen, months: 2 }, seen], [HIGH_TSH]], 'Ours', 0],
    [[[{ ...seen, has: false }, lowFerritin]], 'New', 1],
    [[[HIGH_TSH], [lowFerritin], [seen]], '', 1],
    [[[neverMeasured]], 'New Ours', 0],
  ])
    expect(await here.find(search), JSON.stringify(search)).toEqual({
      names,
      withheld: 0,
      unclear,
    });
});

it('finds active problems by code or by the start of a word, and people by age and last visit', async () => {
  const { owner, chart, find } = await aClinic();
  async function add(lastName: string, birthDate: string, problem) {
    const patientId = await chart(lastName, { birthDate });
    await owner.call(problems.addProblem, { patientId, body: { ...NEW_PROBLEM, ...problem } });
    return patientId;
  }
  const patientId = await add('Forty', '1986-03-16', { name: 'Type 2 diabetes', code: 'E11.9' });
  await add('Younger', '1986-03-17', { name: 'Prediabetes', code: 'R73.03' });
  await add('Older', '1985-03-16', { name: 'Gestational diabetes', status: 'resolved' });
  const visit = await owner.call(appointments.createAppointment, {
    body: {
      patientId,
      appointmentDate: '2026-03-16',
      startTime: '08:00',
      endTime: '08:30',
      allowClash: true,
    },
  });
  const seen = [[{ kind: 'last-visit', has: true, months: 1 }]];
  expect((await find(seen)).names).toBe('');
  await owner.call(appointments.updateAppointment, { id: visit.id, body: { status: 'completed' } });
  expect((await find(seen)).names).toBe('Forty');

  const having = async (name, has = true) => (await find([[{ kind: 'problem', has, name }]])).names;
  expect([await having('diabetes'), await having('e11'), await having('.* (diab')]).toEqual(
    Array(3).fill('Forty'),
  );
  expect(await having('E11', false)).toBe('Older Younger');
  expect((await find([[{ kind: 'age', from: 40, to: 40 }]])).names).toBe('Forty');
});

describe('what is withheld', () => {
  it('matches neither by being there nor by being absent, and is only counted', async () => {
    const { practice, patient, takes, result, find } = await aClinic();
    const [ill, well] = [await patient('Ill'), await patient('Well')];
    await takes(ill.patientId, 'Synthroid', {}, ill);
    await result(ill.patientId, '9', {}, ill);
    await ill.call(problems.addProblem, { body: { ...NEW_PROBLEM, name: 'Goiter' } });
    for (const { patientId } of [ill, well])
      await withhold(practice, patientId, ['labs', 'medication-statements', 'medical-history']);

    const goiter = { kind: 'problem', name: 'goiter', has: true };
    const opposites = [NO_TSH, ON_THYROXINE, goiter].map((each) => ({ ...each, has: !each.has }));
    for (const asked of [HIGH_TSH, NO_TSH, ON_THYROXINE, goiter, ...opposites]) {
      expect(await find([[asked]])).toEqual({ names: '', withheld: 2, unclear: 0 });
      expect((await find([[asked]], 'unclear')).names).toBe('');
    }
    expect(await find([[HIGH_TSH], [{ kind: 'age', from: 90, to: null }]])).toMatchObject({
      withheld: 0,
    });
    const search = [[HIGH_TSH, ON_THYROXINE, goiter, UNBOOKED]];
    const { data } = await practice.owner.call(cohorts.findCohort, { body: { search } });
    expect(data[0].facts).toEqual(data[1].facts);
  });

  it('leaves a practice its own entries', async () => {
    const { practice, owner, patient, takes, result, find } = await aClinic();
    const person = await patient('Own');
    const { patientId } = person;
    await takes(patientId, 'Metformin', {}, person);
    await takes(patientId, 'Synthroid');
    await result(patientId, '9');
    await result(patientId, '1', { date: '2026-03-01' }, person);
    await owner.call(problems.addProblem, { patientId, body: { ...NEW_PROBLEM, name: 'Goiter' } });
    await withhold(practice, patientId, ['labs', 'medication-statements', 'medical-history']);
    const search = [[ON_THYROXINE], [HIGH_TSH], [{ kind: 'problem', name: 'goiter', has: true }]];
    expect((await find(search)).names).toBe('Own');
    expect(await find([[NO_TSH]])).toMatchObject({ names: '', withheld: 0 });
    expect(await find([[{ ...ON_THYROXINE, name: 'metformin' }]])).toMatchObject({
      names: '',
      withheld: 1,
    });
  });

  it('hides the verdict of a trial, even as "cannot tell"', async () => {
    const { practice, owner, patient, result, find } = await aClinic();
    const [met, unmeasured, hidden] = [
      await patient('Met'),
      await patient('Unmeasured'),
      await patient('Hidden'),
    ];
    for (const person of [met, hidden]) {
      await result(person.patientId, '9', { date: '2025-12-20' }, person);
      await result(person.patientId, '2', { date: '2026-02-28' }, person);
    }
    const body = {
      title: 'Thyroxine',
      measure: { kind: 'lab', code: 'tsh' },
      target: { direction: 'down', value: 4 },
      startedOn: '2026-01-01',
      reviewOn: '2026-03-01',
    };
    for (const { patientId } of [met, unmeasured, hidden])
      await owner.call(trials.startTrial, { patientId, body });
    await withhold(practice, hidden.patientId, ['labs']);
    const by = (verdict: string) => find([[{ kind: 'trial', verdict }]]);
    expect(await by('met')).toMatchObject({ names: 'Met', withheld: 1 });
    expect(await by('cannot-tell')).toMatchObject({ names: 'Unmeasured', withheld: 1 });
  });
});

it('joins any two criteria rightly', async () => {
  const { practice, owner, patient, takes, result, find } = await aClinic();
  const HIGH_GLUCOSE = { ...HIGH_TSH, marker: 'glucose', value: 126, unit: 'mg/dL' };
  const GOITER = { kind: 'problem', name: 'goiter', has: true };
  const PARTS = {
    medication: 'medication-statements',
    problem: 'medical-history',
    'lab-value': 'labs',
    'lab-age': 'labs',
  };
  const criteria = [
    ON_THYROXINE,
    { ...ON_THYROXINE, has: false },
    GOITER,
    HIGH_TSH,
    NO_TSH,
    HIGH_GLUCOSE,
  ];
  // For each criterion: 1 is yes, 0 is no, and a half is that the practice cannot tell.
  const people = [
    { name: 'Both', takes: true, goiter: true, tsh: '9', sugar: '200', is: [1, 0, 1, 1, 0, 1] },
    { name: 'Calm', takes: true, tsh: '2', sugar: '90', is: [1, 0, 0, 0, 0, 0] },
    { name: 'Empty', is: [0, 1, 0, 0, 1, 0] },
    { name: 'Limit', goiter: true, tsh: '<10', sugar: '200', is: [0, 1, 1, 0.5, 0, 1] },
    { name: 'Own', takes: true, tsh: '9', hides: ['labs'], is: [1, 0, 0, 1, 0, 0.5] },
    { name: 'Private', tsh: '9', hides: [PARTS.medication], is: [0.5, 0.5, 0, 1, 0, 0] },
    {
      name: 'Secret',
      takes: true,
      hides: ['labs', PARTS.medication, PARTS.problem],
      is: [1, 0, 0.5, 0.5, 0.5, 0.5],
    },
  ];
  for (const person of people) {
    const { patientId } = await patient(person.name);
    if (person.takes) await takes(patientId, 'Synthroid');
    if (person.tsh) await result(patientId, person.tsh);
    if (person.sugar) await result(patientId, person.sugar, { name: 'Glucose', unit: 'mg/dL' });
    const body = { ...NEW_PROBLEM, name: 'Goiter' };
    if (person.goiter) await owner.call(problems.addProblem, { patientId, body });
    if (person.hides) await withhold(practice, patientId, person.hides);
  }

  for (const [a, first] of criteria.entries())
    for (const [b, second] of [...criteria.entries()].slice(a))
      for (const [join, search] of [
        [Math.min, [[second], [first]]],
        [Math.max, [[first, second]]],
      ]) {
        const whoIs = (answer: number) => people.filter(({ is }) => join(is[a], is[b]) === answer);
        const withheld = whoIs(0.5).filter(({ hides = [] }) =>
          [first, second].some(({ kind }) => hides.includes(PARTS[kind])),
        ).length;
        expect(await find(search), JSON.stringify(search)).toEqual({
          names: whoIs(1)
            .map(({ name }) => name)
            .join(' '),
          withheld,
          unclear: whoIs(0.5).length - withheld,
        });
      }
});

// More than a hundred are read in several statements.
it.each([31, 250])('pages a cohort of %i in order of name', async (length) => {
  const { owner } = await aClinic();
  const names = Array.from(
    { length },
    (_, index) =>
      `Quill ${String(1000 + index).replace(/\d/g, (digit) => 'abcdefghij'[Number(digit)])}`,
  );
  const people = names.map((lastName) => ({ firstName: 'Ada', lastName, birthDate: '1980-01-01' }));
  await owner.call(patients.importPatients, { body: { patients: people.toReversed() } });
  const lastPage = Math.ceil(length / 7);
  for (const page of [1, 2, 3, lastPage, lastPage + 1]) {
    const { total, data } = await owner.call(cohorts.findCohort, {
      body: { search: ANYONE, page, pageSize: 7 },
    });
    expect(total).toBe(length);
    expect(data.map(({ lastName }) => lastName)).toEqual(names.slice(7 * (page - 1), 7 * page));
  }
});

it('lets the front desk search by age and visits alone, and hides the other saved searches', async () => {
  const { practice, owner } = await aClinic();
  const desk = await aStaffMember(practice, 'Front desk');
  const [plain, search] = [[...ANYONE, [UNBOOKED]], [[UNBOOKED, NO_TSH]]];
  const { id } = await owner.call(cohorts.saveSearch, { body: { name: 'Thyroid', search } });
  await owner.call(cohorts.saveSearch, { body: { name: 'Recall', search: plain } });
  expect((await desk.send(cohorts.findCohort, { body: { search: plain } })).status).toBe(200);
  for (const call of [
    cohorts.findCohort,
    cohorts.exportCohort,
    cohorts.listRecipients,
    cohorts.saveSearch,
  ])
    expect((await desk.send(call, { body: { search, kind: 'task', name: 'Mine' } })).status).toBe(
      409,
    );
  expect((await desk.call(cohorts.listSavedSearches)).data).toMatchObject([{ name: 'Recall' }]);
  expect((await desk.send(cohorts.deleteSavedSearch, { savedSearchId: id })).status).toBe(404);
  const action = { kind: 'message', subject: 'Hello', text: 'Hello' };
  const body = { batchId: 'one', action, patientIds: [] };
  expect((await desk.send(cohorts.actOnCohort, { body })).status).toBe(409);
});

it('exports text as text, less withheld contact details, and logs each patient', async () => {
  const { practice, owner, chart, patient, takes } = await aClinic();
  const [shown, shy] = [await chart('Abel', { phone: '6085550123' }), await patient('Shy')];
  await takes(shown, '=1+1 Synthroid');
  await takes(shy.patientId, 'Synthroid');
  await withhold(practice, shy.patientId, ['general-information']);
  let lines: string[] = [];
  const entries = await entriesDuring(async () => {
    const { bytes } = await owner.call(cohorts.exportCohort, {
      body: { search: [[ON_THYROXINE]] },
    });
    lines = new TextDecoder().decode(bytes).split('\r\n');
  });
  expect(lines[1]).toContain(`,"'=1+1 Synthroid"`);
  expect(lines[2]).toContain('Shy,Ada,1984-05-17,Withheld,Withheld,');
  expect(entries.filter(({ patientId }) => patientId)).toMatchObject([
    { kind: 'export', patientId: shown },
    { kind: 'export', patientId: shy.patientId },
  ]);
});

it('acts once on exactly those who were named, says who could not be reached, and logs each', async () => {
  const { practice, owner, chart, patient } = await aClinic();
  const [reached, left, noLogin] = [await patient('A'), await patient('B'), await chart('C')];
  const preview = (kind: string) =>
    owner.send(cohorts.listRecipients, { body: { search: ANYONE, kind } });
  expect((await preview('invite')).status).toBe(409);
  await scheduleRows(practice, noLogin);
  const { recipients } = await owner.call(cohorts.listRecipients, {
    body: { search: ANYONE, kind: 'invite' },
  });
  expect(recipients.map(({ obstacle }) => obstacle)).toEqual([null, null, 'no-login']);

  const [latecomer, stranger] = [await patient('D'), await aPatient()];
  const [{ id: linkId }] = (await left.call(careLinks.listCareLinks)).data;
  await left.call(careLinks.endCareLink, { linkId });
  const patientIds = [...recipients, stranger].map(({ patientId }) => patientId);
  const task = {
    kind: 'task',
    title: 'Call',
    assigneeId: null,
    dueOn: '2026-04-01',
    isClinical: false,
  };
  const entries = await entriesDuring(async () => {
    for (const action of [
      { kind: 'message', subject: 'TSH', text: 'It is due' },
      { kind: 'invite' },
      task,
    ]) {
      const body = { batchId: randomUUID(), action, patientIds };
      const twice = await Promise.all([1, 2].map(() => owner.call(cohorts.actOnCohort, { body })));
      for (const { outcomes } of twice)
        expect(outcomes.map(({ obstacle }) => obstacle)).toEqual([
          null,
          'gone',
          action === task ? null : 'no-login',
          'gone',
        ]);
    }
  });

  const mail = async ({ email }) =>
    (await mailTo(email)).filter(({ subject }) => /message|invites/.test(subject));
  const sent = await mail(reached);
  expect(sent).toHaveLength(2);
  expect(JSON.stringify(sent)).toContain('/visits/request');
  expect(JSON.stringify(sent)).not.toContain('TSH');
  for (const person of [left, latecomer, stranger]) expect(await mail(person)).toEqual([]);
  expect((await reached.call(messages.listThreads, { patientId: reached.patientId })).total).toBe(
    1,
  );
  expect((await owner.call(tasks.listTasks, { view: 'open' })).total).toBe(2);
  expect(
    entries
      .filter(({ patientId }) => patientId)
      .map(({ action, patientId }) => [action, patientId]),
  ).toEqual([
    ['cohortMessage', reached.patientId],
    ['cohortInvitation', reached.patientId],
    ['cohortTask', reached.patientId],
    ['cohortTask', noLogin],
  ]);
});
