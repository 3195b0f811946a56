import Papa from 'papaparse';
import { describe, expect, it, vi } from 'vitest';
import { plans } from '@core/care/plans/contract';
import { merging } from '@core/chart/merging/contract';
import { patients } from '@core/chart/patients/contract';
import { progress } from '@core/chart/progress/contract';
import { careLinks } from '@core/chart/sharing/contract';
import type { Part } from '@core/contract/parts';
import { allergies } from '@core/record/allergies/contract';
import { medications } from '@core/record/intake/medications/contract';
import { sections } from '@core/record/intake/section-contract';
import { ownRules, regimen } from '@core/record/regimen/contract';
import { addAllergy } from '@server/modules/record/allergies/write-allergies';
import { db } from '../support/backend';
import { aPublishedPlan } from '../support/care-rows';
import { exportedFiles } from '../support/exported';
import { faultsIn } from '../support/fhir-validator';
import { aChart, aPatient, aPractice } from '../support/people';

const [practice, other] = [await aPractice(), await aPractice('Larch Clinic')];
const { owner } = practice;

async function aRecord(intake?: object) {
  const patient = await aPatient({ of: [practice, other] });
  const chart = { patientId: patient.patientId };
  if (intake) await patient.call(sections.medicalHistory.upsert, { body: intake });
  const { data: links } = await patient.call(careLinks.listCareLinks);
  const linkId = links.find(({ practiceName }) => practiceName !== 'Larch Clinic')!.id;
  return {
    patient,
    chart,
    add: (by, body: object) => by.call(allergies.addAllergy, { ...chart, body }),
    give: (by, body: object) => by.send(medications.upsertMedicationStatement, { ...chart, body }),
    check: (by, ...names: string[]) => by.call(regimen.checkRegimen, { ...chart, body: { names } }),
    banner: async () => (await owner.call(patients.getPatientDetail, chart)).allergies,
    overrides: async (by = owner) => (await by.call(regimen.listOverrides, chart)).data,
    withhold: (...withheld: Part[]) =>
      patient.call(careLinks.setWithheldParts, { linkId, body: { withheld } }),
    end: () => patient.call(careLinks.endCareLink, { linkId }),
  };
}

