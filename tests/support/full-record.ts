import { randomUUID } from 'node:crypto';
import { notifications } from '@core/account/notifications/contract';
import { profile } from '@core/account/profile/contract';
import { cohorts } from '@core/chart/cohorts/contract';
import { invitations } from '@core/chart/invitations/contract';
import { merging } from '@core/chart/merging/contract';
import { moveIn } from '@core/chart/move-in/contract';
import { careLinks } from '@core/chart/sharing/contract';
import { pathParameters, type Endpoint } from '@core/contract/endpoint';
import { support } from '@core/operator/support/contract';
import { apiKeys } from '@core/practice/details/api-key-contract';
import { allergies } from '@core/record/allergies/contract';
import { addGeneticsReport } from '@core/record/genetics/use-cases';
import { intake } from '@core/record/intake/contract';
import { medications } from '@core/record/intake/medications/contract';
import { sections } from '@core/record/intake/section-contract';
import { labs } from '@core/record/labs/contract';
import { labImports } from '@core/record/labs/import-contract';
import { optimalRanges } from '@core/record/labs/optimal-range-contract';
import { labReviews } from '@core/record/labs/review-contract';
import { problems } from '@core/record/problems/contract';
import { ownRules } from '@core/record/regimen/contract';
import { vitals } from '@core/record/vitals/contract';
import { metrics } from '@core/record/wearables/contract';
import { metricImports } from '@core/record/wearables/import-contract';
import { keepTexts } from '@server/modules/care/imported/imported-texts';
import { nameGuardian } from '@server/modules/record/family/name-guardian';
import { ANSWERS } from './answers';
import { db } from './backend';
import { billingRows } from './billing-rows';
import { careRows } from './care-rows';
import { aDocument, FILING } from './documents';
import { formRows } from './form-rows';
import { codeSentTo } from './mailbox';
import { orderRows } from './order-rows';
import { aChart, aPatient, aPractice, PATIENT, PRACTICE, PROVIDER, type Practice } from './people';
import { PASSWORD } from './person';
import { PNG } from './picture';
import { practiceRows } from './practice-rows';
import { scheduleRows } from './schedule-rows';

const RESULT = { date: '2026-01-05', name: 'Ferritin', value: '9', referenceRange: '15-150' };
const WEIGHT = { metricCode: 'weight', valueFloat: 70.5, startDate: '2026-01-05T08:00:00+01:00' };
const EXPORT = { fileName: 'export.zip', healthProviderCode: 'oura' };
const DAYS = {
  metricCode: 'steps',
  healthProviderCode: 'oura',
  startDate: '2026-01-01',
  endDate: '2026-01-31T12:00',
};
const OPTIMAL = {
  marker: 'tsh',
  audience: 'everyone',
  unit: 'mIU/L',
  low: 1,
  high: 2,
  note: null,
} as const;
const RULE = {
  kind: 'spacing',
  first: 'Zinc',
  second: 'Copper',
  text: 'Apart',
  source: null,
} as const;
const DOSE = { dose: '25 mg', frequency: 'daily' };
const IRON = {
  name: 'Iron',
  kind: 'supplement',
  ...DOSE,
  purpose: null,
  startedOn: '2026-01-05',
  stoppedOn: null,
  doses: [{ ...DOSE, from: null }],
};
const PROBLEM = {
  name: 'Prediabetes',
  code: 'R73.03',
  status: 'resolved',
  onset: '2024-03',
  resolvedOn: '2025-06-01',
  note: 'By diet',
} as const;
const SEARCH = { search: [[{ kind: 'age', from: 0, to: null }]] };
const TICKET = { subject: 'A question', message: 'How do I start?' };
const RELATIVE = { name: 'Bo Quill', email: 'relative@example.com', relation: 'Father' };
const OLD_FILES = { source: 'documents', fileName: 'old.zip', size: PNG.length } as const;
const LOGIN = { email: 'sample@example.com', password: PASSWORD };

