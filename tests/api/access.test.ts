import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { describe, expect, it } from 'vitest';
import { apiKeys } from '@core/contract/api-keys';
import { careLinks } from '@core/contract/care-links';
import { pathParameters, type Endpoint } from '@core/contract/endpoint';
import { patients } from '@core/contract/patients';
import { RIGHTS, type Right } from '@core/practice/rights';
import { roles } from '@server/db/schema/practices';
import { db, everythingStored, SERVED } from '../support/backend';
import { aFullRecord } from '../support/full-record';
import {
  aChart,
  anOperator,
  aPatient,
  aPractice,
  aProvider,
  aStaffMember,
} from '../support/people';
import { aVisitor } from '../support/person';

// Generated from the contract: a new endpoint is tested here as soon as it is declared.

const practice = await aPractice();
const { patient, chartId, inputFor } = await aFullRecord(practice);

const elsewhere = await aPractice('Another Clinic');
const outsiders = {
  'another practice, which the patient has only asked to join': elsewhere.owner,
  'another patient of the practice': await aPatient({ of: [practice] }),
  'a provider with no practice': await aProvider(),
  'the operator': await anOperator(),
};
await patient.call(careLinks.requestCareLink, { body: { practiceId: elsewhere.code } });

const ofKind = (...kinds: Endpoint['access']['kind'][]) =>
  SERVED.filter(({ access }) => kinds.includes(access.kind));

/** Written out again here, so that a mistake in the server's own table shows. */
function neededRight({ access }: Endpoint): Right | null {
  if (access.kind !== 'record') return 'right' in access ? access.right : null;
  if (access.part === 'messages') return 'messages';
  const isClinical = access.part !== 'general-information';
  if (access.intent === 'read') return isClinical ? 'view-charts' : 'view-patients';
  return isClinical ? 'edit-charts' : 'edit-patients';
}

/** The endpoints for which `ask` is not answered with `status`, and what they answered. */
async function exceptions(
  endpoints: Endpoint[],
  status: number,
  ask: (endpoint: Endpoint) => Promise<{ status: number }>,
) {
  expect(endpoints).not.toEqual([]);
  const before = await everythingStored();
  const found: string[] = [];
  for (const endpoint of endpoints) {
    const answer = await ask(endpoint);
    if (answer.status !== status) found.push(`${endpoint.name}: ${answer.status}`);
  }
  expect(await everythingStored()).toEqual(before);
  return found;
}

it('leaves only signing in and its like open to the public', () => {
  const areas = new Set(
    ofKind('public').map(({ path }) => path.replace(/^(\/identity)\/.*/, '$1')),
  );
  expect([...areas].sort()).toEqual([
    '/auth/google-signin',
    '/health',
    '/health/live',
    '/identity',
    '/installation',
    '/invitations/preview',
    '/practice-payment/webhook',
    '/throughline/metadata',
  ]);
});

it('answers 401 to every other call that has no bearer', async () => {
  const guarded = SERVED.filter(({ access }) => access.kind !== 'public');
  expect(await exceptions(guarded, 401, (each) => aVisitor().send(each, inputFor(each)))).toEqual(
    [],
  );
});

it('answers 401 to an API key on every call outside the FHIR API', async () => {
  const { secret } = await practice.owner.call(apiKeys.issueApiKey, { body: { name: 'Walk' } });
  const program = aVisitor();
  program.tokens.saveSession({ ...practice.owner.tokens.readSession()!, customToken: secret });
  const others = SERVED.filter(
    ({ access, path }) => access.kind !== 'public' && !path.startsWith('/throughline/'),
  );
  expect(await exceptions(others, 401, (each) => program.send(each, inputFor(each)))).toEqual([]);
  for (const each of SERVED.filter(({ path }) => path.startsWith('/throughline/')))
    expect((await program.send(each, inputFor(each))).status, each.name).toBe(200);
});