describe('an allergy row', () => {
  it('beats "none known" until it is resolved, and leaves "not answered" as it was', async () => {
    for (const [intake, status] of [
      [{ noKnownAllergies: true }, 'none-known'],
      [undefined, 'not-answered'],
    ]) {
      const { chart, add, banner } = await aRecord(intake);
      const { id } = await add(owner, { substance: 'Latex', reaction: 'rash', severity: 'mild' });
      expect(await banner()).toEqual({ status: 'listed', text: 'Latex (rash, mild)' });
      await owner.call(allergies.changeAllergy, {
        ...chart,
        allergyId: id,
        body: { status: 'resolved' },
      });
      expect(await banner()).toEqual({ status });
    }
  });

  it('is made from the intake’s text, which stays as it was written', async () => {
    const text = 'Penicillin (hives), latex';
    const { patient, chart, add, banner } = await aRecord({ allergies: text });
    const offered = async () => (await owner.call(allergies.listAllergies, chart)).intakeEntries;
    const [{ text: fromIntake, ...draft }] = await offered();
    await add(owner, { ...draft, fromIntake });
    expect(await offered()).toEqual([{ text: 'latex', substance: 'Latex', reaction: null }]);
    expect(await banner()).toEqual({ status: 'listed', text: 'Penicillin (hives)\nlatex' });
    expect((await patient.call(sections.medicalHistory.own)).allergies).toBe(text);
  });

  it('is its source’s to change, though staff may resolve the patient’s', async () => {
    const { patient, chart, add } = await aRecord();
    const [theirs, ours] = [
      await add(patient, { substance: 'Egg' }),
      await add(owner, { substance: 'Latex' }),
    ];
    const change = async (by, { id }, body: object) =>
      (await by.send(allergies.changeAllergy, { ...chart, allergyId: id, body })).status;
    expect(await change(patient, ours, { status: 'resolved' })).toBe(409);
    expect(await change(other.owner, ours, { status: 'resolved' })).toBe(409);
    expect(await change(owner, theirs, { substance: 'Milk' })).toBe(409);
    expect(
      (await owner.send(allergies.deleteAllergy, { ...chart, allergyId: theirs.id })).status,
    ).toBe(409);
    expect(await change(owner, theirs, { status: 'resolved', version: 1 })).toBe(200);
    expect(await change(patient, theirs, { reaction: 'rash', version: 1 })).toBe(409);
  });

  it('is refused when its source has listed it, or when it is no allergy', async () => {
    const { chart, add } = await aRecord();
    await add(owner, { substance: 'Latex' });
    const send = async (substance: string) =>
      (await owner.send(allergies.addAllergy, { ...chart, body: { substance } })).status;
    expect([await send(' latex'), await send('NKDA'), await send('-')]).toEqual([409, 422, 422]);
  });

  it('is reported since the last visit, by what became of it', async () => {
    const { patient, chart, add } = await aRecord();
    const scope = {
      ...chart,
      practiceId: null,
      withheld: [],
      caller: { accountId: patient.uid, displayName: 'Ada', context: { kind: 'patient' } },
    };
    const old = async (substance: string) => ({
      ...chart,
      allergyId: (await addAllergy(db, scope, { substance }, new Date('2020-01-01'))).id,
    });
    await old('Pollen');
    await patient.call(allergies.changeAllergy, {
      ...(await old('Egg')),
      body: { status: 'resolved' },
    });
    await patient.call(allergies.changeAllergy, {
      ...(await old('Soy')),
      body: { severity: 'severe' },
    });
    await patient.call(allergies.deleteAllergy, await old('Milk'));
    await add(patient, { substance: 'Latex' });
    const { allergies: changes } = await owner.call(progress.getChanges, chart);
    expect(changes.map(({ kind, text }) => `${kind} ${text}`).sort()).toEqual([
      'added Latex',
      'changed Soy → Soy (severe)',
      'removed Milk',
      'resolved Egg',
    ]);
  });
});

describe('the check', () => {
  it('reads the rows, the text and what is taken now', async () => {
    const { patient, chart, add, give, check } = await aRecord({ allergies: 'Penicillin' });
    const { id: allergyId } = await add(owner, { substance: 'NSAIDs' });
    await give(patient, { name: 'Levothyroxine' });
    await give(patient, { name: 'Warfarin', stoppedOn: '2020-01-01' });
    const { findings, unchecked } = await check(owner, 'Augmentin', 'Advil', 'Synthroid', 'Zorbex');
    expect(findings.map(({ kind, name }) => `${kind} ${name}`)).toEqual([
      'allergy Augmentin',
      'allergy Advil',
      'duplicate Synthroid',
    ]);
    expect(unchecked).toEqual(['Zorbex']);
    await owner.call(allergies.deleteAllergy, { ...chart, allergyId });
    const body = { names: ['Advil', 'Synthroid'], replacing: ['levothyroxine'] };
    expect((await owner.call(regimen.checkRegimen, { ...chart, body })).findings).toEqual([]);
  });

  it('sees only the practice’s own entries in what is withheld, and says so, also in a kept copy', async () => {
    const { patient, add, give, check, banner, withhold, end } = await aRecord({
      allergies: 'Penicillin, zorbex',
    });
    await add(patient, { substance: 'Codeine' });
    await add(owner, { substance: 'Sulfa' });
    await give(patient, { name: 'Sertraline' });
    await give(owner, { name: 'Levothyroxine', dose: '50 mcg', startedOn: '2020-01-01' });
    await give(owner, { name: 'Warfarin', startedOn: '2020-01-01', stoppedOn: '2020-02-01' });
    await withhold('medical-history', 'medication-statements');
    for (const isEnded of [false, true]) {
      if (isEnded) await end();
      expect(await banner()).toEqual({ status: 'withheld', ownEntries: 'Sulfa' });
      expect(await check(owner, 'Amoxil', 'Tramadol', 'Bactrim', 'Iron')).toMatchObject({
        findings: [
          { kind: 'allergy', name: 'Bactrim' },
          { kind: 'spacing', name: 'Iron' },
        ],
        unchecked: ['Allergies (withheld)', 'Medications (withheld)'],
      });
    }
  });

  it('applies a practice’s own rules for its staff alone', async () => {
    const { patient, check } = await aRecord();
    const body = {
      kind: 'spacing',
      first: 'Melatonin',
      second: 'Caffeine',
      text: 'Apart.',
      source: null,
    };
    const { id: regimenRuleId } = await owner.call(ownRules.createOwnRule, { body });
    const count = async (by) => (await check(by, 'Melatonin', 'Excedrin')).findings.length;
    expect([await count(owner), await count(other.owner), await count(patient)]).toEqual([1, 0, 0]);
    expect((await other.owner.send(ownRules.updateOwnRule, { regimenRuleId, body })).status).toBe(
      404,
    );
    expect((await other.owner.send(ownRules.deleteOwnRule, { regimenRuleId })).status).toBe(404);
    await owner.call(ownRules.updateOwnRule, {
      regimenRuleId,
      body: { ...body, second: 'Zinc', version: 1 },
    });
    expect(await count(owner)).toBe(0);
    expect(
      (await owner.send(ownRules.updateOwnRule, { regimenRuleId, body: { ...body, version: 1 } }))
        .status,
    ).toBe(409);
  });
});

