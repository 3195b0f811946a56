import type { MailContent } from '../../db/schema/operations';

export interface Mail extends MailContent {
  to: string;
}

export interface Mailer {
  /** A message may be handed over more than once; `id` is the same each time. */
  deliver(id: string, mail: Mail): Promise<void>;
}
