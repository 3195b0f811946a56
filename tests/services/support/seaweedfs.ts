import { spawn, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { AwsClient } from 'aws4fetch';
import { temporaryFolder } from '../../support/server-process';
import { freePort, installed } from './installed';

const PORT_FLAGS = ['master', 'volume', 'filer', 's3'].flatMap((part) => [
  `${part}.port`,
  `${part}.port.grpc`,
]);

const FLAGS = [
  '-ip=127.0.0.1',
  '-ip.bind=127.0.0.1',
  '-master.telemetry=false',
  // Alone, so that it does not wait for an election.
  '-master.peers=none',
  '-master.volumeSizeLimitMB=64',
  '-volume.max=32',
  '-volume.minFreeSpace=0',
  '-s3',
  '-s3.iam=false',
  '-s3.port.iceberg=0',
];

function findWeed() {
  const isOnPath = spawnSync('command -v weed', { shell: true }).status === 0;
  return isOnPath ? 'weed' : installed('seaweedfs/env/bin/weed');
}

/** An S3 server with one private bucket. Resolves once that has taken a write. */
export async function startSeaweedfs() {
  const folder = temporaryFolder();
  const keys = { region: 'us-east-1', accessKeyId: 'tests', secretAccessKey: randomUUID() };
  const credentials = [{ accessKey: keys.accessKeyId, secretKey: keys.secretAccessKey }];
  const identities = [{ name: 'tests', credentials, actions: ['Admin', 'Read', 'Write', 'List'] }];
  writeFileSync(join(folder, 's3.json'), JSON.stringify({ identities }));

  const unique = new Set<number>();
  while (unique.size < PORT_FLAGS.length) unique.add(await freePort());
  const ports = new Map([...unique].map((port, index) => [PORT_FLAGS[index], port]));
  const child = spawn(
    findWeed(),
    [
      `-logdir=${folder}`,
      'server',
      `-dir=${folder}`,
      `-s3.config=${join(folder, 's3.json')}`,
      `-s3.localSocket=${join(folder, 's3.sock')}`,
      `-filer.localSocket=${join(folder, 'filer.sock')}`,
      ...FLAGS,
      ...[...ports].map(([flag, port]) => `-${flag}=${port}`),
    ],
    // It would read a developer's own AWS keys and SeaweedFS settings.
    {
      cwd: folder,
      env: { PATH: process.env.PATH, HOME: folder },
      stdio: ['ignore', 'ignore', 'pipe'],
    },
  );
  let output = '';
  child.stderr.on('data', (text) => (output = (output + text).slice(-4000)));
  const ended = once(child, 'close');
  const abandon = () => void child.kill('SIGKILL');
  process.once('exit', abandon);

  async function stop() {
    abandon();
    await ended;
    rmSync(folder, { recursive: true, force: true });
    // It has no setting for the place of these.
    for (const [flag, port] of ports)
      rmSync(`/tmp/seaweedfs-${flag!.split('.')[0]}-grpc-${port}.sock`, { force: true });
  }

  const bucketUrl = `http://127.0.0.1:${ports.get('s3.port')}/charts`;
  const client = new AwsClient({ ...keys, service: 's3', retries: 0 });
  const put = (url: string, body?: string) =>
    client.fetch(url, { method: 'PUT', body }).then(
      ({ ok }) => ok,
      () => false,
    );
  // The first write can stall for 20 s, which is longer than the file store waits.
  for (const giveUpAt = Date.now() + 150_000; ; await sleep(200)) {
    await put(bucketUrl);
    if (await put(`${bucketUrl}/first`, 'write')) return { s3: { bucketUrl, ...keys }, stop };
    if (child.exitCode !== null || Date.now() > giveUpAt) {
      await stop();
      throw new Error(`SeaweedFS did not start:\n${output}`);
    }
  }
}
