// Hot reload: the demo server restarts on a change, and Vite serves the app in front of it.
import { spawn } from 'node:child_process';
import { createServer } from 'vite';

const vite = await createServer();
await vite.listen();

const api = String(vite.config.env.VITE_API_BASE_URL);
if (URL.canParse(api)) {
  vite.printUrls();
  console.warn(`The app calls ${api}, whose CORS_ORIGINS must list the address above.`);
} else {
  const server = spawn(
    process.execPath,
    ['--watch', '--import', 'tsx', 'server/cli/main.ts', process.argv[2] ?? 'demo'],
    {
      stdio: 'inherit',
      env: { ...process.env, PUBLIC_URL: vite.resolvedUrls?.local[0] },
    },
  );
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => server.kill());
  server.on('exit', () => void vite.close());
}
