import { cpSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { temporaryFolder } from '../support/server-process';
import { anOwner, aServer } from './support/installation';
import { NO_ANSWER, startLoad, verifyAll } from './support/load';
import { startPostgres } from './support/postgres';
import { aSmallDisk } from './support/small-disk';
import { upload } from './support/write-kinds';

const NEEDS = 'It needs the right to mount a tmpfs: run it as root on Linux.';
const ROOM = 2_000_000;
const FULL = /^503 .* is full, so this was not saved\./;

it('refuses uploads while the disk of the file store is full, and keeps no part of them', async ({
  skip,
  annotate,
}) => {
  const disk = aSmallDisk() ?? skip(NEEDS);
  const [dataDir, files] = [temporaryFolder(), join(disk.path, 'files')];
  mkdirSync(files);
  symlinkSync(files, join(dataDir, 'files'));
  const load = await startLoad(await anOwner(await aServer({ dataDir })), [upload]);

  await load.untilEach('is saved');
  disk.fill(ROOM);
  await load.untilEach('fails');
  disk.free();
  await load.untilEach('is saved');
  await load.stop();

  expect(load.failures()).toEqual([expect.stringMatching(FULL)]);
  expect(readdirSync(files).filter((name) => name.endsWith('.partial'))).toEqual([]);
  await annotate(await verifyAll([load]));
});

it("refuses writes while the embedded database's disk is full", async ({ skip, annotate }) => {
  const disk = aSmallDisk() ?? skip(NEEDS);
  const server = await aServer({ dataDir: join(disk.path, 'data') });
  const load = await startLoad(await anOwner(server));

  await load.untilEach('is saved');
  disk.fill();
  await load.untilEach('fails');
  disk.free();
  await load.untilEach('is saved');
  await load.stop();

  expect(load.failures()).toEqual([expect.stringMatching(FULL)]);
  await annotate(await verifyAll([load]));
});

it("stops and says why when the embedded database's log has no room, and loses nothing", async ({
  skip,
  annotate,
}) => {
  const server = await aServer();
  const owner = await anOwner(server);
  await server.stop();
  // Its log alone, which needs a new file after 16 MB. The tables would otherwise fill first.
  const [log, copy] = [join(server.dataDir, 'database', 'pg_wal'), join(server.dataDir, 'copy')];
  cpSync(log, copy, { recursive: true });
  const disk = aSmallDisk(log) ?? skip(NEEDS);
  cpSync(copy, log, { recursive: true });
  await server.restart();
  const load = await startLoad(owner);

  disk.fill();
  await server.waitFor(/The embedded database has stopped \(.*No space left on device\)/);
  await load.stop();
  expect((await server.stop()).code).toBe(1);
  expect(load.failures()).toEqual([NO_ANSWER]);

  disk.free();
  await server.restart();
  await annotate(await verifyAll([load]));
});

it("refuses writes while PostgreSQL's disk is full", async ({ skip, annotate }) => {
  const disk = aSmallDisk() ?? skip(NEEDS);
  const postgres = await startPostgres(disk.path);
  onTestFinished(() => postgres.dispose());
  const server = await aServer({ env: { DATABASE_URL: await postgres.aDatabase() } });
  const load = await startLoad(await anOwner(server));

  await load.untilEach('is saved');
  disk.fill(ROOM);
  await load.untilEach('fails');
  disk.free();
  // It stops by itself if its log is what runs out of room.
  if (await postgres.isRunning()) await postgres.stop('immediate');
  await postgres.start();
  await load.untilEach('is saved');
  await load.stop();

  for (const failure of load.failures()) expect(failure).toMatch(/^503 .*(is full|not available)/);
  await annotate(await verifyAll([load]));
});
