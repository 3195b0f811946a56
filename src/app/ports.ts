import { createContext } from 'react';
import { createApiClient } from '@core/account/sessions/api-client';
import type { ApiError } from '@core/client/errors';
import type { ApiClient, Ports } from '@core/client/use-case';
import type { FileDecoder } from '@core/ports/file-decoder';
import type { HttpApi } from '@core/ports/http-api';
import type { IdentityProvider } from '@core/ports/identity-provider';
import type { TokenStorage } from '@core/ports/token-storage';
import type { Resolve } from '@/hooks/use-cases';

export interface Adapters {
  http: HttpApi;
  tokens: TokenStorage;
  files: FileDecoder;
  createIdentity: (api: ApiClient) => IdentityProvider;
}

/** Those of the session on screen. */
export const PortsContext = createContext<Ports | null>(null);

export function createPorts(
  { http, tokens, files, createIdentity }: Adapters,
  onSessionLost: (error: ApiError) => void,
): Ports {
  function loseSession(error: ApiError): void {
    // A provider's own session never times out, so it must not outlive the server's.
    identity.signOut().catch(console.warn);
    onSessionLost(error);
  }
  const api = createApiClient({ http, tokens, onSessionLost: loseSession });
  const identity = createIdentity(api);
  return { api, identity, tokens, files };
}

/** For the pages before sign-in, whose script the container's library would make an eighth larger. */
export function bindDirectly(ports: Ports): Resolve {
  const bound = new Map<unknown, unknown>();
  return <Bound>(bind: (ports: Ports) => Bound): Bound => {
    if (!bound.has(bind)) bound.set(bind, bind(ports));
    return bound.get(bind) as Bound;
  };
}