const treatments = (...names: string[]) =>
  names.map((name) => ({ kind: 'medication', name, dose: '1 tablet', frequency: '', purpose: '' }));

describe('a plan’s treatment', () => {
  it('meets later allergies and medications, for those who may read the plan and until it ends', async () => {
    const { patient, chart, add, give, check } = await aRecord();
    const { id: planId } = await aPublishedPlan(owner, chart.patientId, {
      treatments: treatments('Penicillin V', 'Ibuprofen'),
    });
    await add(patient, { substance: 'Penicillin' });
    await give(patient, { name: 'Warfarin' });
    for (const reader of [owner, patient])
      expect(await check(reader)).toMatchObject({
        findings: expect.arrayContaining([
          expect.objectContaining({ kind: 'allergy', name: 'Penicillin V', hasReason: false }),
          expect.objectContaining({ kind: 'interaction', name: 'Ibuprofen' }),
        ]),
        planned: ['Penicillin V', 'Ibuprofen'],
      });
    expect(await check(other.owner)).toEqual({ findings: [], unchecked: [], planned: [] });
    await owner.call(plans.endPlan, { ...chart, planId });
    expect((await check(owner)).findings).toEqual([]);
  });

  it('is no duplicate of itself, nor of what a draft puts in its place', async () => {
    const { patient, chart, give, check } = await aRecord();
    await aPublishedPlan(owner, chart.patientId, {
      treatments: treatments('Ibuprofen', 'Ibuprofen'),
    });
    expect((await check(owner)).findings).toEqual([]);
    expect((await check(owner, 'ibuprofen')).findings).toEqual([]);
    expect((await check(owner, 'Advil')).findings[0]).toMatchObject({ kind: 'duplicate' });
    const body = { names: ['Advil'], replacesPlan: true };
    expect((await owner.call(regimen.checkRegimen, { ...chart, body })).findings).toEqual([]);
    await give(patient, { name: 'ibuprofen' });
    expect(await check(owner)).toMatchObject({ findings: [], planned: [] });
  });
});

