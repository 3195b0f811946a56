import { Hono } from 'hono';
import { cors } from 'hono/cors';
import { BACKGROUND_HEADER } from '@core/contract/background';
import { IDEMPOTENCY_HEADER } from '@core/contract/idempotency';
import { WEB_FOLDER } from '../config/package-paths';
import { createApi } from './api';
import { apiReference } from './api-reference';
import { firebaseHelperPages } from './firebase-helper-pages';
import { pageHeaders } from './page-headers';
import type { Backend, Route } from './route';
import { webFiles } from './web-files';

// No credentials: the API reads no cookie, and a page sends its bearer by itself.
const CORS = {
  allowMethods: ['GET', 'POST', 'PUT', 'DELETE'],
  allowHeaders: ['Authorization', 'Content-Type', BACKGROUND_HEADER, IDEMPOTENCY_HEADER],
  exposeHeaders: ['Retry-After', 'X-Request-Id'],
  maxAge: 600,
};

/** The API under /api, and the built app at every other address. */
export function createSite(
  backend: Backend,
  routes: Route[],
  webFolder: string | null = WEB_FOLDER,
  /** Pages that the server draws itself, such as those of the demo's stand-in for Stripe. */
  pages?: Hono,
): Hono {
  const site = new Hono();
  site.route('/', firebaseHelperPages(backend.services));
  const { origins } = backend.services;
  site.use(pageHeaders(backend.services));
  if (origins.allowed.length > 0) site.use('/api/*', cors({ ...CORS, origin: origins.allowed }));
  if (webFolder !== null) site.route('/', apiReference(webFolder));
  site.route('/api', createApi(backend, routes));
  if (pages) site.route('/', pages);
  if (webFolder !== null) site.route('/', webFiles(webFolder));
  return site;
}
