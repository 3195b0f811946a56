import { once } from 'node:events';

/** @import { Mock } from '../server/cli/mock' */

const OF_THE_SERVER = /^\/(api|demo\/stripe)\//;

/**
 * Vite loads the server's code, so each start has whatever was edited since the last.
 * @type {(vite: import('vite').ViteDevServer, earlier?: Mock) => Promise<Mock>}
 */
async function start(vite, earlier) {
  const { startMock } = /** @type {typeof import('../server/cli/mock')} */ (
    await vite.ssrLoadModule('/server/cli/mock.ts')
  );
  const started = await startMock(new URL(vite.resolvedUrls?.local[0] ?? '').origin, earlier);
  await earlier?.close();
  return started;
}

/**
 * `--mode mock` answers the API inside the dev server, and starts the page from the mock's entry.
 * @type {() => import('vite').Plugin}
 */
export function mock() {
  /** @type {Mock | undefined} */
  let running;
  /** Starts take turns, and a request waits for the latest. @type {Promise<unknown>} */
  let settled = Promise.resolve();

  return {
    name: 'mock',
    apply: (_, { command, mode }) => command === 'serve' && mode === 'mock',
    config: () => ({
      // Whichever server a developer's settings name, the mock calls only itself.
      define: { 'import.meta.env.VITE_API_BASE_URL': '"/api"' },
      // Vite reloads the page when it meets a package late, and here a reload undoes every save.
      optimizeDeps: { entries: ['index.html', 'book.html', 'src/**/*.worker.ts'] },
    }),
    transformIndexHtml: {
      order: 'pre',
      handler: (html) => html.replace('/src/app/main.tsx', '/src/app/mock/main.tsx'),
    },
    configureServer(vite) {
      // One that fails, as on a mistake in the server's code, leaves the one before it running.
      const restart = () =>
        (settled = settled
          .then(async () => (running = await start(vite, running)))
          .catch((error) => console.error('The mock could not be started.', error)));
      if (vite.httpServer) void once(vite.httpServer, 'listening').then(restart, () => undefined);

      vite.middlewares.use((request, response, next) => {
        if (request.method === 'POST' && request.url === '/mock/reset')
          void restart().then(() => response.writeHead(204).end());
        else if (OF_THE_SERVER.test(request.url ?? ''))
          void settled.then(() =>
            running ? running.handle(request, response) : void response.writeHead(503).end(),
          );
        else next();
      });
    },
    async closeBundle() {
      await settled;
      const last = running;
      running = undefined;
      await last?.close();
    },
  };
}
