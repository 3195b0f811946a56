import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { Services } from '../services/services';
import { Unavailable } from '../services/unavailable';

const PASSED_ON = ['Content-Type', 'Cache-Control', 'Location'];
const MOST_BYTES = 100_000;

function passedOn(headers: Headers): Headers {
  return new Headers(
    PASSED_ON.flatMap((name): [string, string][] => {
      const value = headers.get(name);
      return value ? [[name, value]] : [];
    }),
  );
}

/**
 * A browser that blocks third-party storage completes Firebase's redirect only if its helper pages
 * come from our own site. They are Firebase's pages, which would not run under our page headers.
 */
export function firebaseHelperPages({ firebase, signInSetup, publicUrl }: Services): Hono {
  const pages = new Hono();
  if (!firebase || signInSetup.firebase?.authDomain !== new URL(publicUrl).host) return pages;

  const paths = ['/__/auth/:page{[\\w.-]+}', '/__/firebase/init.json'];
  pages.on(['GET', 'POST'], paths, bodyLimit({ maxSize: MOST_BYTES }), async (context, next) => {
    const { req } = context;
    // Emailed links land on a screen of ours.
    if (req.param('page') === 'action') return next();
    const { pathname, search } = new URL(req.url);
    try {
      const { body, status, headers } = await firebase.fetchHelperPage(pathname + search, {
        method: req.method,
        headers: passedOn(req.raw.headers),
        body: req.method === 'POST' ? await req.arrayBuffer() : undefined,
      });
      return new Response(body, { status, headers: passedOn(headers) });
    } catch (error) {
      if (error instanceof Unavailable) return context.text(error.message, 503);
      throw error;
    }
  });
  return pages;
}
