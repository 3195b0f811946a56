/** Stops a command. The message is all that is printed: one line, saying what to do. */
export class StartupError extends Error {}

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}
