import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { describe, expect, it } from 'vitest';
import { patients } from '@core/chart/patients/contract';
import { careLinks } from '@core/chart/sharing/contract';
import { pathParameters, type Endpoint } from '@core/contract/endpoint';
import { RIGHTS, type Right } from '@core/contract/rights';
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

// Generated from the contract: what matrix.test.ts leaves out, such as single rights and old ids.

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
  if (access.part === 'form-requests') return 'view-patients';
  if (access.part === 'billing') return 'patient-billing';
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
      // A blank form is the practice's, and serves each of its charts.
      const rows = byRow.filter(({ path }) => at === elsewhere || !path.includes('{formId}'));
      expect(await exceptions(rows, 404, ask)).toEqual([]);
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

  it('answers a provider with no practice on the calls of other kinds of user', async () => {
    const provider = outsiders['a provider with no practice'];
    const endpoints = ofKind('patient', 'staff', 'operator', 'search');
    expect(await exceptions(endpoints, 403, (each) => provider.send(each, inputFor(each)))).toEqual(
      [],
    );
  });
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
