import { QueryClient } from '@tanstack/react-query';
import { NetworkError } from '@core/client/errors';

export function createQueryClient(): QueryClient {
  return new QueryClient({
    defaultOptions: {
      // `always`: offline, a call must fail and say so, not wait unseen.
      queries: {
        networkMode: 'always',
        retry: (failures, error) => error instanceof NetworkError && failures < 1,
      },
      mutations: { networkMode: 'always', gcTime: 0 },
    },
  });
}
