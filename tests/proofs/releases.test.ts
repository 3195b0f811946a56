import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { version } from '../../package.json';
import { RELEASES, type Release } from '../compatibility/release';
import { embeddedPostgres, migrationMarks } from '../compatibility/versions';
import { runCommand, temporaryFolder } from '../support/server-process';
import { isQuick } from './support/form';
import { aDatabase, aServer, DATABASES, signedIn } from './support/installation';

const versions = readdirSync(RELEASES).flatMap((name) => /^(.+)\.backup$/.exec(name)?.[1] ?? []);

it('has data of this version, from `npm run snapshot:data`', () => {
  expect(versions).toContain(version);
});

describe.for(versions)('data written by %s', (name) => {
  const release: Release = JSON.parse(readFileSync(join(RELEASES, `${name}.json`), 'utf8'));

  it('went through migrations that have not been changed since', () => {
    expect(
      migrationMarks().slice(0, release.migrations.length),
      'Add a migration instead. If that version is not yet released, run `npm run snapshot:data`.',
    ).toEqual(release.migrations);
  });

  it('is in a data folder that the embedded database can still open', async () => {
    expect(await embeddedPostgres()).toBe(release.embeddedPostgres);
  });

  it.for(DATABASES.filter((each) => !isQuick || each === 'PostgreSQL'))(
    'is restored, migrated and read on %s',
    async (database) => {
      const [dataDir, env] = [temporaryFolder(), await aDatabase(database)];
      const restoring = runCommand(['restore', join(RELEASES, `${name}.backup`)], {
        env: { DATA_DIR: dataDir, ...env },
      });
      expect(await restoring.ended).toMatchObject({ code: 0, stderr: '' });
      const { url } = await aServer({ dataDir, env });

      for (const { login, facts, files, readable } of release.readers) {
        const { tokens } = await signedIn(url, login);
        const headers = { Authorization: `Bearer ${tokens.readSession()?.customToken}` };
        const get = async (path: string) => {
          const response = await fetch(`${url}/api${path}`, { headers });
          expect(response.status, path).toBe(200);
          return Buffer.from(await response.arrayBuffer());
        };
        for (const [path, fact] of Object.entries(facts))
          expect(JSON.parse(String(await get(path))), path).toMatchObject(fact);
        for (const [path, file] of Object.entries(files))
          expect((await get(path)).toString('base64'), path).toBe(file);
        for (const path of readable) await get(path);
      }
    },
  );
});
