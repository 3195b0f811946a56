import { once } from 'node:events';
import { serve } from '@hono/node-server';
import { Client } from 'fhir-kit-client';
import { describe, expect, it, onTestFinished } from 'vitest';
import { operatorConsole } from '@core/operator/console/contract';
import { apiKeys } from '@core/practice/details/api-key-contract';
import { labs } from '@core/record/labs/contract';
import { vitals } from '@core/record/vitals/contract';

import { entriesDuring } from '../support/audit-entries';
import { everythingStored, fetchApi, PUBLIC_URL, services, site } from '../support/backend';
import { faultsIn } from '../support/fhir-validator';
import { aFullRecord } from '../support/full-record';
import { aChart, anOperator, aPatient, aPractice, aStaffMember } from '../support/people';
import { aKey, aSharedRecord, careWordsIn, RESULTS, withhold } from '../support/shared-record';
import { profileOf, usCoreFaultsIn } from '../support/us-core';

const { juniper, willow, patient, patientId, visits } = await aSharedRecord();
const key = await aKey(juniper);
const bearerOf = (person) => person.tokens.readSession().customToken;

const zoe = await aChart(juniper, {
  firstName: 'Zoë',
  lastName: 'Brandt-O’Neil',
  birthDate: '1990-12-31',
  gender: 'non-binary',
});
const addResult = (date: string, name = 'Glucose') =>
  juniper.owner.call(labs.createBiomarker, {
    patientId: zoe,
    body: { date, name, value: '95', loinc: '2345-7' },
  });
for (const date of ['2024-12-31', '2025-01-01', '2025-01-31', '2025-02-01']) await addResult(date);
const foreign = await willow.owner.call(labs.createBiomarker, {
  patientId: willow.patient.patientId,
  body: RESULTS[0],
});

/** Every answer, refusals included, has to pass the validator. */
async function get(path: string, bearer: string = key, method = 'GET') {
  const response = await fetchApi(`/throughline${path}`, {
    method,
    headers: { Authorization: `Bearer ${bearer}` },
  });
  const body = await response.json();
  expect(faultsIn(body)).toEqual([]);
  const entries = (mode: string) =>
    (body.entry ?? []).filter(({ search }) => search.mode === mode).map(({ resource }) => resource);
  return { status: response.status, body, matches: entries('match'), warnings: entries('outcome') };
}

const datesOf = async (query: string) =>
  (await get(`/Observation?patient=${zoe}&${query}`)).matches.map(
    ({ effectiveDateTime }) => effectiveDateTime,
  );
const idsOf = async (path: string, bearer?: string) =>
  (await get(path, bearer)).matches.map(({ id }) => id);

it('is read and paged by a third-party client', async () => {
  const server = serve({
    fetch: site.fetch,
    hostname: '127.0.0.1',
    port: 0,
    overrideGlobalObjects: false,
  });
  await once(server, 'listening');
  services.publicUrl = `http://127.0.0.1:${server.address().port}`;
  onTestFinished(() => {
    services.publicUrl = PUBLIC_URL;
    server.closeAllConnections();
    server.close();
  });
  const client = new Client({
    baseUrl: `${services.publicUrl}/api/throughline/`,
    bearerToken: key,
  });
  async function allPages(first) {
    const pages = [];
    for (let bundle = await first; bundle; bundle = await client.nextPage({ bundle }))
      pages.push(
        bundle.entry
          .filter(({ search }) => search.mode === 'match')
          .map(({ resource }) => resource.id),
      );
    return pages;
  }

  expect(await client.capabilityStatement()).toMatchObject({ fhirVersion: '4.0.1' });
  expect(await client.read({ resourceType: 'Patient', id: patientId })).toMatchObject({
    name: [{ family: 'Quill', given: ['Ada'] }],
    birthDate: '1984-05-17',
  });
  const pages = await allPages(
    client.search({
      resourceType: 'Observation',
      searchParams: { category: 'laboratory', patient: patientId, _count: 5 },
    }),
  );
  expect(pages.map((page) => page.length)).toEqual([5, 5, 2]);
  expect(new Set(pages.flat()).size).toBe(RESULTS.length + 1);
  expect(await client.read({ resourceType: 'Observation', id: pages[2][1] })).toMatchObject({
    code: { text: 'Ferritin' },
  });

  const everything = (input?: object) =>
    client.operation({
      name: '$everything',
      resourceType: 'Patient',
      id: patientId,
      method: 'GET',
      input,
    });
  const paged = await allPages(everything({ _count: 20 }));
  expect(paged.length).toBeGreaterThan(1);
  expect([paged.flat()]).toEqual(await allPages(everything()));
  await expect(client.read({ resourceType: 'Observation', id: foreign.id })).rejects.toMatchObject({
    response: { status: 404, data: { resourceType: 'OperationOutcome' } },
  });
});

