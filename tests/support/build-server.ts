import { execFileSync } from 'node:child_process';

/** The command's tests run the build: it is what people run, and it starts in half the time. */
export default function buildServer() {
  // Vitest sets NODE_ENV to "test", which is not what a build should see.
  const env = { ...process.env, NODE_ENV: undefined };
  execFileSync(process.execPath, ['scripts/prepare.js', 'server'], { env, stdio: 'inherit' });
}
