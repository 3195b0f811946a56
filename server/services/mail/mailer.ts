import type { MailContent } from '../../db/schema/operations';

export interface Mail extends MailContent {
  to: string;
}

/** The mail server will never take this message, as when its recipient does not exist. */
export class Undeliverable extends Error {
  /** For the log: it must hold nobody's data. */
  readonly code: string;

  constructor(code: string) {
    super('The mail server refused the message.');
    this.code = code;
  }
}

export interface Mailer {
  /** A message may be handed over more than once; `id` is the same each time. */
  deliver(id: string, mail: Mail): Promise<void>;
}