describe('a search', () => {
  it.each([
    ['date=2025', ['2025-01-01', '2025-01-31', '2025-02-01']],
    ['date=2025-01', ['2025-01-01', '2025-01-31']],
    ['date=gt2025-01', ['2025-02-01']],
    ['date=lt2025', ['2024-12-31']],
    ['date=ge2025-01-01&date=le2025-01-31', ['2025-01-01', '2025-01-31']],
    ['date=2024,2025-02&_sort=-date', ['2025-02-01', '2024-12-31']],
    ['date=2024&code=http://loinc.org|2345-7&category=laboratory&status=unknown', ['2024-12-31']],
    ['code=http://snomed.info/sct|2345-7', []],
    ['category=vital-signs', []],
    ['status=final', []],
    ['_lastUpdated=gt2026-03-16T16:00:00Z', []],
    [`subject=Patient/${patientId}`, []],
  ])('of results for %s', async (query, dates) => {
    expect(await datesOf(query)).toEqual(dates);
  });

  it.each([
    'name=zoe',
    'family=oneil',
    'given=ZOË',
    'birthdate=ge1990',
    'gender=other',
    `_id=${zoe},nonsense`,
  ])('of patients for %s', async (query) =>
    expect(await idsOf(`/Patient?${query}`)).toEqual([zoe]),
  );

  it('of visits goes by the branch’s day, or by the instant', async () => {
    expect((await get('/Appointment?date=2026-03-17&status=booked')).matches).toMatchObject([
      { id: visits.juniper.id, start: '2026-03-17T14:00:00.000Z', end: '2026-03-17T14:30:00.000Z' },
    ]);
    expect(await idsOf('/Appointment?date=ge2026-03-17T15:00:00+01:00')).toHaveLength(1);
    expect(await idsOf('/Appointment?date=gt2026-03-17T14:00:00Z')).toEqual([]);
    expect(await idsOf('/Patient?name=%25')).toEqual([]);
  });

  it.each([
    ['/Observation?patientId=x', 'patientId'],
    ['/Observation?patient=', 'patient'],
    ['/Observation?patient=a,', 'patient'],
    ['/Observation?patient.name=Ada', 'patient.name'],
    ['/Observation?code:not=2345-7', 'code:not'],
    ['/Observation?date=ne2025', 'date'],
    ['/Observation?date=2025-02-30', 'date'],
    ['/Observation?date=2025-01-01T00:00:00Z', 'date'],
    ['/Observation?_count=1&_count=2', '_count'],
    ['/Observation?_cursor=1_x', '_cursor'],
    [`/Observation?_cursor=20251340_${patientId}`, '_cursor'],
    ['/Observation?_total=some', '_total'],
    ['/Observation?_sort=code', '_sort'],
    ['/Patient?__proto__=1', '__proto__'],
    ['/Patient?_format=xml', '_format'],
    [`/Patient/${patientId}/$everything?_since=2026-01-01`, '_since'],
  ])('for %s is refused, not widened', async (path, parameter) => {
    const { status, body } = await get(path);
    expect([status, body.issue[0].code]).toEqual([400, 'invalid']);
    expect(body.issue[0].details.text).toContain(parameter);
  });

  it('skips nothing when a result is deleted between two pages', async () => {
    const early = await addResult('2020-01-01');
    const { body } = await get(`/Observation?patient=${zoe}&_count=2`);
    await juniper.owner.call(labs.deleteBiomarker, { patientId: zoe, biomarkerId: early.id });
    const { url } = body.link.find(({ relation }) => relation === 'next');
    const next = await get(url.replace(`${PUBLIC_URL}/api/throughline`, ''));
    expect([body.total, next.body.total, next.matches[0].effectiveDateTime]).toEqual([
      5,
      4,
      '2025-01-01',
    ]);
    expect((await get(`/Observation/${early.id}`)).status).toBe(404);
  });
});

