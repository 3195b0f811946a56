import { describe, expect, it } from 'vitest';
import { withinContext } from '@core/account/sessions/api-client';
import { auth } from '@core/account/sessions/contract';
import { checkIns } from '@core/record/check-ins/contract';
import { medications } from '@core/record/intake/medications/contract';
import { sections } from '@core/record/intake/section-contract';
import { labs } from '@core/record/labs/contract';
import { grant, SESSION_ID, signedInPorts, UID } from '../../support/memory-ports';

const OTHER_SESSION = {
  customToken: 'other',
  sessionId: UID,
  uid: UID,
  renewAt: Infinity,
  remember: false,
};

function dueForRenewal() {
  const ports = signedInPorts({ renewAt: 0, remember: true });
  ports.http.answer(auth.refreshToken, () => grant({ customToken: 'renewed' }));
  ports.http.answer(auth.getSession, () => grant().session);
  return ports;
}

describe('a request', () => {
  it('encodes its path and query, and leaves empty parameters out', async () => {
    const { api, http } = signedInPorts();
    await api
      .call(labs.getPatientBiomarkers, { patientId: 'a/b', search: 'T3 & T4', dateFrom: '' })
      .catch(() => null);
    expect(http.requests).toEqual([
      { method: 'GET', url: '/patient/biomarkers/a%2Fb?search=T3%20%26%20T4', bearer: 'stored' },
    ]);
  });

  it('carries no bearer to a public endpoint', async () => {
    const { api, http } = dueForRenewal();
    http.answer(auth.getInstallation, () => ({ demo: false }));
    await api.call(auth.getInstallation, {});
    expect(http.requests).toEqual([{ method: 'GET', url: '/installation' }]);
  });

  it.each([
    ['patientId', 'getPatientSocialHistory', sections.socialHistory.ofPatient, {}],
    ['body', 'upsertSocialHistory', sections.socialHistory.upsert, { body: null }],
    [
      'medicationId',
      'deleteMedicationStatement',
      medications.deleteMedicationStatement,
      { medicationId: '' },
    ],
    ['biomarkerId', 'updateBiomarker', labs.updateBiomarker, { biomarkerId: null, body: {} }],
  ])('is not sent without %s, for %s', async (parameter, operation, endpoint, input) => {
    const { api, http } = dueForRenewal();
    await expect(api.call(endpoint, input as never)).rejects.toHaveProperty(
      'message',
      `Required parameter "${parameter}" was null or undefined when calling ${operation}()`,
    );
    expect(http.requests).toEqual([]);
  });
});

describe('token renewal', () => {
  it('comes first, under the old bearer, and keeps remember-me', async () => {
    const { api, http, tokens } = dueForRenewal();
    await api.call(auth.getSession, {});
    expect(http.requests).toMatchObject([
      { url: '/auth/refresh-token', bearer: 'stored', body: { sessionId: SESSION_ID, uid: UID } },
      { url: '/auth/session', bearer: 'renewed' },
    ]);
    expect(tokens.readSession()).toMatchObject({ customToken: 'renewed', remember: true });
  });

  it('happens once for simultaneous calls and for those that follow', async () => {
    const { api, http } = dueForRenewal();
    await Promise.all([1, 2, 3].map(() => api.call(auth.getSession, {})));
    await api.call(auth.getSession, {});
    expect(http.requests.map(({ bearer }) => bearer)).toEqual([
      'stored',
      'renewed',
      'renewed',
      'renewed',
      'renewed',
    ]);
  });

  it('is tried again after a failure', async () => {
    const { api, http, tokens } = dueForRenewal();
    http.refuse(auth.refreshToken, 503, { message: 'Starting' });
    await expect(api.call(auth.getSession, {})).rejects.toThrow('Starting');
    http.answer(auth.refreshToken, () => grant({ customToken: 'at-last' }));
    await api.call(auth.getSession, {});
    expect(tokens.readSession()?.customToken).toBe('at-last');
  });

  it('signs out once when it is refused, however many calls wait for it', async () => {
    const { api, http, lost } = dueForRenewal();
    http.refuse(auth.refreshToken, 401, {});
    const outcomes = await Promise.allSettled([1, 2].map(() => api.call(auth.getSession, {})));
    expect(outcomes.map(({ status }) => status)).toEqual(['rejected', 'rejected']);
    expect(lost).toHaveLength(1);
  });

  it('does not bring back a session that ended meanwhile', async () => {
    const { api, tokens } = dueForRenewal();
    const call = api.call(auth.getSession, {});
    tokens.clearSession();
    await call;
    expect(tokens.readSession()).toBeNull();
  });

  it("never lends one session's token to the session that replaced it", async () => {
    const { api, http, tokens } = dueForRenewal();
    http.answer(auth.refreshToken, ({ body }) => {
      const { sessionId } = body as { sessionId: string };
      return grant({ sessionId, customToken: sessionId === SESSION_ID ? 'first' : 'second' });
    });
    const first = api.call(auth.getSession, {});
    tokens.saveSession({ ...OTHER_SESSION, renewAt: 0 });
    await Promise.all([first, api.call(auth.getSession, {})]);
    const reads = http.requests.filter(({ url }) => url === '/auth/session');
    expect(reads.map(({ bearer }) => bearer)).toEqual(['first', 'second']);
  });
});

