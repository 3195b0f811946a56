import type { HttpBindings } from '@hono/node-server';
import { Hono } from 'hono';
import * as z from 'zod/mini';
import { pathParameters, type Endpoint } from '@core/contract/endpoint';
import { FHIR_BASE } from '@core/contract/fhir';
import { NO_SUCH_CALL, tidyPath, toFhirError, toFhirResponse } from './fhir';
import { passGate } from './gate';
import { describeApi } from './openapi';
import { Refusal, toErrorBody } from './refusal';
import type { Backend, Route } from './route';

// Absent when a test calls the app without a socket.
type Environment = { Bindings: Partial<HttpBindings> };

const fileContent = z.object({
  bytes: z.union([z.instanceof(Uint8Array), z.instanceof(ReadableStream)]),
  contentType: z.string(),
});

function toResponse(endpoint: Endpoint, output: unknown): Response {
  if (endpoint.fhir) return toFhirResponse(output);
  if (endpoint.response !== 'file') return Response.json(output);
  const { bytes, contentType } = fileContent.parse(output);
  // As an attachment, an upload can never run as a page of this site.
  return new Response(bytes, {
    headers: { 'Content-Type': contentType, 'Content-Disposition': 'attachment' },
  });
}

function toErrorResponse(error: unknown): Response {
  const body = toErrorBody(error);
  return Response.json(body, { status: body.statusCode });
}

/** `/patients/intake` must win over `/patients/{patientId}`, whatever order they were declared in. */
function fixedPathsFirst(a: Route, b: Route): number {
  return pathParameters(a.endpoint.path).length - pathParameters(b.endpoint.path).length;
}

export function createApi(backend: Backend, routes: Route[]): Hono<Environment> {
  const api = new Hono<Environment>();
  api.use(async (context, next) => {
    await next();
    context.header('Cache-Control', 'no-store');
  });

  for (const route of routes.toSorted(fixedPathsFirst)) {
    const { endpoint } = route;
    api.on(endpoint.method, endpoint.path.replace(/\{(\w+)\}/g, ':$1'), async ({ req, env }) => {
      try {
        const output = await passGate(backend, route, {
          request: req.raw,
          params: req.param(),
          query: req.query(),
          address: env?.incoming?.socket.remoteAddress ?? null,
        });
        return toResponse(endpoint, output);
      } catch (error) {
        const response = endpoint.fhir ? toFhirError(error) : toErrorResponse(error);
        if (response.status >= 500)
          backend.services.log.error({ error, action: endpoint.name }, 'Request failed');
        return response;
      }
    });
  }

  let description: object | undefined;
  api.get('/openapi.json', () =>
    Response.json((description ??= describeApi(routes.map(({ endpoint }) => endpoint)))),
  );
  api.all(`${FHIR_BASE}/*`, ({ req, env }) => {
    const url = new URL(req.url);
    const asked = url.pathname.slice(url.pathname.indexOf(FHIR_BASE));
    if (tidyPath(asked) === asked || req.method !== 'GET') return toFhirError(NO_SUCH_CALL);
    url.pathname = tidyPath(asked);
    return api.fetch(new Request(url, { headers: req.raw.headers }), env);
  });
  api.all('*', () =>
    toErrorResponse(new Refusal('not-found', 'The API has no such call. See /api/openapi.json.')),
  );
  return api;
}
