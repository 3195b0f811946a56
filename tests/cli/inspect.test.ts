import { rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { bundle, fhirPatient, observation } from '../support/fhir';
import { runCommand, temporaryFolder } from '../support/server-process';

const folder = temporaryFolder();
afterAll(() => rmSync(folder, { recursive: true }));

function file(name: string, content: string, size?: number) {
  const path = join(folder, name);
  writeFileSync(path, content);
  if (size) truncateSync(path, size);
  return path;
}

const inspect = (path: string, env = {}) => runCommand(['inspect', path], { env }).ended;

describe('throughline inspect', () => {
  it('prints the preview as JSON, and a summary on standard error', async () => {
    const high = observation({ referenceRange: [{ low: { value: 70 }, high: { value: 90 } }] });
    const withdrawn = observation({ status: 'entered-in-error' });
    const labs = file('labs.json', JSON.stringify(bundle(fhirPatient(), high, withdrawn)));
    const { code, stdout, stderr } = await inspect(labs, { TZ: 'Pacific/Pago_Pago' });
    expect(code).toBe(0);
    expect(JSON.parse(stdout)).toMatchObject({
      format: 'fhir',
      results: [
        {
          name: 'Glucose',
          loinc: '2345-7',
          date: '2024-03-14',
          value: '95',
          number: 95,
          unit: 'mg/dL',
          low: 70,
          high: 90,
          flag: 'high',
        },
      ],
      days: [],
      skipped: [{ count: 1 }],
      questions: [],
    });
    expect(stderr).toMatch(/^Read 1 result\.\nSkipped 1 \(.+\): .*error.*\n$/);
  });

  it('repeats its questions on standard error', async () => {
    const undated = observation({ effectiveDateTime: undefined });
    const { code, stdout, stderr } = await inspect(file('undated.json', JSON.stringify(undated)));
    expect(code).toBe(0);
    expect(JSON.parse(stdout).questions).toMatchObject([{ id: 'missing-date' }]);
    expect(stderr).toMatch(/^Question: .*date/m);
  });

  it('under npm, finds a file from the folder that the person was in', async () => {
    file('here.json', JSON.stringify(observation()));
    const { stderr } = await inspect('here.json', { npm_lifecycle_event: 'cli', INIT_CWD: folder });
    expect(stderr).toBe('Read 1 result.\n');
  });

  it('reads a wearable’s table, and takes answers as flags', async () => {
    const log = file('log.csv', 'When,Vikt\n2024-03-15T02:00:00Z,200\n');
    const flags = ['--column', 'Vikt=weight', '--time-zone', 'America/Denver', '--unit'];
    const run = (unit: string) => runCommand(['inspect', log, ...flags, unit]).ended;
    const [read, refused] = await Promise.all([run('weight=lbs'), run('weight=km')]);
    expect(JSON.parse(read.stdout)).toMatchObject({
      results: [],
      days: [{ metric: 'weight', date: '2024-03-14', value: 90.718, unit: 'kg', count: 1 }],
    });
    expect(refused).toMatchObject({ code: 1, stderr: '--unit: Weight is not measured in "km".\n' });
  });

  it.each([
    ['a missing file', () => join(folder, 'missing.json'), 'There is no such file.'],
    ['a folder', () => folder, 'This is a folder, not a file.'],
    ['a PDF', () => file('report.json', '%PDF-1.7'), 'This PDF is damaged'],
    ['JSON that is cut short', () => file('cut.json', '{"resourceType":"Bun'), 'ends too early'],
    ['a file over the limit', () => file('big.json', '{', 50 * 2 ** 20 + 1), 'limit of 50 MB'],
  ])('exits 2 on %s, with the cause in one line', async (_, make, cause) => {
    const { code, stdout, stderr } = await inspect(make());
    expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
    expect(stderr.split('\n')).toEqual([expect.stringContaining(cause), '']);
  });
});
