import {
  hashKey,
  keepPreviousData,
  useMutation,
  useQueries,
  useQuery,
  useQueryClient,
  type QueryClient,
  type QueryKey,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { createContext, use, useCallback, useId } from 'react';
import type { Ports, UseCase } from '@core/client/use-case';

/** With a context's id, the use case calls the server only while the session is in that context. */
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
  /** For a count in the menu: it is read again after a change, which does not wait for it. */
  aside?: boolean;
}

const CACHING = { usual: {}, never: { gcTime: 0 }, forever: { staleTime: 'static' } } as const;

/** A read that is named before the component that shows it is on screen. */
export interface PlannedRead {
  queryKey: QueryKey;
  run: (resolve: Resolve) => Promise<unknown>;
}

export function planRead<In, Out>(useCase: UseCase<In, Out>, input: NoInfer<In>): PlannedRead {
  return {
    queryKey: [cacheKeyOf(useCase), input, 'usual'],
    run: (resolve) => resolve(useCase)(input),
  };
}

export interface Round {
  /** Each read has an answer to show, or has failed. */
  isIn: boolean;
  includes: (queryKey: QueryKey) => boolean;
}

/** Below it, `useRead` takes the round's answers and does not ask again. */
export const RoundContext = createContext<Round | null>(null);

/** Sends these reads at once, and keeps them as fresh as `useRead` would. */
export function useRound(reads: PlannedRead[]): Round {
  const resolve = use(ResolveContext);
  const isIn = useQueries({
    queries: reads.map(({ queryKey, run }) => ({ queryKey, queryFn: () => run(resolve) })),
    combine: (results) => results.every(({ isFetched }) => isFetched),
  });
  return {
    isIn,
    includes: (key) => reads.some(({ queryKey }) => hashKey(queryKey) === hashKey(key)),
  };
}

const lastEdits = new WeakMap<QueryClient, Promise<unknown>>();

/** For the edits that a form sends as it is left. The next form's read waits for them, or it would start without them. */
export function useAwaitedByForms(): (sending: Promise<unknown>) => Promise<unknown> {
  const client = useQueryClient();
  return useCallback(
    (sending) => {
      lastEdits.set(
        client,
        Promise.allSettled([lastEdits.get(client), sending]).then(() => null),
      );
      return sending;
    },
    [client],
  );
}

export function useRead<In, Out>(
  useCase: UseCase<In, Out>,
  input: NoInfer<In>,
  options: ReadOptions = {},
): UseQueryResult<Out> {
  const { enabled, keepPrevious, cache = 'usual', refreshEveryMs, steady, aside } = options;
  const read = useUseCase(useCase);
  // An entry outlives its `gcTime` while it is being read again, and the next form would start from it.
  const reader = useId();
  const queryKey = [cacheKeyOf(useCase), input, cache === 'never' ? reader : cache];
  const isAsked = use(RoundContext)?.includes(queryKey);
  return useQuery({
    queryKey,
    async queryFn({ client }) {
      if (cache === 'never') await lastEdits.get(client);
      return read(input);
    },
    enabled,
    meta: { aside },
    placeholderData: keepPrevious ? keepPreviousData : undefined,
    refetchInterval: refreshEveryMs,
    ...(steady && { refetchOnWindowFocus: false, refetchOnReconnect: false }),
    ...(isAsked && { refetchOnMount: false, retryOnMount: false }),
    ...CACHING[cache],
  });
}

/** Reads again what is on screen and forgets the rest, so no screen has to know what a change affects. */
export function useRefreshReads(): () => Promise<void> {
  const client = useQueryClient();
  return useCallback(async () => {
    client.removeQueries({ predicate: (query) => query.getObserversCount() === 0 });
    await client.invalidateQueries({ predicate: ({ meta }) => !meta?.aside });
    void client.invalidateQueries({ predicate: ({ meta }) => Boolean(meta?.aside) });
  }, [client]);
}

/** A use case that changes something. It settles once the screen shows the change. */
export function useAction<In, Out>(useCase: UseCase<In, Out>): UseMutationResult<Out, Error, In> {
  const run = useUseCase(useCase);
  return useMutation({ mutationFn: (input: In) => run(input), onSuccess: useRefreshReads() });
}