/** A valid body by endpoint name, where `{}` is not one or would leave fields untried. */
const BODIES: Record<string, unknown> = {
  ...Object.fromEntries(
    Object.values(sections).map(({ upsert }) => [
      upsert.name,
      ANSWERS[upsert.path as keyof typeof ANSWERS],
    ]),
  ),
  createCheckoutSession: { subscriptionPlan: 'price_solo' },
  identitySignUp: LOGIN,
  identitySignIn: LOGIN,
  exchangeIdToken: { idToken: 'x', practiceProfile: PRACTICE, patientProfile: PATIENT },
  allowPracticeExport: { idToken: 'x' },
  setSecondFactor: { setupToken: 'x', code: '123456' },
  renewRecoveryCodes: { code: '123456' },
  removeSecondFactor: { code: '123456' },
  updateProviderProfile: { ...PROVIDER, specialties: ['Neurology'] },
  uploadPicture: PNG,
  keepOriginal: PNG,
  uploadGeneticsFile: PNG,
  uploadDocumentFile: PNG,
  findCohort: SEARCH,
  exportCohort: SEARCH,
  listRecipients: { ...SEARCH, kind: 'task' },
  saveSearch: { ...SEARCH, name: 'Sample' },
  createChart: PATIENT,
  importPatients: { patients: [PATIENT] },
  createMoveIn: OLD_FILES,
  uploadMoveInPart: PNG,
  settleMoveInRow: { chartId: null },
  findDuplicates: { people: [PATIENT] },
  nameGuardian: RELATIVE,
  inviteCarer: RELATIVE,
  updateGuardianPolicy: { guardianAge: 18 },
  tagPatient: { add: ['sample'] },
  inviteMany: { patientIds: [randomUUID()] },
  invitePatient: { email: LOGIN.email },
  releaseInvitation: { invitationId: randomUUID(), approve: true },
  confirmAddress: { invitationId: randomUUID() },
  answerJoin: { invitationId: randomUUID(), approve: true },
  detachLogin: { loginId: randomUUID() },
  answerPatientRequest: { approve: true },
  setWithheldParts: { withheld: ['genetics'] },
  openTicket: TICKET,
  replyToOwnTicket: TICKET,
  answerTicket: TICKET,
  setAccountAccess: { disabled: true },
  setPracticeAccess: { disabled: true },
  saveFormDraft: { values: { text: 'So' }, base: { values: { text: '' } } },
  saveDraft: { baseVersion: 0, answers: { lunch: 'So' } },
  addAllergy: { substance: 'Latex', reaction: 'Rash', severity: 'mild', reportedBy: 'relative' },
  checkRegimen: { names: ['Zinc', 'Tramadol'], replacing: ['Iron'] },
  createOwnRule: RULE,
  updateOwnRule: RULE,
  changeAllergy: { reaction: 'Hives', status: 'active' },
  upsertMedicationStatement: { name: 'Zinc' },
  addMedications: { medications: [IRON] },
  setDoses: { doses: [{ dose: '1 mg', frequency: null, from: null }] },
  issueApiKey: { name: 'Warehouse' },
  setReminders: { times: ['08:00'] },
  checkIn: { ratings: { sleep: 6 } },
  addProblem: PROBLEM,
  updateProblem: PROBLEM,
  recordVitals: {
    units: 'us',
    bloodPressure: { systolic: 120, diastolic: 80 },
    pulse: 64,
    takenAt: '2026-01-06T09:00',
  },
  createMetricValue: WEIGHT,
  createMetricValues: { bulkData: [WEIGHT] },
  startMetricImport: EXPORT,
  aggregateMetricValues: { ...DAYS, interval: 'week', aggregateTypes: ['sum'], targetLow: 60 },
  listMetricValues: { ...DAYS, page: 1 },
  updatePreferences: { units: 'metric', timeZone: 'Europe/Rome' },
  reportTimeZone: { timeZone: 'Europe/Rome' },
  createBiomarker: RESULT,
  updateBiomarker: RESULT,
  createOptimalRange: { ...OPTIMAL, audience: 'male' },
  updateOptimalRange: OPTIMAL,
  checkImport: { results: [RESULT] },
  importResults: { fileName: 'results.json', format: 'fhir', results: [RESULT] },
};