it('ignores extra slashes, and refuses what it does not do in FHIR’s own terms', async () => {
  for (const path of [
    '/metadata/',
    '/Patient/?name=ada',
    `//Patient/${patientId}//`,
    `/Patient/${patientId}/%24everything/`,
  ])
    expect((await get(path)).status, path).toBe(200);
  expect(await idsOf('/Patient/?name=ada')).toEqual([patientId]);
  for (const [path, method] of [
    ['', 'GET'],
    ['/', 'GET'],
    ['/Encounter/', 'GET'],
    ['/Patient', 'POST'],
    [`/Patient/${patientId}`, 'DELETE'],
  ])
    expect((await get(path, key, method)).status, path).toBe(404);
  expect((await get('/Patient', 'tlk_wrong')).body.issue[0].code).toBe('login');
});

describe('who sees what', () => {
  const everythingFor = async (bearer: string) =>
    JSON.stringify((await get(`/Patient/${patientId}/$everything`, bearer)).body);

  it('keeps a key to its practice, and out of messages and drafts', async () => {
    expect((await idsOf('/Patient')).sort()).toEqual([patientId, zoe].sort());
    expect(await idsOf(`/Appointment?patient=${patientId}`)).toEqual([visits.juniper.id]);
    expect((await get(`/Observation?_id=${foreign.id}`)).body.total).toBe(0);
    const outsider = willow.patient.patientId;
    for (const path of [
      `/Patient/${outsider}`,
      `/Patient/${outsider}/$everything`,
      `/Appointment/${visits.willow.id}`,
      `/Observation/${foreign.id}`,
    ])
      expect((await get(path)).status, path).toBe(404);
    const everything = await everythingFor(key);
    expect(careWordsIn(everything)).toEqual([
      'juniper-private-note',
      'juniper-published-plan',
      'juniper-shared-note',
    ]);
    expect(everything).not.toContain(visits.willow.id);
  });

  it('keeps a patient to their own record, less what was not shared', async () => {
    const bearer = bearerOf(patient);
    expect(await idsOf('/Patient', bearer)).toEqual([patientId]);
    expect(await idsOf('/Appointment', bearer)).toHaveLength(2);
    expect((await get('/Observation?category=laboratory', bearer)).body.total).toBe(
      RESULTS.length + 1,
    );
    expect(await idsOf(`/Observation?patient=${zoe}`, bearer)).toEqual([]);
    expect((await get(`/Appointment/${visits.willow.id}`, bearerOf(willow.patient))).status).toBe(
      404,
    );
    const words = careWordsIn(await everythingFor(bearer)).join();
    expect(words).toContain('willow-shared-note');
    expect(words).not.toMatch(/private|draft/);
  });

  it('logs each patient whom a search returned, under the key and not its issuer', async () => {
    const entries = await entriesDuring(() => get('/Observation?date=2025-02,2026-02'));
    const [{ id: apiKeyId }] = (await juniper.owner.call(apiKeys.listApiKeys)).data;
    expect(new Set(entries.map((entry) => entry.patientId))).toEqual(
      new Set([null, patientId, zoe]),
    );
    for (const entry of entries)
      expect(entry).toMatchObject({
        action: 'fhirSearchObservations',
        apiKeyId,
        accountId: null,
        practiceId: juniper.id,
      });
  });

  it('neither shows nor counts what is withheld, and says that it is', async () => {
    const [hidden] = await idsOf(`/Observation?patient=${patientId}&code=3016-3`);
    await withhold(juniper, patientId, ['labs', 'medical-history', 'general-information']);
    const { body, matches, warnings } = await get(
      `/Observation?category=laboratory&patient=${patientId}`,
    );
    expect([body.total, matches[0].code.text, warnings[0].issue[0].code]).toEqual([
      1,
      'Ferritin',
      'suppressed',
    ]);
    expect((await get(`/Observation?patient=${zoe}`)).warnings).toEqual([]);
    expect((await get(`/Observation/${hidden}`)).status).toBe(404);
    const told = (await everythingFor(key)) + JSON.stringify((await get('/Patient')).body);
    expect(told).not.toMatch(/Penicillin|Asthma|Troponin|6085550142/);
    expect(told).toContain('Medical history: withheld by the patient.');
  });
});

