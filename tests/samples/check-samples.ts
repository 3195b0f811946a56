// Holds what `inspect` reads from each file of a folder to that folder's FACTS.json.
import { AssertionError, deepEqual, equal } from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { runCommand } from '../support/server-process';
import { LAB_CHECKS } from './lab-facts';
import { WEARABLE_CHECKS } from './wearable-facts';

const [given] = process.argv.slice(2);
if (!given) {
  process.stderr.write('Name the folder: npm run check:samples -- FOLDER\n');
  process.exit(1);
}
const folder = resolve(process.env.INIT_CWD ?? '.', given);
const allFacts = JSON.parse(readFileSync(resolve(folder, 'FACTS.json'), 'utf8'));
const CHECKS = Object.entries({ ...LAB_CHECKS, ...WEARABLE_CHECKS });

async function check(name: string) {
  const facts = allFacts[name];
  const { code, stdout, stderr } = await runCommand(['inspect', resolve(folder, name)], {}).ended;
  equal(code, 0, `refused: ${stderr}`);
  const preview = JSON.parse(stdout);

  // A file's facts say by their keys what kind of file it is.
  const checks = CHECKS.filter(([key]) => key in facts || name.includes(key));
  equal(checks.length > 0, true, 'no check knows these facts');
  for (const [, run] of checks) run(preview, facts);

  const hasUndated = preview.results.some(({ date }) => date === null);
  const hasSeveral = new Set(preview.results.map(({ subject }) => subject)).size > 1;
  deepEqual(
    preview.questions.map(({ id }) => id),
    [hasSeveral && 'subject', hasUndated && 'missing-date'].filter(Boolean),
  );
}

const names = Object.keys(allFacts).filter((name) => !/^(?:_|genetics\/)/.test(name));
let failed = 0;
for (const name of names) {
  const fault = await check(name).catch((error: unknown) => {
    if (error instanceof AssertionError) return error.message;
    throw error;
  });
  if (fault) failed++;
  process.stdout.write(fault ? `FAIL ${name}\n${fault}\n` : `ok   ${name}\n`);
}
process.stdout.write(`${names.length - failed} of ${names.length} files agree with their facts.\n`);
if (failed > 0 || names.length === 0) process.exitCode = 1;