/** A patient of the practice with one row of every kind, for tests that walk the whole contract. */
export async function aFullRecord(practice: Practice) {
  const { owner } = practice;
  const patient = await aPatient();
  const { patientId, email } = patient;
  const { upsert } = sections.nutritionDiets;
  const chartId = await aChart(practice, { email, invite: true });
  const caller = { accountId: owner.uid, displayName: 'Imani Okafor', context: { kind: 'staff' } };
  const text = {
    patientId: chartId,
    oldId: randomUUID(),
    fields: [{ label: 'Diet', text: 'Soup' }],
  };
  await keepTexts(db, { caller, practiceId: practice.id }, [text], new Date());
  await owner.call(upsert, { patientId: chartId, body: { lunch: 'Soup' } });
  await patient.call(upsert, { body: { lunch: 'Salad' } });
  await patient.call(sections.medicalHistory.upsert, { body: { allergies: 'Penicillin' } });
  await patient.call(invitations.acceptInvitation, {
    body: { token: await codeSentTo(email), birthDate: PATIENT.birthDate, joinRecords: true },
  });
  const medication = await patient.call(medications.upsertMedicationStatement, {
    body: { name: 'Sertraline' },
  });
  const { importId } = await owner.call(labs.importResults, {
    patientId,
    body: { fileName: 'a.csv', format: 'csv', results: [{ ...RESULT, name: 'Iron' }] },
  });
  await owner.call(labImports.keepOriginal, { patientId, importId: importId!, body: PNG });
  const report = await owner.run(addGeneticsReport, {
    patientId,
    documentName: 'Panel',
    bytes: PNG,
  });
  const letter = await aDocument(owner, patientId, { isShared: true });
  // The record itself, so that walking every call leaves the record as it was.
  const elsewhere = { toPatientId: patientId };
  const seen = await owner.call(labs.createBiomarker, { patientId, body: RESULT });
  const review = { results: [{ id: seen.id, version: seen.version }] };
  await owner.call(labReviews.markReviewed, { patientId, body: review });
  const rivals = [
    await owner.call(labs.createBiomarker, { patientId, body: { ...RESULT, name: 'Zinc' } }),
    await patient.call(labs.createBiomarker, { body: { ...RESULT, name: 'Zinc' } }),
  ];
  const [optimalRange] = (await owner.call(optimalRanges.listOptimalRanges)).data;
  const bodies: Record<string, unknown> = {
    ...BODIES,
    markReviewed: review,
    actOnCohort: {
      batchId: randomUUID(),
      patientIds: [patientId],
      action: {
        kind: 'task',
        title: 'Call',
        assigneeId: null,
        dueOn: '2026-04-01',
        isClinical: false,
      },
    },
    markDose: { medicationId: medication.id, date: '2026-01-05', slot: 'day', status: 'taken' },
    settleResults: { decisions: [{ between: rivals.map(({ id }) => id), keep: null }] },
    addDocument: { ...FILING, fileId: letter.fileId },
    mergeCharts: { chartId: elsewhere.toPatientId },
    undoMerge: { stay: [], leave: [] },
    moveDocument: elsewhere,
    moveResult: elsewhere,
    moveLabImport: elsewhere,
    finishVisit: { version: 1, isShared: false, publishesPlan: false, included: [], leftOut: [] },
    createGeneticsReport: { documentName: 'Copy', fileUrl: report.fileUrl },
  };
  const picture = await owner.call(profile.uploadPicture, { body: PNG });
  // For the operator to disable, without ending a session that a test needs.
  const bystander = await aPractice('Bystander Clinic');
  const team = await practiceRows(practice);
  const care = await careRows(practice, patientId);
  const ordered = await orderRows(practice, patientId, medication.id, seen);
  Object.assign(bodies, ordered.bodies);
  const asked = await formRows(practice, patientId);
  Object.assign(bodies, asked.bodies);
  const billed = await billingRows(practice, patientId);
  Object.assign(bodies, billed.bodies);
  const calendar = await scheduleRows(practice, patientId);

  const ids: Record<string, string | undefined> = {
    patientId,
    ...calendar.ids,
    ...care.ids,
    ...ordered.ids,
    ...asked.ids,
    ...billed.ids,
    section: 'nutrition-diets',
    ticketId: (await owner.call(support.openTicket, { body: TICKET })).ticketId,
    notificationId: (await owner.call(notifications.listNotifications)).data[0]?.id,
    accountId: bystander.owner.uid,
    tenantId: bystander.id,
    sessionId: bystander.owner.session.sessionId,
    apiKeyId: (await owner.call(apiKeys.issueApiKey, { body: { name: 'Registry' } })).id,
    savedSearchId: (
      await owner.call(cohorts.saveSearch, { body: { ...SEARCH, name: randomUUID() } })
    ).id,
    medicationId: medication.id,
    regimenRuleId: (await owner.call(ownRules.createOwnRule, { body: RULE })).id,
    allergyId: (await owner.call(allergies.addAllergy, { patientId, body: { substance: 'Egg' } }))
      .id,
    metricValueId: (await owner.call(metrics.createMetricValue, { patientId, body: WEIGHT })).id,
    ...(await owner.call(metricImports.startMetricImport, { patientId, body: EXPORT })),
    problemId: (await owner.call(problems.addProblem, { patientId, body: PROBLEM })).id,
    '/patient/vitals/{metricValueId}': (
      await owner.call(vitals.recordVitals, { patientId, body: { units: 'metric', pulse: 64 } })
    ).id,
    documentId: letter.id,
    moveInId: (await owner.call(moveIn.createMoveIn, { body: OLD_FILES })).id,
    moveInRowId: randomUUID(),
    // Past the API, which names no guardian for an adult.
    proxyId: (await nameGuardian(db, { patientId, practiceId: practice.id }, RELATIVE, new Date()))
      .id,
    mergeId: (await owner.call(merging.listMerges, { patientId })).data[0]?.mergeId,
    reportId: report.id,
    geneticsFileId: report.geneticsFileId,
    importId: importId ?? undefined,
    biomarkerId: (await owner.call(labs.createBiomarker, { patientId, body: RESULT })).id,
    labReviewId: (await owner.call(labReviews.getPatientLabReviews, { patientId })).data[0]?.id,
    optimalRangeId: (
      optimalRange ?? (await owner.call(optimalRanges.createOptimalRange, { body: OPTIMAL }))
    ).id,
    disagreementId: (await owner.call(intake.getIntake, { patientId })).disagreements[0]?.id,
    linkId: (await patient.call(careLinks.listCareLinks)).data[0]?.id,
    ...team.ids,
    pictureId: picture.url.replace('/pictures/', ''),
  };

  /** A well-formed request that is aimed at this record. */
  function inputFor(endpoint: Endpoint): Record<string, unknown> {
    const inPath = pathParameters(endpoint.path).map((name) => {
      const id = ids[endpoint.path] ?? ids[name];
      if (!id) throw new Error(`aFullRecord() needs a row for {${name}}`);
      return [name, id];
    });
    return {
      ...(endpoint.access.kind === 'record' && { patientId }),
      ...(endpoint.path === '/form-links/files' && asked.link),
      ...(endpoint.path === '/account/drafts' && { form: 'reply' }),
      ...Object.fromEntries(inPath),
      body:
        endpoint.body || endpoint.upload
          ? ({ ...bodies, ...team.bodies, ...calendar.bodies, ...care.bodies }[endpoint.name] ?? {})
          : undefined,
    };
  }

  return { patient, chartId, ids, inputFor };
}
