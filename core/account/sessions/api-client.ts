import { createAttempts } from '@core/client/attempts';
import { buildRequest } from '@core/client/build-request';
import { ApiError, mayBeSaved, NetworkError } from '@core/client/errors';
import { readError } from '@core/client/read-error';
import type { ApiClient } from '@core/client/use-case';
import type { Endpoint, Input, Output } from '@core/contract/endpoint';
import { changesSomething, takesKey } from '@core/contract/idempotency';
import { done, DONE } from '@core/contract/shapes';
import type { HttpApi, HttpRequest, HttpResponse, Transfer } from '@core/ports/http-api';
import type { StoredSession, TokenStorage } from '@core/ports/token-storage';
import { auth } from './contract';
import { toStoredSession } from './stored-session';

interface Dependencies {
  http: HttpApi;
  tokens: TokenStorage;
  /** The server answered 401 or 403, and the stored token has been cleared. */
  onSessionLost: (error: ApiError) => void;
}

/** A parent's call for one child is no second try of the same call for another. */
function senderOf(session: StoredSession | null): string {
  return `${session?.uid} ${session?.contextId}`;
}

/**
 * For the screens of one context. Most calls of a patient name no record, so one that was still to be
 * sent when this tab or another switched to a sibling would be saved in the sibling's.
 */
export function withinContext(api: ApiClient, tokens: TokenStorage, contextId: string): ApiClient {
  return {
    ...api,
    call: (endpoint, input, transfer) =>
      (tokens.readSession()?.contextId ?? contextId) === contextId
        ? api.call(endpoint, input, transfer)
        : Promise.reject(new Error('You have switched to someone else. Nothing was sent.')),
  };
}

export function createApiClient({ http, tokens, onSessionLost }: Dependencies): ApiClient {
  // By session, so that a call never waits for, and then uses, the token of an earlier sign-in.
  const renewals = new Map<string, Promise<StoredSession>>();
  const attempts = createAttempts(tokens);
  const unansweredDeletes = new Set<string>();

  function isCurrent(session: StoredSession | null): boolean {
    return tokens.readSession()?.sessionId === session?.sessionId;
  }

  async function carry(
    endpoint: Endpoint,
    request: HttpRequest,
    session: StoredSession | null,
  ): Promise<HttpResponse> {
    // A renewal that fails stops the call that waited for it before that is sent.
    const isChange = endpoint !== auth.refreshToken && changesSomething(endpoint);
    let response: HttpResponse;
    try {
      response = await http.send({ ...request, bearer: session?.customToken });
    } catch (cause) {
      throw new NetworkError(cause, isChange);
    }

    if (response.status < 200 || response.status > 299) {
      const error = readError(response);
      error.mayBeSaved = isChange && error.status >= 500;
      // A late refusal of an earlier session must not sign out the one that replaced it.
      if ((error.status === 401 || error.status === 403) && isCurrent(session)) {
        tokens.clearSession();
        onSessionLost(error);
      }
      throw error;
    }
    return response;
  }

  /** What is gone when an unanswered delete is sent again was deleted by the first try. */
  async function carryUnkeyed(
    endpoint: Endpoint,
    request: HttpRequest,
    session: StoredSession | null,
  ): Promise<Pick<HttpResponse, 'body' | 'contentType'>> {
    const target = `${senderOf(session)} ${request.url}`;
    try {
      return await carry(endpoint, request, session);
    } catch (error) {
      if (endpoint.method !== 'DELETE' || endpoint.response !== done) throw error;
      if (mayBeSaved(error)) unansweredDeletes.add(target);
      const isGone = error instanceof ApiError && error.status === 404;
      if (isGone && unansweredDeletes.delete(target))
        return { body: DONE, contentType: 'application/json' };
      throw error;
    }
  }

  async function send<E extends Endpoint>(
    endpoint: E,
    input: Input<E>,
    getSession: () => Promise<StoredSession | null>,
    transfer?: Transfer,
  ): Promise<Output<E>> {
    const request = { ...buildRequest(endpoint, input), transfer };
    const session = await getSession();
    const { body, contentType } = await (takesKey(endpoint)
      ? attempts.send(senderOf(session), request, (idempotencyKey) =>
          carry(endpoint, { ...request, idempotencyKey }, session),
        )
      : carryUnkeyed(endpoint, request, session));
    // What was just deleted may be what an unanswered call had made.
    if (endpoint.method === 'DELETE' && !('isUpkeep' in endpoint.access)) attempts.moveOn();
    // Not parsed: answers saved under looser rules must stay readable. The API tests hold the
    // server to each response schema.
    return (endpoint.response === 'file' ? { bytes: body, contentType } : body) as Output<E>;
  }

  async function renew(session: StoredSession): Promise<StoredSession> {
    const body = { sessionId: session.sessionId, uid: session.uid };
    const grant = await send(auth.refreshToken, { body }, () => Promise.resolve(session));
    const renewed = toStoredSession(grant, session.remember);
    if (isCurrent(session)) tokens.saveSession(renewed);
    return renewed;
  }

  async function freshSession(): Promise<StoredSession | null> {
    const session = tokens.readSession();
    if (!session || Date.now() < session.renewAt) return session;
    const { sessionId } = session;
    const renewal =
      renewals.get(sessionId) ?? renew(session).finally(() => renewals.delete(sessionId));
    renewals.set(sessionId, renewal);
    return renewal;
  }

  return {
    leaveTries: attempts.leave,
    resumeTries: attempts.resume,
    call: (endpoint, input, transfer) =>
      send(
        endpoint,
        input,
        endpoint.access.kind === 'public' ? () => Promise.resolve(null) : freshSession,
        transfer,
      ),
  };
}