describe('an API key', () => {
  it('is shown once, stored as a hash, and dead from the request after it is revoked', async () => {
    const practice = await aPractice();
    const secret = await aKey(practice);
    expect((await get('/Patient', secret)).status).toBe(200);
    const { data } = await practice.owner.call(apiKeys.listApiKeys);
    expect(data).toMatchObject([{ ending: secret.slice(-4), lastUsedAt: expect.any(String) }]);
    expect(JSON.stringify([data, await everythingStored()])).not.toContain(secret.slice(4, 20));

    const apiKeyId = data[0].id;
    expect((await juniper.owner.send(apiKeys.revokeApiKey, { apiKeyId })).status).toBe(404);
    await practice.owner.call(apiKeys.revokeApiKey, { apiKeyId });
    expect((await get('/Patient', secret)).status).toBe(401);
    expect((await practice.owner.call(apiKeys.listApiKeys)).data).toEqual([]);
  });

  it('is dead while its practice is disabled', async () => {
    const practice = await aPractice();
    const secret = await aKey(practice);
    await (
      await anOperator()
    ).call(operatorConsole.setPracticeAccess, { tenantId: practice.id, body: { disabled: true } });
    expect((await get('/Patient', secret)).status).toBe(401);
  });

  it('is issued and revoked by an Owner alone', async () => {
    const manager = await aStaffMember(juniper, [
      'manage-practice',
      'view-patients',
      'view-charts',
    ]);
    const { data, mayManage } = await manager.call(apiKeys.listApiKeys);
    expect(mayManage).toBe(false);
    await expect(manager.call(apiKeys.issueApiKey, { body: { name: 'Mine' } })).rejects.toThrow(
      'Only an Owner',
    );
    await expect(manager.call(apiKeys.revokeApiKey, { apiKeyId: data[0].id })).rejects.toThrow(
      'Only an Owner',
    );
  });
});

describe('a posted search', () => {
  const post = (path: string, body: BodyInit, bearer = key) =>
    fetchApi(`/throughline${path}`, {
      method: 'POST',
      body,
      headers: { Authorization: `Bearer ${bearer}` },
    });

  it('finds what the same parameters find in the address', async () => {
    const form = new URLSearchParams([
      ['date', 'ge2025-01-01'],
      ['date', 'lt2025-02-01'],
    ]);
    const { entry } = await (await post(`/Observation/_search?patient=${zoe}`, form)).json();
    expect(entry.map(({ resource }) => resource.effectiveDateTime).sort()).toEqual([
      '2025-01-01',
      '2025-01-31',
    ]);
  });

  it('forgives a doubled or a trailing slash, as a GET does', async () => {
    for (const path of ['//Patient/_search', '/Patient/_search/']) {
      const found = await (await post(path, new URLSearchParams({ _id: zoe }))).json();
      expect(found, path).toMatchObject({ type: 'searchset', total: 1 });
    }
  });

  it('needs a key, and refuses a body that is no form', async () => {
    expect((await post('/Patient/_search', new URLSearchParams(), 'none')).status).toBe(401);
    expect((await post('/Patient/_search', '{"name":"Ada"}')).status).toBe(400);
  });
});

