import { eq } from 'drizzle-orm';
import { describe, expect, it } from 'vitest';
import { preferences } from '@core/account/preferences/contract';
import { notes } from '@core/care/notes/contract';
import { orders } from '@core/care/orders/contract';
import { plans } from '@core/care/plans/contract';
import { BLANK_PLAN, withTemplate } from '@core/care/plans/plan';
import { templates } from '@core/care/plans/template-contract';
import { trials } from '@core/care/trials/contract';
import { outcomes } from '@core/care/trials/outcome-contract';
import { inbox } from '@core/chart/inbox/contract';
import { merging } from '@core/chart/merging/contract';
import { progress } from '@core/chart/progress/contract';
import { careLinks } from '@core/chart/sharing/contract';
import { visits } from '@core/chart/visit/contract';
import { checkIns } from '@core/record/check-ins/contract';
import { doses } from '@core/record/doses/contract';
import { medications } from '@core/record/intake/medications/contract';
import { sections } from '@core/record/intake/section-contract';
import { labs } from '@core/record/labs/contract';
import { metrics } from '@core/record/wearables/contract';
import { addDays } from '@core/time/calendar-date';
import { trials as rows } from '@server/db/schema/trials';
import { readPracticeVerdicts } from '@server/modules/care/trials/practice-verdicts';
import { db } from '../support/backend';
import { aPublishedPlan } from '../support/care-rows';
import { HOUR, passTime } from '../support/clock';
import { exportedFiles } from '../support/exported';
import { faultsIn } from '../support/fhir-validator';
import { aChart, aPatient, aPractice } from '../support/people';

const TODAY = '2026-03-16';
const START = '2026-01-10';
const on = (day: number) => addDays(START, day);
const WOBBLE = [0.4, -0.3, 0.1, -0.5, 0.3, 0.2, -0.2];
const ASKED = {
  title: 'Trial',
  measure: { kind: 'metric', code: 'weight' },
  target: { direction: 'down' },
  startedOn: START,
  reviewOn: on(56),
};
const GLUCOSE = {
  measure: { kind: 'lab', code: 'glucose' },
  target: { direction: 'down', value: 100 },
};

/** 90 kg before the start, and 87 from then on. */
const WEIGHTS = Array.from({ length: 112 }, (_, index) => ({
  metricCode: 'weight',
  startDate: `${on(index - 56)}T07:00`,
  valueFloat: (index < 56 ? 90 : 87) + WOBBLE[index % 7]!,
}));

async function inCare() {
  const practice = await aPractice();
  const patient = await aPatient({ of: [practice], sex: 'female' });
  const [{ owner }, { patientId }] = [practice, patient];
  const linkId = (await patient.call(careLinks.listCareLinks)).data[0]!.id;
  return {
    owner,
    patient,
    patientId,
    linkId,
    start: async (rest = {}) => {
      const body = { ...ASKED, ...rest };
      return { patientId, trialId: (await owner.call(trials.startTrial, { patientId, body })).id };
    },
    read: (ids) => owner.call(trials.getTrial, ids),
    weigh: () => patient.call(metrics.createMetricValues, { body: { bulkData: WEIGHTS } }),
    draw: (day: number, value: string, rest = {}) =>
      patient.call(labs.createBiomarker, {
        body: { name: 'Glucose', date: on(day), value, unit: 'mg/dL', ...rest },
      }),
    list: (body) => patient.call(medications.upsertMedicationStatement, { body }),
    keepBack: (...withheld) =>
      patient.call(careLinks.setWithheldParts, { linkId, body: { withheld } }),
    counted: async () =>
      (await owner.call(outcomes.listOutcomePatients)).data.map(({ outcome }) => outcome),
    ordered: async () =>
      (await owner.call(orders.listOrders, { patientId })).data.map(
        ({ status, dueOn, tests }) => `${tests[0]!.name} ${status} ${dueOn}`,
      ),
  };
}