describe('a refusal', () => {
  it.each([401, 403])('with %i clears the token and reports the session lost', async (status) => {
    const { api, http, tokens, lost } = signedInPorts();
    http.refuse(auth.getSession, status, {});
    await expect(api.call(auth.getSession, {})).rejects.toMatchObject({ status });
    expect(tokens.readSession()).toBeNull();
    expect(lost).toMatchObject([{ status }]);
  });

  it.each([304, 400, 404, 409, 422, 429, 500])(
    'with %i leaves the session alone',
    async (status) => {
      const { api, http, tokens, lost } = signedInPorts();
      http.refuse(auth.getSession, status, {});
      await expect(api.call(auth.getSession, {})).rejects.toMatchObject({ status });
      expect(tokens.readSession()).not.toBeNull();
      expect(lost).toEqual([]);
    },
  );

  it('of an earlier session does not sign out the one that replaced it', async () => {
    const { api, http, tokens, lost } = signedInPorts();
    http.refuse(auth.getSession, 401, {});
    const call = api.call(auth.getSession, {});
    tokens.saveSession(OTHER_SESSION);
    await expect(call).rejects.toMatchObject({ status: 401 });
    expect(tokens.readSession()).toEqual(OTHER_SESSION);
    expect(lost).toEqual([]);
  });

  it.each([
    [
      'its messages first',
      { messages: ['One', 'Two'], message: 'Both', errorCode: 'x' },
      'One, Two',
    ],
    ['then its message', { messages: [], message: 'Both', errorCode: 'x' }, 'Both'],
    ['then its code', { errorCode: 'E42' }, 'Error E42'],
    ['a numeric code too', { message: '', errorCode: 42 }, 'Error 42'],
    ['that it is unknown', {}, 'An unknown error occurred'],
    ['what it can of a misshapen body', { messages: 'One', message: 'Both' }, 'Both'],
    ['an embedded JSON message', { message: 'Upstream said {"message":"No stock"}' }, 'No stock'],
    ['an embedded JSON error', { message: '{"error":{"message":"Declined"}}' }, 'Declined'],
    ['braces that are not JSON as they are', { message: 'Use {patientId}' }, 'Use {patientId}'],
    [
      'a general line for a page of HTML',
      new TextEncoder().encode('<h1>502</h1>'),
      'Response returned an error code',
    ],
  ])('shows %s', async (_, body, message) => {
    const { api, http } = signedInPorts();
    http.refuse(auth.getSession, 400, body);
    await expect(api.call(auth.getSession, {})).rejects.toHaveProperty('message', message);
  });
});

it('says so when no answer arrives', async () => {
  await expect(signedInPorts().api.call(auth.getSession, {})).rejects.toHaveProperty(
    'message',
    'The request failed and the interceptors did not return an alternative response',
  );
});

describe('after a switch to a sibling', () => {
  const { upsert } = sections.socialHistory;

  it('sends nothing for the screens of the first child', async () => {
    const { api, http, tokens } = signedInPorts({ contextId: 'mia' });
    http.answer(upsert, () => ({}));
    const forMia = withinContext(api, tokens, 'mia');
    await forMia.call(upsert, { body: {} });
    tokens.saveSession({ ...OTHER_SESSION, contextId: 'leo' });
    await expect(forMia.call(upsert, { body: {} })).rejects.toThrow('Nothing was sent');
    expect(http.requests.map(({ bearer }) => bearer)).toEqual(['stored']);
  });

  it('does not take the same call for a second try of the first child’s', async () => {
    const { api, http, tokens } = signedInPorts({ contextId: 'mia' });
    http.answer(checkIns.checkIn, () => {
      throw new Error('No answer');
    });
    const send = () =>
      api.call(checkIns.checkIn, { body: { ratings: { sleep: 6 } } }).catch(() => null);
    await send();
    await send();
    tokens.saveSession({ ...OTHER_SESSION, contextId: 'leo' });
    await send();
    const [first, again, forLeo] = http.requests.map(({ idempotencyKey }) => idempotencyKey);
    expect([again === first, forLeo === first]).toEqual([true, false]);
  });
});