describe('a reason', () => {
  const reasoned = async ({ check }, by = owner) =>
    (await check(by)).findings.map(({ hasReason }) => hasReason);

  it.each(['added', 'restarted'])('ends with its course, if that is %s again', async (how) => {
    const record = await aRecord({ allergies: 'Penicillin' });
    const { patient, give } = record;
    const { id } = (await give(owner, { name: 'Amoxicillin', allergyReason: 'Tested' })).body;
    await give(patient, { id, dose: '250 mg' });
    expect([await reasoned(record), await reasoned(record, other.owner)]).toEqual([
      [true],
      [false],
    ]);
    await give(owner, { id, stoppedOn: '2026-03-16' });
    await give(patient, how === 'added' ? { name: 'Amoxicillin' } : { id, stoppedOn: null });
    expect(await reasoned(record)).toEqual([false]);
  });

  it('holds while the history and the list are withheld', async () => {
    const record = await aRecord();
    await record.add(owner, { substance: 'Penicillin' });
    await record.give(owner, { name: 'Amoxicillin', allergyReason: 'Tested' });
    await record.withhold('medical-history');
    expect(await reasoned(record)).toEqual([true]);
    await record.withhold('medical-history', 'medication-statements');
    expect(await reasoned(record)).toEqual([true]);
    await record.end();
    expect(await reasoned(record)).toEqual([true]);
  });

  it.each([
    [null, true],
    ['PCN', true],
    ['Penicillin (anaphylaxis)', false],
  ])('outlasts a merge into a record that says %j: %s', async (said, holds) => {
    const record = await aRecord();
    if (said) await record.add(record.patient, { substance: said });
    const chart = { patientId: await aChart(practice) };
    vi.setSystemTime(Date.now() + 1000);
    await owner.call(allergies.addAllergy, {
      ...chart,
      body: { substance: 'Penicillin', reaction: 'rash' },
    });
    const body = { name: 'Amoxicillin', allergyReason: 'Tested' };
    await owner.call(medications.upsertMedicationStatement, { ...chart, body });
    vi.setSystemTime(Date.now() + 1000);
    const { mergeId } = await owner.call(merging.mergeCharts, {
      ...record.chart,
      body: { chartId: chart.patientId, isOnePerson: true },
    });
    expect(await reasoned(record)).toEqual([holds]);

    // What is entered after the merge, and leaves with its reason when that is undone.
    vi.setSystemTime(Date.now() + 1000);
    await record.give(owner, { name: 'Keflex', allergyReason: 'Tolerated before' });
    vi.setSystemTime(Date.now() + 1000);
    const merge = { ...record.chart, mergeId };
    const leave = (await owner.call(merging.getMerge, merge)).addedSince.map(({ id }) => id);
    await owner.call(merging.undoMerge, { ...merge, body: { stay: [], leave } });
    const { findings } = await owner.call(regimen.checkRegimen, { ...chart, body: { names: [] } });
    expect(findings.filter(({ kind }) => kind === 'allergy')).toMatchObject([
      { name: 'Amoxicillin', hasReason: true },
      // Its reason was given against the words of the record that it leaves.
      { name: 'Keflex', hasReason: said === null },
    ]);
  });

  it('that came with a plan holds when the patient lists the treatment', async () => {
    const record = await aRecord({ allergies: 'Penicillin' });
    const ids = { ...record.chart, planId: (await owner.call(plans.startPlan, record.chart)).id };
    const { version } = await owner.call(plans.editPlan, {
      ...ids,
      body: { treatments: { from: [], to: treatments('Amoxicillin') } },
    });
    await owner.call(plans.publishPlan, { ...ids, body: { version, allergyReason: 'Tested' } });
    expect(await reasoned(record)).toEqual([true]);
    await record.give(record.patient, { name: 'amoxicillin' });
    expect(await reasoned(record)).toEqual([true]);
  });
});

