import { NetworkError } from '@core/client/errors';

export function errorMessage(error: unknown, fallback = 'An unknown error occurred'): string {
  if (error instanceof NetworkError)
    return 'The server could not be reached. Check your connection and try again.';
  return (error instanceof Error && error.message) || fallback;
}