it('ignores accents in a middle name, and takes no other name for one', async () => {
  const id = await aChart(juniper, {
    firstName: 'Ana Lucía',
    middleName: 'Søren Émile',
    lastName: 'Xiang',
  });
  for (const given of ['soren', 'emile', 'Émi'])
    expect(await idsOf(`/Patient?given=${given}`)).toEqual([id]);
  expect(await idsOf('/Patient?given=xiang')).toEqual([]);
});

it('gives patients and lab results after US Core, with UCUM codes', async () => {
  const id = await aChart(juniper, {
    firstName: 'Uma',
    lastName: 'Core',
    gender: null,
    sex: 'female',
  });
  const body = {
    date: '2025-03-01',
    name: 'TSH',
    value: '2.1',
    unit: 'µIU/mL',
    referenceRange: '0.4-4.5',
  };
  await juniper.owner.call(labs.createBiomarker, { patientId: id, body });
  const [result] = (await get(`/Observation?patient=${id}`)).matches;
  const { body: person } = await get(`/Patient/${id}`);

  expect(usCoreFaultsIn(person)).toEqual([]);
  expect(person.extension).toEqual([
    { url: expect.stringMatching(/us-core-birthsex$/), valueCode: 'F' },
  ]);
  expect(usCoreFaultsIn(result)).toEqual([]);
  expect(result).toMatchObject({
    status: expect.any(String),
    category: [{ coding: [{ code: 'laboratory' }] }],
    code: { text: 'TSH' },
    subject: { reference: `Patient/${id}` },
  });
  expect(usCoreFaultsIn({ ...person, identifier: undefined })).not.toEqual([]);
  expect(result.valueQuantity).toEqual({
    value: 2.1,
    unit: 'µIU/mL',
    system: 'http://unitsofmeasure.org',
    code: 'u[IU]/mL',
  });
  expect(await idsOf('/Patient?gender=unknown')).toContain(id);
});

const VITALS = {
  units: 'metric',
  takenAt: '2026-03-02T09:30',
  bloodPressure: { systolic: 128, diastolic: 82 },
  pulse: 72,
  temperature: 37,
  oxygenSaturation: 97,
  height: 165,
  weight: 68,
  waist: 81,
};

it('gives every kind that US Core has a profile for after that profile', async () => {
  const practice = await aPractice();
  const { patient } = await aFullRecord(practice);
  await patient.call(vitals.recordVitals, { body: VITALS });
  const { matches } = await get(`/Patient/${patient.patientId}/$everything`, await aKey(practice));
  const others = (await get(`/Patient/${patientId}/$everything`)).matches;
  const claiming = [...matches, ...others].filter(profileOf);
  expect(
    claiming.flatMap((each) => usCoreFaultsIn(each).map((fault) => `${profileOf(each)}: ${fault}`)),
  ).toEqual([]);
  expect([...new Set<string>(claiming.map(profileOf))].sort().join(' ')).toBe(
    'allergyintolerance blood-pressure bmi body-height body-temperature body-weight careplan ' +
      'condition-problems-health-concerns documentreference goal heart-rate medicationrequest ' +
      'observation-lab patient pulse-oximetry questionnaireresponse servicerequest vital-signs',
  );
  for (const each of claiming.filter(({ resourceType }) => resourceType !== 'Patient'))
    expect(
      usCoreFaultsIn({
        ...each,
        subject: undefined,
        code: undefined,
        category: undefined,
        requester: undefined,
      }),
    ).not.toEqual([]);
});