describe('a trial', () => {
  it('follows the readings, the log and the stop date, and so do the outcomes', async () => {
    const { owner, patient, start, read, weigh, list, counted } = await inCare();
    const drug = await list({ name: 'Orlistat', frequency: 'Every morning', startedOn: START });
    const ids = await start({ medicationId: drug.id });
    expect(await read(ids)).toMatchObject({
      verdict: 'cannot-tell',
      change: null,
      baselineDays: 56,
    });
    expect(await counted()).toEqual(['unclear']);

    await weigh();
    const met = await read(ids);
    expect(met).toMatchObject({
      verdict: 'met',
      measure: { unit: 'kg' },
      change: { estimate: expect.closeTo(-3, 1) },
      counts: { baseline: 56, treatment: 56 },
      caveats: [],
    });
    expect((await owner.call(outcomes.listOutcomes)).data).toMatchObject([
      { treatment: 'Orlistat', counts: { met: 1 }, changes: { median: met.change.estimate } },
    ]);

    await list({ id: drug.id, stoppedOn: on(5) });
    expect(await counted()).toEqual(['not-taken']);
    await list({ id: drug.id, stoppedOn: null });
    expect(await counted()).toEqual(['met']);
    for (let day = 0; day < 56; day += 4) {
      const body = { medicationId: drug.id, date: on(day), slot: 'morning', status: 'skipped' };
      await patient.call(doses.markDose, { body });
    }
    expect(await counted()).toEqual(['not-taken']);
    expect((await read(ids)).notTaken).toBe('The log shows 14 of 14 doses skipped.');
  });

  it('holds a short course against the end that was planned for it', async () => {
    const { start, read, weigh, list } = await inCare();
    await weigh();
    const drug = await list({ name: 'Rifaximin', startedOn: START, stoppedOn: addDays(TODAY, 5) });
    const ids = await start({ medicationId: drug.id, reviewOn: addDays(TODAY, 60) });
    const verdictAtReview = async () => {
      const row = eq(rows.id, ids.trialId);
      const [{ practiceId }] = await db.select().from(rows).where(row);
      const review = new Date(`${addDays(TODAY, 61)}T12:00Z`);
      return (await readPracticeVerdicts(db, { practiceId }, review))[0].verdict;
    };
    expect((await read(ids)).verdict).toBe('too-early');
    expect(await verdictAtReview()).toBe('met');
    await list({ id: drug.id, stoppedOn: on(20) });
    expect(await verdictAtReview()).toBe('not-taken');
  });

  it('converts lab units, keeps its own, and follows a correction or a deletion', async () => {
    const { patient, start, read, draw, counted } = await inCare();
    await draw(-3, '126', { lab: 'North' });
    const ids = await start(GLUCOSE);
    await draw(49, '4.0', { unit: 'mmol/L', status: 'preliminary' });
    expect(await counted()).toEqual(['unclear']);
    const { id: biomarkerId } = await draw(50, '5.0', { unit: 'mmol/L', lab: 'South' });
    expect(await read(ids)).toMatchObject({
      verdict: 'met',
      measure: { unit: 'mg/dL' },
      change: { estimate: expect.closeTo(90.08 - 126, 1), low: null, high: null },
      caveats: [expect.stringMatching(/no interval/), expect.stringMatching(/lab changed/)],
    });
    expect(await counted()).toEqual(['met']);
    const corrected = await patient.call(labs.updateBiomarker, {
      biomarkerId,
      body: { value: '6.0' },
    });
    expect(await counted()).toEqual(['not-met']);
    await patient.call(labs.deleteBiomarker, { biomarkerId: corrected.id });
    expect(await counted()).toEqual(['unclear']);
  });

  it('calculates a ratio from each draw, whatever figure the lab gave, and orders its tests', async () => {
    const { owner, patient, patientId, start, read, draw, counted } = await inCare();
    const [glucose, insulin] = [{ name: 'Fasting glucose' }, { name: 'Insulin', unit: 'uIU/mL' }];
    await draw(-3, '108', glucose);
    await draw(-3, '15', insulin);
    await draw(-3, '1.9', { name: 'HOMA2-IR', unit: null });
    const target = { direction: 'down', value: 2 };
    const ids = await start({ measure: { kind: 'lab', code: 'HOMA IR' }, target });
    const [order] = (await owner.call(orders.listOrders, { patientId })).data;
    expect(order.tests.map(({ name }) => name)).toEqual(['Fasting glucose', 'Insulin']);

    await draw(50, '5.0', { ...glucose, unit: 'mmol/L' });
    await draw(51, '4', insulin);
    const { id: biomarkerId } = await draw(50, '8', { ...insulin, status: 'preliminary' });
    expect(await counted()).toEqual(['unclear']);
    expect((await read(ids)).caveats).toEqual([
      expect.stringMatching(/one draw has Fasting glucose and Insulin.*takes insulin/),
    ]);
    await patient.call(labs.updateBiomarker, { biomarkerId, body: { status: 'final' } });
    expect(await counted()).toEqual(['met']);
    expect(await read(ids)).toMatchObject({
      measure: { code: 'homa-ir', name: 'HOMA-IR', unit: '' },
      readings: [{ value: 4 }, { value: 1.8 }],
    });
  });

  it('counts a calculated non-HDL where the lab gave none, but no calculated eGFR', async () => {
    const { start, read, draw } = await inCare();
    const lipids = async (day: number, total: string, hdl: string, rest) => {
      await draw(day, total, { name: 'Total cholesterol', ...rest });
      await draw(day, hdl, { name: 'HDL', ...rest });
    };
    await lipids(-3, '240', '50', { lab: 'North' });
    await draw(-3, '191', { name: 'Non-HDL', lab: 'North' });
    await lipids(50, '4.5', '1.5', { unit: 'mmol/L', lab: 'South' });
    await draw(50, '0.9', { name: 'Creatinine' });
    const target = { direction: 'down', value: 130 };
    const of = async (code: string) =>
      read(await start({ measure: { kind: 'lab', code }, target }));
    expect(await of('non-hdl')).toMatchObject({
      verdict: 'met',
      measure: { unit: 'mg/dL' },
      readings: [{ value: 191 }, { value: expect.closeTo(116, 0) }],
      caveats: [expect.stringMatching(/no interval/), expect.stringMatching(/lab changed/)],
    });
    expect((await of('egfr')).readings).toEqual([]);
  });

  it('judges the two numbers of blood pressure apart', async () => {
    const { patient, start, read } = await inCare();
    const bulkData = WEIGHTS.map(({ startDate, valueFloat }, index) => ({
      metricCode: 'blood-pressure',
      startDate,
      multiDimValues: { systolic: 140 + (index % 7), diastolic: valueFloat },
    }));
    await patient.call(metrics.createMetricValues, { body: { bulkData } });
    const of = async (code: string) => read(await start({ measure: { kind: 'metric', code } }));
    expect(await of('Blood pressure')).toMatchObject({
      verdict: 'not-met',
      measure: { code: 'blood-pressure', name: 'Systolic blood pressure' },
    });
    expect(await of('Diastolic blood pressure')).toMatchObject({
      verdict: 'met',
      measure: { code: 'diastolic-blood-pressure', unit: 'mmHg' },
      change: { estimate: expect.closeTo(-3, 1) },
    });
  });

  it('takes a measure by any of its names, and refuses what it cannot judge', async () => {
    const { owner, patientId, start, read } = await inCare();
    for (const [kind, code, known] of [
      ['lab', '3016-3', 'tsh'],
      ['lab', 'Thyrotropin', 'tsh'],
      ['lab', 'Triglyceride/HDL ratio', 'triglyceride-hdl-ratio'],
      ['lab', 'transferrin-saturation', 'iron-saturation'],
      ['metric', 'Resting heart rate', 'resting-heart-rate'],
      ['check-in', 'energy', 'energyLevels'],
    ])
      expect((await read(await start({ measure: { kind, code } }))).measure.code).toBe(known);
    const inPounds = await start({ target: { direction: 'down', value: 200, unit: 'lb' } });
    expect((await read(inPounds)).target.value).toBeCloseTo(90.718, 3);

    const stranger = await (await inCare()).list({ name: 'Zinc' });
    for (const [field, wrong] of [
      ['measure.code', { measure: { kind: 'lab', code: 'Moon dust' } }],
      ['measure.code', { measure: { kind: 'metric', code: 'constructor' } }],
      ['target.unit', { ...GLUCOSE, target: { direction: 'down', value: 5, unit: 'kg' } }],
      [
        'target.unit',
        {
          measure: { kind: 'lab', code: 'homa-ir' },
          target: { direction: 'down', value: 2, unit: 'mg/dL' },
        },
      ],
      ['target.value', { target: { direction: 'down', value: 9000 } }],
      ['reviewOn', { reviewOn: START }],
      ['onsetDays', { onsetDays: 56 }],
      ['medicationId', { medicationId: stranger.id }],
    ]) {
      const { body } = await owner.send(trials.startTrial, {
        patientId,
        body: { ...ASKED, ...wrong },
      });
      expect(Object.keys(body.fields)).toEqual([field]);
    }
  });

  it('orders its retest once, moves it with the review, and cancels it when removed', async () => {
    const { owner, start, draw, ordered } = await inCare();
    const dates = { startedOn: TODAY, reviewOn: '2026-05-11' };
    const ids = await start({ ...GLUCOSE, ...dates });
    await start({ ...GLUCOSE, ...dates, title: 'Walking' });
    expect(await ordered()).toEqual(['Glucose open 2026-05-11']);
    await owner.call(trials.updateTrial, { ...ids, body: { reviewOn: '2026-07-01' } });
    expect(await ordered()).toEqual(['Glucose open 2026-07-01', 'Glucose cancelled 2026-05-11']);
    await owner.call(trials.deleteTrial, ids);
    await draw(55, '90');
    await start(GLUCOSE);
    expect((await ordered()).join()).not.toContain('open');
  });

  it('is closed into the next note and onto the timeline, and keeps what was seen', async () => {
    const { owner, patient, patientId, start, read, draw } = await inCare();
    await draw(-3, '126');
    const { id: biomarkerId } = await draw(50, '95');
    const ids = await start(GLUCOSE);
    expect((await owner.call(inbox.countInbox)).parts.trials).toBe(1);
    expect((await owner.call(trials.listDueTrials)).data).toMatchObject([
      { patientId, verdict: 'met' },
    ]);
    const stale = await owner.send(trials.closeTrial, {
      ...ids,
      body: { decision: 'stop', verdict: 'not-met' },
    });
    expect(stale.status).toBe(409);
    await owner.call(trials.closeTrial, { ...ids, body: { decision: 'continue' } });
    await patient.call(labs.deleteBiomarker, { biomarkerId });
    expect(await read(ids)).toMatchObject({ verdict: 'met', change: { estimate: -31 } });
    expect((await owner.call(trials.listDueTrials)).total).toBe(0);
    expect((await owner.call(progress.getTimeline, { patientId })).trials).toMatchObject([
      { verdict: 'met', closed: { decision: 'continue', on: TODAY } },
    ]);

    async function linesOfNote() {
      const { id: noteId } = await owner.call(notes.startNote, {
        patientId,
        body: { date: TODAY },
      });
      return { noteId, ...(await owner.call(visits.getVisitLines, { patientId, noteId })) };
    }
    const { noteId, data: included } = await linesOfNote();
    const body = { version: 1, isShared: false, publishesPlan: false, included, leftOut: [] };
    const signed = await owner.call(visits.finishVisit, { patientId, noteId, body });
    expect(signed.content.assessment).toMatch(/met\. .*126 to 95 mg\/dL.*Decision: continue/);
    expect((await linesOfNote()).data).toEqual([]);
    expect((await owner.call(trials.reopenTrial, ids)).verdict).toBe('cannot-tell');
  });

  it('is offered for a new dose, and started by a template’s plan', async () => {
    const { owner, patient, patientId, list } = await inCare();
    const offered = async () =>
      (await owner.call(trials.listTrials, { patientId })).offers.map(({ title }) => title);
    await list({ name: 'Zinc', startedOn: START });
    const iron = await list({ name: 'Iron', startedOn: TODAY });
    expect(await offered()).toEqual(['Iron']);

    const trial = {
      title: 'Iron',
      measure: 'lab:ferritin',
      direction: 'up',
      target: '50',
      unit: 'ng/mL',
      weeks: '12',
      onsetDays: '0',
    };
    const steps = [{ kind: 'diet', text: 'Lentils' }];
    const { content } = await owner.call(templates.createTemplate, {
      body: { kind: 'plan', name: 'Low iron', content: { ...BLANK_PLAN, steps, trials: [trial] } },
    });
    await aPublishedPlan(owner, patientId, withTemplate(BLANK_PLAN, content, TODAY));
    expect((await owner.call(trials.listTrials, { patientId })).data).toMatchObject([
      {
        verdict: 'too-early',
        reviewOn: '2026-06-08',
        medication: { id: iron.id },
        target: { value: 50 },
      },
    ]);
    expect(await offered()).toEqual(['Lentils']);
    expect((await patient.call(plans.listPlans, { patientId })).data[0].content.trials).toEqual([]);
  });
});

