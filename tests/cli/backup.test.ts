import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { aDataDir, runCommand, temporaryFolder } from '../support/server-process';

const folder = temporaryFolder();
afterAll(() => rmSync(folder, { recursive: true, force: true }));

const run = (dataDir: string, args: string[], input = '') =>
  runCommand(args, { env: { DATA_DIR: join(folder, dataDir) }, input }).ended;
const secretIn = (dataDir: string) => readFileSync(join(folder, dataDir, 'secret.key'), 'utf8');

it('moves an installation to another folder, which a damaged backup does not touch', async () => {
  const [file, damaged] = [join(folder, 'whole'), join(folder, 'damaged')];
  await aDataDir(join(folder, 'old'));
  await run('old', ['create-operator', 'sam@example.com'], 'Correct-horse-1\n');
  expect(await run('old', ['backup', file])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('not encrypted'),
  });

  writeFileSync(damaged, readFileSync(file).subarray(0, -20));
  expect(await run('new', ['restore', damaged])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('damaged'),
  });
  expect(readdirSync(folder)).not.toContain('new');

  expect(await run('new', ['restore', file])).toMatchObject({ code: 0, stderr: '' });
  expect(secretIn('new')).toBe(secretIn('old'));
  expect((await run('new', ['create-operator', 'sam@example.com'])).stdout).toContain(
    'already an operator',
  );
}, 180_000);