it('finds vital signs beside lab results, as far as they are shared', async () => {
  const practice = await aPractice();
  const [person, bearer] = [await aPatient({ of: [practice] }), await aKey(practice)];
  const chart = { patientId: person.patientId };
  await person.call(vitals.recordVitals, { body: VITALS });
  const weighed = { units: 'metric', takenAt: '2026-03-09T09:30', weight: 67 };
  await practice.owner.call(vitals.recordVitals, { ...chart, body: weighed });
  await person.call(labs.createBiomarker, { body: { ...RESULTS[0], date: '2026-03-05' } });
  const search = (query: string, by = bearer) => get(`/Observation?${query}`, by);

  const { matches: signs, body: bundle } = await search('category=vital-signs');
  const exported = (await get(`/Patient/${person.patientId}/$everything?_type=Observation`, bearer))
    .matches;
  expect([bundle.total, signs.length]).toEqual([10, 10]);
  expect(exported).toEqual(expect.arrayContaining(signs));
  for (const sign of signs)
    expect((await get(`/Observation/${sign.id}`, bearer)).body).toEqual(sign);
  expect((await get(`/Observation/${signs[0].id}`)).status).toBe(404);
  expect((await get(`/Observation/${signs[0].id}?patientId=${zoe}`, bearer)).status).toBe(404);
  expect((await search('category=vital-signs', bearerOf(person))).matches).toEqual(signs);
  expect((await search('code=http://loinc.org|85354-9')).matches).toMatchObject([
    { component: [{ valueQuantity: { value: 128 } }, { valueQuantity: { value: 82 } }] },
  ]);
  expect((await search('code=39156-5&date=gt2026-03-02')).matches).toMatchObject([
    { valueQuantity: { value: 24.6 } },
  ]);

  const days = [];
  for (let path = '/Observation?_count=2&_sort=-date'; path;) {
    const { matches, body } = await get(path, bearer);
    days.push(...matches.map(({ effectiveDateTime }) => effectiveDateTime.slice(8, 10)));
    path = body.link.find(({ relation }) => relation === 'next')?.url.split('/throughline')[1];
  }
  expect(days.join(' ')).toBe('09 09 05 02 02 02 02 02 02 02 02');

  // The practice's own weight is left, and no BMI from the patient's height.
  await withhold(practice, person.patientId, ['wearables']);
  expect(await search('category=vital-signs')).toMatchObject({
    body: { total: 1 },
    matches: [{ valueQuantity: { value: 67 } }],
    warnings: [{ issue: [{ code: 'suppressed' }] }],
  });
  expect((await search('category=laboratory')).warnings).toEqual([]);
  expect((await get(`/Observation/${signs[0].id}`, bearer)).status).toBe(404);
});

it('counts more than 500 matches only for one patient or when asked, and pages through them all', async () => {
  const practice = await aPractice();
  const [chart, ownKey] = [await aChart(practice), await aKey(practice)];
  const results = Array.from({ length: 501 }, (_, n) => ({
    date: `2025-0${1 + (n % 3)}-01`,
    name: `Test ${n}`,
    value: '1',
  }));
  const body = { fileName: 'many.json', format: 'fhir', results };
  await practice.owner.call(labs.importResults, { patientId: chart, body });

  const totalOf = async (query: string) => (await get(`/Observation?${query}`, ownKey)).body.total;
  expect(await totalOf('_sort=date')).toBeUndefined();
  expect(await totalOf('date=2025-01')).toBe(167);
  for (const query of ['_total=accurate', '_count=0', `patient=${chart}`])
    expect(await totalOf(query)).toBe(501);

  for (const sort of ['date', '-date']) {
    const ids = [];
    for (let next = `/Observation?_count=100&_sort=${sort}`; next;) {
      const { entry, link } = (await get(next, ownKey)).body;
      ids.push(...entry.map(({ resource }) => resource.id));
      next = link
        .find(({ relation }) => relation === 'next')
        ?.url.replace(/^.*(?=\/Observation)/, '');
    }
    expect([ids.length, new Set(ids).size]).toEqual([501, 501]);
  }
});
