import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { freePort } from '../../services/support/installed';

const DEBIAN = '/usr/lib/postgresql';

/** Debian keeps the server's programs off PATH. */
function program(name: string) {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN) : [];
  const paths = versions.sort((a, b) => +b - +a).map((each) => join(DEBIAN, each, 'bin', name));
  return paths.find((path) => existsSync(path)) ?? name;
}

/** PostgreSQL refuses to run as root. */
function run(name: string, ...args: string[]) {
  const asUser = process.getuid?.() === 0 ? ['runuser', '-u', 'postgres', '--'] : [];
  const [file, ...rest] = [...asUser, program(name), ...args];
  return promisify(execFile)(file!, rest, { cwd: '/' });
}

export async function connectTo(url: string) {
  const client = new pg.Client(url);
  await client.connect();
  return client;
}

export async function query(url: string, statement: string) {
  const client = await connectTo(url);
  try {
    return (await client.query(statement)).rows;
  } finally {
    await client.end();
  }
}

/** A server of the test's own, in a new folder under `parent`. But for `flags`, it has the default settings. */
export async function startPostgres(parent = tmpdir(), flags = '') {
  const folder = join(parent, `throughline-postgres-${randomUUID()}`);
  const port = await freePort();
  const urlOf = (database: string) => `postgres://postgres@127.0.0.1:${port}/${database}`;
  const options = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories= ${flags}`;
  const control = (...args: string[]) => run('pg_ctl', '-D', folder, '-s', '-w', ...args);

  const start = () => control('-l', join(folder, 'log'), '-o', options, 'start');
  /** `immediate` is a crash: the next start replays the log. */
  const stop = (mode: 'fast' | 'immediate') => control('-m', mode, 'stop');

  await run('initdb', '-D', folder, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-sync');
  await start();
  return {
    start,
    stop,
    isRunning: () =>
      control('status').then(
        () => true,
        () => false,
      ),
    /** The address of a new, empty database. */
    async aDatabase() {
      const name = `test_${randomUUID().replaceAll('-', '')}`;
      await query(urlOf('postgres'), `create database ${name}`);
      return urlOf(name);
    },
    async dispose() {
      if (await this.isRunning()) await stop('immediate');
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