describe('who sees a trial', () => {
  it('is the patient only once it is shared, in the export too', async () => {
    const { owner, patient, patientId, start, weigh } = await inCare();
    await weigh();
    const ids = await start({ title: 'Quietly', target: { direction: 'down', value: 88 } });
    const exported = async () => Object.values(await exportedFiles(patient, patientId)).join();
    expect((await patient.send(trials.getTrial, ids)).status).toBe(404);
    expect(await exported()).not.toContain('Quietly');

    await owner.call(trials.updateTrial, { ...ids, body: { isShared: true } });
    expect((await patient.call(trials.getTrial, ids)).verdict).toBe('met');
    const { entry } = JSON.parse(
      String((await exportedFiles(patient, patientId))['record.fhir.json']),
    );
    const goal = entry.find(({ resource }) => resource.resourceType === 'Goal').resource;
    expect(goal.target[0].detailRange).toEqual({ high: { value: 88, unit: 'kg' } });
    expect(faultsIn(goal)).toEqual([]);
  });

  it('learns nothing withheld from it, open or closed, or from the outcomes', async () => {
    const { owner, start, read, weigh, list, keepBack, counted } = await inCare();
    await weigh();
    const drug = await list({ name: 'Orlistat', startedOn: START });
    await list({ name: 'Sertraline', startedOn: on(9) });
    const both = [await start({ medicationId: drug.id }), await start({ medicationId: drug.id })];
    await owner.call(trials.closeTrial, { ...both[1], body: { decision: 'stop' } });
    expect(await counted()).toEqual(['met', 'met']);

    await keepBack('wearables');
    for (const ids of both)
      expect(await read(ids)).toMatchObject({
        verdict: 'cannot-tell',
        withheld: true,
        change: null,
        counts: null,
        readings: [],
        levels: { before: null, after: null, latest: null },
      });
    expect((await owner.call(outcomes.listOutcomes)).data).toMatchObject([
      { counts: { met: 0, lost: 0, unclear: 2 }, changes: null },
    ]);

    await keepBack('medication-statements');
    const answers = [
      await read(both[0]),
      await read(both[1]),
      await owner.call(outcomes.listOutcomes),
    ];
    expect(JSON.stringify(answers)).not.toMatch(/Orlistat|Sertraline/);
    expect(await counted()).toEqual(['unclear', 'unclear']);
    await keepBack();
    expect(await counted()).toEqual(['met', 'met']);
  });

  it('finds it in a kept copy as it stood, with its medication', async () => {
    const { patient, linkId, start, read, weigh, list, counted } = await inCare();
    await weigh();
    const drug = await list({ name: 'Orlistat', startedOn: START });
    const ids = await start({ medicationId: drug.id });
    await patient.call(careLinks.endCareLink, { linkId });
    await list({ id: drug.id, stoppedOn: on(2) });
    expect(await read(ids)).toMatchObject({
      verdict: 'met',
      medication: { name: 'Orlistat' },
      caveats: [],
    });
    expect(await counted()).toEqual(['met']);
  });
});

