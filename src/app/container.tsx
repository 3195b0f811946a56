import 'reflect-metadata/lite';
import { Container, type ServiceIdentifier } from 'inversify';
import { use, useState, type ReactNode } from 'react';
import type { Ports } from '@core/client/use-case';
import { ResolveContext, type Resolve } from '@/hooks/use-cases';
import { PortsContext } from './ports';

const API: ServiceIdentifier<Ports['api']> = Symbol('ApiClient');
const IDENTITY: ServiceIdentifier<Ports['identity']> = Symbol('IdentityProvider');
const TOKENS: ServiceIdentifier<Ports['tokens']> = Symbol('TokenStorage');
const FILES: ServiceIdentifier<Ports['files']> = Symbol('FileDecoder');

/** A use case is bound when a screen first asks for it, so each one loads with its own slice. */
function createContainer(ports: Ports): Resolve {
  // Jitless, because the content security policy allows no generated code.
  const container = new Container({ defaultScope: 'Singleton', jitless: true });
  container.bind(API).toConstantValue(ports.api);
  container.bind(IDENTITY).toConstantValue(ports.identity);
  container.bind(TOKENS).toConstantValue(ports.tokens);
  container.bind(FILES).toConstantValue(ports.files);

  const identifiers = new Map<unknown, symbol>();
  return <Bound,>(useCase: (ports: Ports) => Bound): Bound => {
    const identifier = identifiers.get(useCase) ?? Symbol(useCase.name);
    if (!identifiers.has(useCase)) {
      identifiers.set(useCase, identifier);
      container
        .bind<Bound>(identifier)
        .toResolvedValue(
          (
            api: Ports['api'],
            identity: Ports['identity'],
            tokens: Ports['tokens'],
            files: Ports['files'],
          ) => useCase({ api, identity, tokens, files }),
          [API, IDENTITY, TOKENS, FILES],
        );
    }
    return container.get<Bound>(identifier);
  };
}

/** Gives the signed-in app a container, which ends with its session. */
export function WithContainer({ children }: { children: ReactNode }): ReactNode {
  const ports = use(PortsContext);
  if (!ports) throw new Error('There is no session above this component');
  const [resolve] = useState(() => createContainer(ports));
  return <ResolveContext value={resolve}>{children}</ResolveContext>;
}
