import { describe, expect, it } from 'vitest';
import { pathParameters, type Endpoint } from '@core/contract/endpoint';
import { staff } from '@core/practice/staff/contract';
import { family } from '@core/record/family/contract';
import { everythingStored, SERVED } from '../support/backend';
import { aCarer, aGuardian, aGuardianOfAdult, TWIN_BIRTH } from '../support/family';
import { aFullRecord } from '../support/full-record';
import { aChart, anOperator, aPatient, aPractice, aStaffMember } from '../support/people';
import type { Patient, Practice } from '../support/people';
import { aVisitor, type Person } from '../support/person';
import { aKey } from '../support/shared-record';
import { isPublic, ruleFor, type Kind } from '../support/who-may';

// Every call by every kind of caller. A practice whose link has ended, and one from which parts are
// withheld, walk the contract in ended-link.test.ts and withholding.test.ts.

const CLINICAL_WORDS = ['Penicillin', 'Sertraline', 'Salad', 'Soup'];

/** Reads come first, and what would end the caller's own access last. */
const ORDER = [/^GET/, /^(POST|PUT)/, /^DELETE/, /^DELETE \/patients$/, /\/auth\/logout/];
const turnOf = ({ method, path }: Endpoint) =>
  ORDER.findLastIndex((pattern) => pattern.test(`${method} ${path}`));
const GUARDED = SERVED.filter((each) => !isPublic(each)).toSorted((a, b) => turnOf(a) - turnOf(b));

const isFhir = ({ path }: Endpoint) => path.startsWith('/throughline/');
const textOf = (body: unknown) =>
  body instanceof Uint8Array ? Buffer.from(body).toString() : JSON.stringify(body);

async function aProgram(practice: Practice) {
  const program = aVisitor();
  const customToken = await aKey(practice);
  program.tokens.saveSession({ ...practice.owner.tokens.readSession()!, customToken });
  return program;
}

const practice = await aPractice('Watched Clinic');
const { patient, chartId, ids, inputFor } = await aFullRecord(practice);

it('opens to the public just the calls that are meant for it', () => {
  expect(SERVED.filter(({ access }) => access.kind === 'public')).toEqual(SERVED.filter(isPublic));
});

it.each([
  ['nobody', async () => aVisitor()],
  [
    'someone who has been deactivated',
    async () => {
      const member = await aStaffMember(practice, 'Clinician');
      const change = { userId: member.membershipId, body: { isActive: false } };
      await practice.owner.call(staff.updatePracticeUser, change);
      return member;
    },
  ],
  [
    'a guardian whose access was ended',
    async () => {
      const patientId = await aChart(practice, { birthDate: TWIN_BIRTH });
      const guardian = await aGuardian(practice, patientId);
      await practice.owner.call(family.removeGuardian, { patientId, proxyId: guardian.proxyId });
      return guardian;
    },
  ],
])('answers 401 to every other call from %s', async (_, make) => {
  const person = await make();
  const before = await everythingStored();
  for (const endpoint of GUARDED)
    expect((await person.send(endpoint, inputFor(endpoint))).status, endpoint.name).toBe(401);
  expect(await everythingStored()).toEqual(before);
});

describe('within a practice', () => {
  const insiders: [Kind, (at: Practice, patient: Patient) => Promise<Person>][] = [
    ['patient', async (_, own) => own],
    ['guardian', aGuardianOfAdult],
    ['carer', (_, own) => aCarer(own)],
    ['owner', async ({ owner }) => owner],
    ['clinician', (at) => aStaffMember(at, 'Clinician')],
    ['front desk', (at) => aStaffMember(at, 'Front desk')],
    ['key', aProgram],
  ];

  it.each(insiders)('admits the %s to their calls, and to no other', async (kind, make) => {
    const own = await aPractice();
    const record = await aFullRecord(own);
    const person = await make(own, record.patient);
    const [expected, found]: Record<string, string | number>[] = [{}, {}];
    for (const endpoint of GUARDED) {
      const { about, may } = ruleFor(endpoint);
      const { status, body } = await person.send(endpoint, record.inputFor(endpoint));
      // A row that is somebody else's, or that an earlier call used up, is not found.
      const mayLackRow =
        pathParameters(endpoint.path).some((name) => name !== 'patientId') ||
        (['patient', 'guardian', 'carer'].includes(kind) && endpoint.path === '/providers/profile');
      const isAdmitted = [200, 409, 422, ...(mayLackRow ? [404] : [])].includes(status);
      found[endpoint.name] = isAdmitted ? 'admitted' : status;
      const refusal = kind === 'key' && !isFhir(endpoint) ? 401 : 403;
      expected[endpoint.name] = may.includes(kind) ? 'admitted' : refusal;
      if (kind === 'front desk' && about !== 'self')
        expect(CLINICAL_WORDS.filter((word) => textOf(body).includes(word))).toEqual([]);
    }
    expect(found).toEqual(expected);
  });
});

