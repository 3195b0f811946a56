import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin, type UserConfig } from 'vite';

/** Compressed once here, so that the server only has to pick the file. */
const precompress: Plugin = {
  name: 'precompress',
  writeBundle({ dir = '' }, bundle) {
    for (const name of Object.keys(bundle).filter((file) => /\.(js|css)$/.test(file))) {
      writeFileSync(join(dir, `${name}.gz`), gzipSync(readFileSync(join(dir, name)), { level: 9 }));
    }
  },
};

const resolve = { tsconfigPaths: true };

const web: UserConfig = {
  resolve,
  plugins: [react(), tailwindcss(), precompress],
  build: {
    outDir: 'dist/web',
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1800,
    // A browser without module preloading is only a little slower, and the sign-in page has a budget.
    modulePreload: { polyfill: false },
    // That page lists the other chunks, so their names count too.
    rolldownOptions: { output: { chunkFileNames: 'assets/[hash].js' } },
  },
  worker: { format: 'es' },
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

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? server : web));
