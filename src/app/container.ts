import 'reflect-metadata/lite';
import { Container, type ServiceIdentifier } from 'inversify';
import { createApiClient, withinContext } from '@core/account/sessions/api-client';
import type { ApiError } from '@core/client/errors';
import type { ApiClient, Ports } from '@core/client/use-case';
import type { FileDecoder } from '@core/ports/file-decoder';
import type { HttpApi } from '@core/ports/http-api';
import type { IdentityProvider } from '@core/ports/identity-provider';
import type { TokenStorage } from '@core/ports/token-storage';
import type { Resolve } from '@/hooks/use-cases';

const HTTP: ServiceIdentifier<HttpApi> = Symbol('HttpApi');
const TOKENS: ServiceIdentifier<TokenStorage> = Symbol('TokenStorage');
const IDENTITY: ServiceIdentifier<IdentityProvider> = Symbol('IdentityProvider');
const FILES: ServiceIdentifier<FileDecoder> = Symbol('FileDecoder');
const API: ServiceIdentifier<ApiClient> = Symbol('ApiClient');

export interface Adapters {
  http: HttpApi;
  tokens: TokenStorage;
  files: FileDecoder;
  createIdentity: (api: ApiClient) => IdentityProvider;
}

/** A use case is bound when a screen first asks for it, so each one loads with its own slice. */
export function createContainer(
  adapters: Adapters,
  onSessionLost: (error: ApiError) => void,
): Resolve {
  // Jitless, because the content security policy allows no generated code.
  const container = new Container({ defaultScope: 'Singleton', jitless: true });

  function loseSession(error: ApiError): void {
    // A provider's own session never times out, so it must not outlive the server's.
    container.get(IDENTITY).signOut().catch(console.warn);
    onSessionLost(error);
  }

  container.bind(HTTP).toConstantValue(adapters.http);
  container.bind(TOKENS).toConstantValue(adapters.tokens);
  container.bind(FILES).toConstantValue(adapters.files);
  container
    .bind(API)
    .toResolvedValue(
      (http: HttpApi, tokens: TokenStorage) =>
        createApiClient({ http, tokens, onSessionLost: loseSession }),
      [HTTP, TOKENS],
    );
  container.bind(IDENTITY).toResolvedValue(adapters.createIdentity, [API]);

  const byContext = new Map<string | undefined, Map<unknown, symbol>>();
  return <Bound>(useCase: (ports: Ports) => Bound, contextId?: string): Bound => {
    const identifiers = byContext.get(contextId) ?? new Map<unknown, symbol>();
    byContext.set(contextId, identifiers);
    const identifier = identifiers.get(useCase) ?? Symbol(useCase.name);
    if (!identifiers.has(useCase)) {
      identifiers.set(useCase, identifier);
      container.bind<Bound>(identifier).toResolvedValue(
        (api: ApiClient, identity: IdentityProvider, tokens: TokenStorage, files: FileDecoder) =>
          useCase({
            api: contextId ? withinContext(api, tokens, contextId) : api,
            identity,
            tokens,
            files,
          }),
        [API, IDENTITY, TOKENS, FILES],
      );
    }
    return container.get<Bound>(identifier);
  };
}