describe('a record', () => {
  const endpoints = ofKind('record', 'chart');
  const byRow = endpoints.filter(({ path }) =>
    pathParameters(path).some((name) => name !== 'patientId' && name !== 'section'),
  );

  describe.each(Object.entries(outsiders))('for %s', (_, outsider) => {
    it.each([
      ['its id', patient.patientId],
      ['the id of the chart that was joined to it', chartId],
    ])('does not exist under %s', async (_, patientId) => {
      const ask = (each: Endpoint) => outsider.send(each, { ...inputFor(each), patientId });
      expect(await exceptions(endpoints, 404, ask)).toEqual([]);
    });

    it('has no rows, even when only the row is named', async () => {
      const bare = byRow.filter(({ path }) => !path.includes('{patientId}'));
      const ask = (each: Endpoint) => outsider.send(each, { ...inputFor(each), patientId: null });
      expect(await exceptions(bare, 404, ask)).toEqual([]);
    });

    it('is refused in the same words as one that really does not exist', async () => {
      const { getPatientDetail } = patients;
      expect(await outsider.send(getPatientDetail, { patientId: patient.patientId })).toEqual(
        await outsider.send(getPatientDetail, { patientId: randomUUID() }),
      );
    });
  });

  it('has no row that can be reached through another chart', async () => {
    for (const at of [elsewhere, practice]) {
      const patientId = await aChart(at);
      const ask = (each: Endpoint) => at.owner.send(each, { ...inputFor(each), patientId });
      expect(await exceptions(byRow, 404, ask)).toEqual([]);
    }
  });
});

describe('403', () => {
  it('answers staff who have every right but the one needed', async () => {
    const staff = await aStaffMember(practice, []);
    const guarded = SERVED.filter(neededRight);
    for (const right of new Set(guarded.map(neededRight))) {
      const rights = RIGHTS.filter((each) => each !== right);
      await db.update(roles).set({ rights }).where(eq(roles.id, staff.roleId));
      const needing = guarded.filter((each) => neededRight(each) === right);
      expect(await exceptions(needing, 403, (each) => staff.send(each, inputFor(each)))).toEqual(
        [],
      );
    }
  });

  it.each([
    ['a patient', patient, ofKind('staff', 'chart', 'operator')],
    ['an Owner', practice.owner, ofKind('patient', 'operator')],
    ['the operator', outsiders['the operator'], ofKind('patient', 'staff', 'search')],
    [
      'a lone provider',
      outsiders['a provider with no practice'],
      ofKind('patient', 'staff', 'operator', 'search'),
    ],
  ])('answers %s on the calls of other kinds of user', async (_, person, endpoints) => {
    expect(await exceptions(endpoints, 403, (each) => person.send(each, inputFor(each)))).toEqual(
      [],
    );
  });
});

it('shows the front desk names and contact details, and nothing clinical', async () => {
  const frontDesk = await aStaffMember(practice, 'Front desk');
  const allowed: string[] = [];
  for (const endpoint of ofKind('record', 'chart').filter(({ method }) => method === 'GET')) {
    const { status, body } = await frontDesk.send(endpoint, inputFor(endpoint));
    expect(JSON.stringify(body)).not.toMatch(/Penicillin|Sertraline|Ferritin|Salad|Soup/);
    if (status !== 403) allowed.push(endpoint.path);
  }
  expect(allowed.sort()).toEqual([
    '/patients/appointments/{patientId}',
    '/patients/detail/{patientId}',
    '/patients/general-information',
    '/patients/general-information/{patientId}',
    '/throughline/Patient/{patientId}',
  ]);
});

// Without this, the refusals above could be those of a malformed request.
it('lets staff with just the needed right make each of those same requests', async () => {
  const staff = await aStaffMember(practice, []);
  const deletionsLast = ofKind('record', 'chart').toSorted(
    (a, b) => Number(a.method === 'DELETE') - Number(b.method === 'DELETE'),
  );
  const { inputFor: ownInput } = await aFullRecord(practice);
  for (const endpoint of deletionsLast) {
    const rights = [neededRight(endpoint)!];
    await db.update(roles).set({ rights }).where(eq(roles.id, staff.roleId));
    const { status } = await staff.send(endpoint, ownInput(endpoint));
    expect([200, 409], endpoint.name).toContain(status);
  }
});
