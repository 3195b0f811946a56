import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import { WEB_FOLDER } from '../config/package-paths';
import { createApi } from './api';
import type { Backend, Route } from './route';

const headers = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: ["'self'"],
    // Radix and sonner insert style elements of their own.
    styleSrc: ["'self'", "'unsafe-inline'"],
    imgSrc: ["'self'", 'blob:', 'data:'],
    objectSrc: ["'none'"],
    baseUri: ["'none'"],
    formAction: ["'self'"],
    frameAncestors: ["'none'"],
  },
  xFrameOptions: 'DENY',
  // Whoever ends TLS decides this for their domain.
  strictTransportSecurity: false,
});

/** The API under /api, and the built app at every other address. */
export function createSite(
  backend: Backend,
  routes: Route[],
  webFolder: string | null = WEB_FOLDER,
): Hono {
  const site = new Hono();
  site.use(headers);
  site.route('/api', createApi(backend, routes));
  if (webFolder === null) return site;

  site.use(async (context, next) => {
    await next();
    // An asset's name holds a hash of its content.
    const isImmutable = context.res.ok && context.req.path.startsWith('/assets/');
    context.header(
      'Cache-Control',
      isImmutable ? 'public, max-age=31536000, immutable' : 'no-cache',
    );
  });
  site.get('*', serveStatic({ root: webFolder, precompressed: true }));
  site.get('/assets/*', (context) => context.notFound());
  site.get('*', serveStatic({ root: webFolder, path: 'index.html' }));
  return site;
}
