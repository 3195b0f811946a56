import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { etag } from 'hono/etag';

/** The built app: its files at their own addresses, and its page at every other one. */
export function webFiles(root: string): Hono {
  const files = new Hono();

  // An asset's name holds a hash of its content.
  files.get('/assets/*', async (context, next) => {
    await next();
    const forever = 'public, max-age=31536000, immutable';
    context.header('Cache-Control', context.res.ok ? forever : 'no-cache');
    context.header('Vary', 'Accept-Encoding');
  });
  files.get('/assets/*', serveStatic({ root, precompressed: true }));
  files.get('/assets/*', (context) => context.notFound());

  // The page names the assets, so a browser must ask whether it is still the latest.
  files.get('*', async (context, next) => {
    await next();
    context.header('Cache-Control', 'no-cache');
  });
  files.get('/book/*', etag(), serveStatic({ root, path: 'book.html' }));
  files.get('*', etag(), serveStatic({ root }), serveStatic({ root, path: 'index.html' }));
  return files;
}
