import { build } from 'vite';

/**
 * Adds the page for public booking, which is served at /book/…. It is bundled apart: as a second
 * entry it would cut the sign-in page's script into shared chunks, and both pages have a budget.
 * @type {(config: () => import('vite').UserConfig) => import('vite').Plugin}
 */
export function bookingPage(config) {
  let isWanted = false;
  let mode = '';
  return {
    name: 'booking-page',
    configResolved(resolved) {
      // A build of another entry has no use for it.
      isWanted = !resolved.inlineConfig.build?.rolldownOptions?.input;
      mode = resolved.mode;
    },
    configureServer({ middlewares }) {
      middlewares.use((request, _, next) => {
        if (request.url?.startsWith('/book/')) request.url = '/book.html';
        next();
      });
    },
    generateBundle: {
      order: 'post',
      async handler(_, bundle) {
        if (!isWanted) return;
        const built = await build({ ...config(), mode, configFile: false, logLevel: 'warn' });
        if (!('output' in built)) throw new Error('The booking page was not built');
        // The styles and the fonts are the app's, under the same names.
        for (const file of built.output.filter(({ fileName }) => !(fileName in bundle))) {
          const source = file.type === 'chunk' ? file.code : file.source;
          this.emitFile({ type: 'asset', fileName: file.fileName, source });
        }
      },
    },
  };
}