it('judges a trial by both charts after a merge, and by its own once that is undone', async () => {
  const practice = await aPractice();
  const { owner } = practice;
  const [patientId, chartId] = [await aChart(practice), await aChart(practice)];
  await owner.call(metrics.createMetricValues, { patientId, body: { bulkData: WEIGHTS } });
  const { id: trialId } = await owner.call(trials.startTrial, { patientId: chartId, body: ASKED });
  const counted = async () => (await owner.call(outcomes.listOutcomePatients)).data;
  expect(await counted()).toMatchObject([{ patientId: chartId, outcome: 'unclear' }]);
  passTime(1000);
  const { mergeId } = await owner.call(merging.mergeCharts, { patientId, body: { chartId } });
  expect(await counted()).toMatchObject([{ patientId, outcome: 'met' }]);
  await owner.call(trials.closeTrial, { patientId, trialId, body: { decision: 'continue' } });
  passTime(1000);
  await owner.call(merging.undoMerge, { patientId, mergeId, body: { stay: [], leave: [] } });
  expect(await counted()).toMatchObject([{ patientId: chartId, outcome: 'unclear' }]);
});

it('comes due on the patient’s own day, with nothing else changed', async () => {
  const { patient, start, counted } = await inCare();
  await patient.call(preferences.updatePreferences, { body: { timeZone: 'Asia/Karachi' } });
  const rating = {
    measure: { kind: 'check-in', code: 'sleep' },
    target: { direction: 'up', value: 7 },
  };
  await start({ ...rating, reviewOn: '2026-03-17' });
  await patient.call(checkIns.checkIn, { body: { ratings: { sleep: 8 } } });
  expect(await counted()).toEqual(['running']);
  passTime(4.1 * HOUR);
  expect(await counted()).toEqual(['met']);
  await patient.call(checkIns.checkIn, { body: { ratings: { sleep: 2 } } });
  expect(await counted()).toEqual(['not-met']);
  await patient.call(sections.functionalLifestyle.upsert, { body: { sleep: 9 } });
  expect(await counted()).toEqual(['met']);
});