describe('the stop', () => {
  it('refuses staff who add, rename or restart without a reason, and keeps the reason', async () => {
    const { patient, give, overrides } = await aRecord({ allergies: 'Penicillin' });
    expect(await give(owner, { name: 'Penicillin V', allergyReason: ' ' })).toMatchObject({
      status: 409,
      body: { errorCode: 'allergy', message: expect.stringContaining('the allergy “Penicillin”') },
    });
    expect((await patient.call(medications.getMedicationStatements)).data).toEqual([]);

    const zinc = (await give(owner, { name: 'Zinc', allergyReason: 'Not needed' })).body;
    expect((await give(owner, { id: zinc.id, name: 'Amoxil' })).status).toBe(409);
    const past = (await give(owner, { name: 'Ampicillin', stoppedOn: '2020-01-01' })).body;
    expect((await give(owner, { id: past.id, stoppedOn: null })).status).toBe(409);
    await give(owner, { id: past.id, stoppedOn: null, allergyReason: 'Skin test negative' });
    expect((await give(owner, { id: past.id, dose: '250 mg' })).status).toBe(200);

    const author = { name: 'Imani Okafor', practiceName: 'Juniper Clinic' };
    const kept = [
      { name: 'Ampicillin', occasion: 'medication', reason: 'Skin test negative', author },
    ];
    expect(await overrides()).toMatchObject(kept);
    expect(await overrides(patient)).toMatchObject(kept);
    expect(await overrides(other.owner)).toEqual([]);
  });

  it('never holds up a patient or an import, whose conflicts the check then finds', async () => {
    const { patient, chart, give, check } = await aRecord({ allergies: 'Penicillin' });
    const { body: reported } = await give(patient, { name: 'Amoxicillin' });
    const body = { medications: [{ ...reported, name: 'Keflex' }] };
    expect(await owner.call(medications.addMedications, { ...chart, body })).toEqual({ added: 1 });
    expect((await check(owner)).findings.map(({ name }) => name).sort()).toEqual([
      'Amoxicillin',
      'Keflex',
    ]);
  });

  it('keeps a plan a draft until there is a reason', async () => {
    const { patient, chart, overrides } = await aRecord({ allergies: 'PCN' });
    const ids = { ...chart, planId: (await owner.call(plans.startPlan, chart)).id };
    const to = [
      { kind: 'medication', name: 'Penicillin V', dose: '250 mg', frequency: '', purpose: '' },
    ];
    const { version } = await owner.call(plans.editPlan, {
      ...ids,
      body: { treatments: { from: [], to } },
    });
    expect(
      (await owner.send(plans.publishPlan, { ...ids, body: { version } })).body.errorCode,
    ).toBe('allergy');
    expect((await patient.call(plans.listPlans, chart)).data).toEqual([]);
    await owner.call(plans.publishPlan, {
      ...ids,
      body: { version, allergyReason: 'Desensitized' },
    });
    expect(await overrides()).toMatchObject([{ name: 'Penicillin V', occasion: 'plan' }]);
  });

  it('gives away no withheld allergy, by stopping or in an earlier warning', async () => {
    const { give, overrides, withhold } = await aRecord({ allergies: 'Penicillin' });
    await give(owner, { name: 'Amoxil', allergyReason: 'Tested' });
    await withhold('medical-history');
    expect((await give(owner, { name: 'Ampicillin' })).status).toBe(200);
    expect(await overrides()).toMatchObject([{ reason: 'Tested', warning: null }]);
  });
});

it('exports each allergy once in valid FHIR, and each reason', async () => {
  const { patient, chart, add, give } = await aRecord({
    allergies: 'PCN\nLatex\nNot allergic to sulfa',
  });
  await add(owner, { substance: 'Penicillin', reaction: 'Hives', severity: 'severe' });
  await add(patient, {
    substance: 'Egg',
    severity: 'mild',
    status: 'resolved',
    reportedBy: 'relative',
  });
  await give(owner, { name: 'Keflex', allergyReason: '=Tolerated before' });
  const files = await exportedFiles(patient, chart.patientId);
  const bundle = JSON.parse(String(files['record.fhir.json']));
  const ofType = (type: string) =>
    bundle.entry
      .map(({ resource }) => resource)
      .filter(({ resourceType }) => resourceType === type);
  expect(faultsIn(bundle)).toEqual([]);
  expect(ofType('AllergyIntolerance')).toMatchObject([
    {
      code: { text: 'Penicillin' },
      reaction: [{ manifestation: [{ text: 'Hives' }], severity: 'severe' }],
    },
    { code: { text: 'Egg' }, clinicalStatus: { coding: [{ code: 'resolved' }] } },
    { code: { text: 'Latex' } },
  ]);
  expect(ofType('DetectedIssue')).toMatchObject([
    { mitigation: [{ action: { text: '=Tolerated before' } }] },
  ]);
  const rows = (name: string) =>
    Papa.parse(String(files[`tables/${name}.csv`]), { header: true, skipEmptyLines: true }).data;
  expect(rows('allergies')).toHaveLength(2);
  expect(rows('allergy-overrides')).toMatchObject([
    { By: 'Imani Okafor, Juniper Clinic', Reason: "'=Tolerated before" },
  ]);
});
