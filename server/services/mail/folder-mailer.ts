import { mkdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createTransport } from 'nodemailer';
import { compose } from './compose';
import type { Mailer } from './mailer';

/** Writes each message as an .eml file, and announces its link so that one can follow it. */
export function createFolderMailer(
  folder: string,
  from: string,
  announce: (line: string) => void,
): Mailer {
  const transport = createTransport({ streamTransport: true, buffer: true });
  return {
    async deliver(id, mail) {
      const { message } = await transport.sendMail(await compose(id, from, mail));
      const path = join(folder, id);
      await mkdir(folder, { recursive: true, mode: 0o700 });
      await writeFile(path, message, { mode: 0o600 });
      await rename(path, `${path}.eml`);
      announce(
        `Email to ${mail.to}: ${mail.link ? `${mail.link.label} ${mail.link.url}` : `${path}.eml`}`,
      );
    },
  };
}
