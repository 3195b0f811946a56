import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { refusedStart, temporaryFolder } from '../support/server-process';

const DATA_DIR = temporaryFolder();
afterAll(() => rmSync(DATA_DIR, { recursive: true }));

const stopped = (line: string) => ({ code: 1, stdout: '', stderr: `${line}\n` });

describe('a start stops with one line that says what to do', () => {
  it('when the port is in use', async () => {
    const squatter = createServer().listen(0, '127.0.0.1');
    onTestFinished(() => void squatter.close());
    await once(squatter, 'listening');
    const PORT = String((squatter.address() as AddressInfo).port);
    expect(await refusedStart('serve', { DATA_DIR, PORT })).toEqual(
      stopped(`Port ${PORT} is in use: stop what is using it, or set PORT to another.`),
    );
  });

  it('when a setting is bad, without repeating its value', async () => {
    expect(await refusedStart('serve', { DATA_DIR, DATABASE_URL: 'hunter2' })).toEqual(
      stopped(
        'DATABASE_URL is not valid: set it to an address such as postgres://user:password@host/database.',
      ),
    );
  });

  it('when the data folder is where an upgrade would delete it', async () => {
    const folder = join(DATA_DIR, 'node_modules', 'throughline', 'data');
    expect(await refusedStart('serve', { DATA_DIR: folder })).toEqual(
      stopped(
        `${folder} is inside node_modules, which npm deletes: start from another folder, or set DATA_DIR.`,
      ),
    );
  });

  it('when the data folder cannot be made', async () => {
    writeFileSync(join(DATA_DIR, 'file'), '');
    const folder = join(DATA_DIR, 'file', 'data');
    expect(await refusedStart('serve', { DATA_DIR: folder })).toEqual(
      stopped(
        `Cannot write to ${folder} (ENOTDIR): set DATA_DIR to a folder that you can write to.`,
      ),
    );
  });
});
