import type { Endpoint, Input, Output } from '../contract/endpoint';
import type { FileDecoder } from '../ports/file-decoder';
import type { Transfer } from '../ports/http-api';
import type { IdentityProvider } from '../ports/identity-provider';
import type { TokenStorage } from '../ports/token-storage';

export interface ApiClient {
  call<E extends Endpoint>(endpoint: E, input: Input<E>, transfer?: Transfer): Promise<Output<E>>;
  /** The form of a change that got no answer was left, so what differs from it is another change. */
  leaveTries(): void;
  /** The next change comes from a restored draft, so it may be an edited try of an earlier one. */
  resumeTries(): void;
}

export interface Ports {
  api: ApiClient;
  identity: IdentityProvider;
  tokens: TokenStorage;
  files: FileDecoder;
}

/** Something a person can do, as a plain function of the ports. */
export type UseCase<In, Out> = (ports: Ports) => (input: In) => Promise<Out>;

export function leaveTries({ api }: Ports): () => void {
  return () => api.leaveTries();
}

export function resumeTries({ api }: Ports): () => void {
  return () => api.resumeTries();
}

/** The use case that only validates its input and calls one endpoint. */
export function calls<E extends Endpoint>(endpoint: E): UseCase<Input<E>, Output<E>> {
  return ({ api }) =>
    (input) =>
      api.call(endpoint, input);
}
