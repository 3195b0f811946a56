import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig, loadEnv, type Plugin, type UserConfig } from 'vite';
import { bookingPage } from './scripts/booking-page.js';
import { headStart } from './scripts/head-start.js';
import { mock } from './scripts/mock.js';

/** Compressed once here, so that the server only has to pick the file. */
const precompress: Plugin = {
  name: 'precompress',
  async writeBundle({ dir = '' }, bundle) {
    const names = Object.keys(bundle).filter((name) => /\.(js|css|wasm)$/.test(name));
    await Promise.all(names.map((name) => compress(join(dir, name))));
  },
};

async function compress(path: string): Promise<void> {
  const bytes = await readFile(path);
  // On the readers of PDFs and scans, which few pages load, the best quality would double the build's time.
  const isSmall = bytes.length < 1_000_000;
  const params = { [constants.BROTLI_PARAM_QUALITY]: isSmall ? 11 : 5 };
  await writeFile(`${path}.gz`, await promisify(gzip)(bytes, { level: isSmall ? 9 : 4 }));
  await writeFile(`${path}.br`, await promisify(brotliCompress)(bytes, { params }));
}

/** Copied as it is, beside the page in public/api/docs, so that the app's chunks know nothing of it. */
const swaggerUi: Plugin = {
  name: 'swagger-ui',
  apply: 'build',
  async buildStart() {
    for (const name of [
      'swagger-ui.css',
      'swagger-ui-bundle.js',
      'swagger-ui-bundle.js.LICENSE.txt',
      'LICENSE',
      'NOTICE',
    ]) {
      const source = await readFile(new URL(import.meta.resolve(`swagger-ui-dist/${name}`)));
      this.emitFile({ type: 'asset', fileName: `api/docs/${name}`, source });
    }
  },
};

/** The programs that read scans are copied whole, so the bundle's own list of licences misses them. */
const scannerNotices: Plugin = {
  name: 'scanner-notices',
  apply: 'build',
  async buildStart() {
    for (const name of [
      '@embedpdf/pdfium/LICENSE.pdfium',
      '@imagemagick/magick-wasm/NOTICE',
      'tesseract.js-core/LICENSE',
    ]) {
      const source = await readFile(new URL(`node_modules/${name}`, import.meta.url));
      this.emitFile({ type: 'asset', fileName: `licenses/${name}.txt`, source });
    }
  },
};

/** Fails the build at the first import, even one that would have been shaken out. */
const refuseMock: Plugin = {
  name: 'refuse-mock',
  apply: 'build',
  load: {
    filter: { id: /\/(tests\/support|src\/app\/mock|node_modules\/@faker-js)\// },
    handler(id) {
      this.error(`Mock code and faker must stay out of the browser bundle: ${id}`);
    },
  },
};

/** One arrow would fetch both, which is 60 kB, and every system has a font that draws it. */
const dropSymbolFonts = {
  postcssPlugin: 'drop-symbol-fonts',
  AtRule: {
    'font-face'(face: { toString(): string; remove(): unknown }): void {
      if (/roboto-(math|symbols)/.test(face.toString())) face.remove();
    },
  },
};

const resolve = { tsconfigPaths: true };

const css = { postcss: { plugins: [dropSymbolFonts] } };

function booking(): UserConfig {
  return {
    resolve,
    css,
    plugins: [react(), tailwindcss(), refuseMock],
    publicDir: false,
    build: {
      write: false,
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      rolldownOptions: { input: 'book.html' },
    },
  };
}

const web: UserConfig = {
  resolve,
  plugins: [
    react(),
    tailwindcss(),
    headStart(),
    bookingPage(booking),
    precompress,
    swaggerUi,
    scannerNotices,
    mock(),
    refuseMock,
  ],
  css,
  build: {
    outDir: 'dist/web',
    assetsInlineLimit: 0,
    // The package hands on the libraries in the bundle, so it carries their notices.
    license: { fileName: 'licenses.md' },
    chunkSizeWarningLimit: 1800,
    // A browser without module preloading is only a little slower, and the sign-in page has a budget.
    modulePreload: { polyfill: false },
    // That page lists the other chunks, so their names count too.
    rolldownOptions: { output: { chunkFileNames: 'assets/[hash].js' } },
  },
  worker: { format: 'es', plugins: () => [refuseMock] },
  server: {
    host: '127.0.0.1',
    port: 5173,
    strictPort: true,
    proxy: { '^/(api|demo/stripe)/': `http://127.0.0.1:${process.env.PORT ?? 3000}` },
  },
};

const server: UserConfig = {
  resolve,
  publicDir: false,
  build: {
    outDir: 'dist/server',
    target: 'node20',
    sourcemap: true,
    rolldownOptions: { input: 'server/cli/main.ts' },
  },
};

export default defineConfig(({ isSsrBuild, mode }) => {
  // Anything else would be taken as relative to whichever page is open.
  if (!/^($|https?:\/\/|\/(?!\/))/.test(loadEnv(mode, process.cwd()).VITE_API_BASE_URL ?? ''))
    throw new Error('VITE_API_BASE_URL is not valid: start it with / or with https://.');
  return isSsrBuild ? server : web;
});
