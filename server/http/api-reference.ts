import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { etag } from 'hono/etag';

/** Swagger UI on the OpenAPI document. The build puts it together from public/api/docs. */
export function apiReference(webFolder: string): Hono {
  const reference = new Hono();
  reference.get(
    '/api/docs/*',
    async (context, next) => {
      await next();
      context.header('Cache-Control', 'no-cache');
    },
    etag(),
    serveStatic({ root: webFolder, precompressed: true }),
  );
  return reference;
}
