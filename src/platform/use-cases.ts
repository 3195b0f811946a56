import {
  keepPreviousData,
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { createContext, use, useCallback } from 'react';
import type { Ports, UseCase } from '@core/client/use-case';

export type Resolve = <Bound>(useCase: (ports: Ports) => Bound) => Bound;

export const ResolveContext = createContext<Resolve>(() => {
  throw new Error('There is no container above this component');
});

/** The use case, bound to the app's ports. */
export function useUseCase<Bound>(useCase: (ports: Ports) => Bound): Bound {
  return use(ResolveContext)(useCase);
}

const cacheKeys = new Map<unknown, number>();

function cacheKeyOf(useCase: unknown): number {
  const key = cacheKeys.get(useCase) ?? cacheKeys.size;
  cacheKeys.set(useCase, key);
  return key;
}

interface ReadOptions {
  enabled?: boolean;
  /** For a list: the last page stays up while the next one loads. */
  keepPrevious?: boolean;
  /** `never` is for what a form starts from, and `forever` for what cannot change. */
  cache?: keyof typeof CACHING;
  refreshEveryMs?: number;
  /** For what is being signed: nothing slips in unseen when the window gets the focus back. */
  steady?: boolean;
}

const CACHING = { usual: {}, never: { gcTime: 0 }, forever: { staleTime: 'static' } } as const;

export function useRead<In, Out>(
  useCase: UseCase<In, Out>,
  input: NoInfer<In>,
  options: ReadOptions = {},
): UseQueryResult<Out> {
  const { enabled, keepPrevious, cache = 'usual', refreshEveryMs, steady } = options;
  const read = useUseCase(useCase);
  return useQuery({
    queryKey: [cacheKeyOf(useCase), input, cache],
    queryFn: () => read(input),
    enabled,
    placeholderData: keepPrevious ? keepPreviousData : undefined,
    refetchInterval: refreshEveryMs,
    ...(steady && { refetchOnWindowFocus: false, refetchOnReconnect: false }),
    ...CACHING[cache],
  });
}

/** Reads again what is on screen and forgets the rest, so no screen has to know what a change affects. */
export function useRefreshReads(): () => Promise<void> {
  const client = useQueryClient();
  return useCallback(() => {
    client.removeQueries({ predicate: (query) => query.getObserversCount() === 0 });
    return client.invalidateQueries();
  }, [client]);
}

/** A use case that changes something. It settles once the screen shows the change. */
export function useAction<In, Out>(useCase: UseCase<In, Out>): UseMutationResult<Out, Error, In> {
  const run = useUseCase(useCase);
  return useMutation({ mutationFn: (input: In) => run(input), onSuccess: useRefreshReads() });
}