describe('from outside', () => {
  const FOREIGN: Record<string, unknown> = {
    ...ids,
    id: ids.medicationId,
    uid: practice.owner.uid,
    contextId: practice.owner.session.context.id,
    assigneeId: ids.providerId,
    branchIds: [ids.branchId],
    providerIds: [ids.providerId],
    patient: patient.patientId,
  };

  function foreignIdsFor(schema: unknown) {
    const { shape = {} } = (schema ?? {}) as { shape?: object };
    const names = Object.keys(shape).filter((name) => name in FOREIGN);
    return Object.fromEntries(names.map((name) => [name, FOREIGN[name]]));
  }

  /** With the watched practice's ids in every place of the path, query and body that takes one. */
  function aimed(endpoint: Endpoint): Record<string, unknown> {
    const { body, ...input } = inputFor(endpoint);
    const planted = endpoint.body ? { ...(body as object), ...foreignIdsFor(endpoint.body) } : body;
    return { ...foreignIdsFor(endpoint.query), ...input, body: planted };
  }

  function expectedStatus(endpoint: Endpoint, kind: Kind) {
    const { about, may } = ruleFor(endpoint);
    if (kind === 'key' && !isFhir(endpoint)) return [401];
    if (about === 'record') return [404];
    if (!may.includes(kind)) return [403];
    return endpoint.path.includes('{') && about !== 'platform' ? [404] : [200, 404, 409, 422];
  }

  const outsiders: [string, Kind, () => Promise<[Person, ownChart?: string]>][] = [
    [
      'another patient of the practice',
      'patient',
      async () => {
        const neighbour = await aPatient({ of: [practice] });
        return [neighbour, neighbour.patientId];
      },
    ],
    [
      'the guardian of another patient of the practice',
      'guardian',
      async () => {
        const child = await aChart(practice, { birthDate: TWIN_BIRTH });
        return [await aGuardian(practice, child), child];
      },
    ],
    [
      'another practice’s Owner',
      'owner',
      async () => {
        const elsewhere = await aPractice();
        return [elsewhere.owner, await aChart(elsewhere)];
      },
    ],
    ['another practice’s key', 'key', async () => [await aProgram(await aPractice())]],
    ['the operator', 'operator', async () => [await anOperator()]],
  ];

  it.each(outsiders)('shows %s nothing, and lets them change nothing', async (_, kind, make) => {
    const [person, ownChart] = await make();
    // Its patients may see where and by whom they can be seen and fill in its forms, and the operator its people and tickets.
    const known = {
      patient: [practice.id, ids.providerId, ids.branchId, ids.userId, ids.formId],
      operator: [
        practice.id,
        ids.ticketId,
        ids.accountId,
        ids.tenantId,
        ids.sessionId,
        patient.email,
      ],
    }[kind === 'guardian' ? 'patient' : (kind as string)];
    const secrets = [practice.id, chartId, patient.email, ...CLINICAL_WORDS, ...Object.values(ids)]
      .filter((each) => each !== undefined)
      .filter((each) => each !== ids.section && !known?.includes(each));
    const watchedRows = async () => {
      const [tables] = (await everythingStored()) as Record<string, object[] | null>[];
      const rows = Object.values(tables!).flatMap((each) => each ?? []);
      const isWatched = (row: object) =>
        secrets.some(
          (each) => !CLINICAL_WORDS.includes(each) && JSON.stringify(row).includes(each),
        );
      return rows.filter(isWatched);
    };

    const before = await watchedRows();
    const leaks: string[] = [];
    async function attempt(endpoint: Endpoint, input: Record<string, unknown>) {
      const { status, body } = await person.send(endpoint, input);
      const [sent, answer] = [JSON.stringify(input), textOf(body)];
      for (const secret of secrets)
        if (answer.includes(secret) && !sent.includes(secret))
          leaks.push(`${endpoint.name}: ${secret}`);
      return status;
    }
    const answersTickets = ({ method, path }: Endpoint) =>
      kind === 'operator' && method !== 'GET' && path.startsWith('/platform/tickets');
    for (const endpoint of GUARDED.filter((each) => !answersTickets(each))) {
      // Filters that are all set at once may match nothing, so a list is also asked for with each or none.
      if (turnOf(endpoint) === 0 || endpoint.audit) {
        for (const filter of [
          [],
          ...Object.entries(foreignIdsFor(endpoint.query)).map((each) => [each]),
        ])
          await attempt(endpoint, { ...Object.fromEntries(filter), ...inputFor(endpoint) });
      }
      const status = await attempt(endpoint, aimed(endpoint));
      if (!expectedStatus(endpoint, kind).includes(status))
        leaks.push(`${endpoint.name}: ${status}`);
      // Past the gate on a chart of their own, with the other ids still foreign.
      if (ownChart && ruleFor(endpoint).about === 'record') {
        const { body, ...input } = aimed(endpoint);
        const own = endpoint.body ? { ...(body as object), patientId: undefined } : body;
        await attempt(endpoint, { ...input, patientId: ownChart, body: own });
      }
    }
    expect(leaks).toEqual([]);
    expect(await watchedRows()).toEqual(before);
  });
});
