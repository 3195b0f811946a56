import pino, { type DestinationStream, type Logger } from 'pino';
import { errorCode } from '../config/startup-error';

export type { Logger };

/** A database error's message quotes the statement's values, so only its kind and place are logged. */
function withoutMessage(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  return {
    type: error.constructor.name,
    code: errorCode(error) ?? errorCode(error.cause),
    frames: error.stack
      ?.replace(error.message, '')
      .split('\n')
      .slice(1)
      .map((frame) => frame.trim()),
  };
}

export function createLogger(level = 'warn', to: DestinationStream = process.stderr): Logger {
  return pino({ level, serializers: { error: withoutMessage } }, to);
}
