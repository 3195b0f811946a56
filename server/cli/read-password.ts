import { createInterface } from 'node:readline';
import { StartupError } from '../config/startup-error';

/**
 * Asked for twice at a terminal, and otherwise the first line of standard input. Never an argument,
 * which other users of the machine and the shell's history can read.
 */
export async function readPassword(): Promise<string> {
  const { stdin, stderr } = process;
  // With no output to echo to, what is typed stays hidden.
  const reader = createInterface({ input: stdin, terminal: stdin.isTTY, historySize: 0 });
  const lines = reader[Symbol.asyncIterator]();

  async function ask(prompt: string): Promise<string> {
    if (stdin.isTTY) stderr.write(prompt);
    const line = await lines.next();
    if (stdin.isTTY) stderr.write('\n');
    if (line.done)
      throw new StartupError('No password was given: type it, or pipe it to standard input.');
    return line.value;
  }

  try {
    const password = await ask('Password: ');
    if (stdin.isTTY && (await ask('Password again: ')) !== password)
      throw new StartupError('The passwords must match.');
    return password;
  } finally {
    reader.close();
  }
}
