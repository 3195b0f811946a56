import * as z from 'zod/mini';
import { BEYOND_PARTS, isBeyondParts, type Access } from '@core/contract/access';
import { pathParameters, type Endpoint } from '@core/contract/endpoint';
import { FHIR_JSON } from '@core/contract/fhir';
import { errorBody } from '@core/contract/shapes';
import { rightFor, SECTION_KEYS } from '@core/record/parts';

function jsonSchema(schema: z.ZodMiniType, io: 'input' | 'output'): z.core.JSONSchema.BaseSchema {
  const { $schema: _dialect, ...described } = z.toJSONSchema(schema, {
    io,
    unrepresentable: 'any',
  });
  return described;
}

function json(schema: object): object {
  return { 'application/json': { schema } };
}

const BYTES = { 'application/octet-stream': {} };
const UUID = { type: 'string', format: 'uuid' };

function whoMayCall(access: Access): string {
  switch (access.kind) {
    case 'public':
      return 'Needs no bearer.';
    case 'session':
      return 'For anyone who is signed in.';
    case 'operator':
      return 'For the platform operator.';
    case 'patient':
      return 'For a patient.';
    case 'staff':
      return access.right
        ? `For staff with the right ${access.right}.`
        : 'For any member of a practice.';
    case 'chart':
      return `For staff with a care link to the patient and the right ${access.right}.`;
    case 'search':
      return `For a patient, for an API key, and for staff with the right ${access.right}.`;
    case 'record': {
      const { part, intent } = access;
      const right =
        part === 'section'
          ? 'for that section'
          : isBeyondParts(part)
            ? BEYOND_PARTS[part]
            : rightFor(part, intent);
      return `For the patient, and for staff with a care link and the right ${right}.`;
    }
  }
}

function parameters({ path, query, access, signatureHeader }: Endpoint): object[] {
  const inPath = pathParameters(path);
  const { properties = {}, required = [] } = query ? jsonSchema(query, 'input') : {};
  const forStaff = {
    name: 'patientId',
    in: 'query',
    schema: UUID,
    description: 'Staff name the patient here.',
  };
  return [
    ...inPath.map((name) => ({
      name,
      in: 'path',
      required: true,
      schema: name === 'section' ? { enum: SECTION_KEYS } : UUID,
    })),
    ...Object.entries(properties).map(([name, schema]) => ({
      name,
      in: 'query',
      required: required.includes(name),
      schema,
    })),
    ...(access.kind === 'record' && !inPath.includes('patientId') ? [forStaff] : []),
    ...(signatureHeader
      ? [{ name: signatureHeader, in: 'header', required: true, schema: { type: 'string' } }]
      : []),
  ];
}

function operation(endpoint: Endpoint): object {
  const { name, summary, access, body, upload, response } = endpoint;
  const fhir = endpoint.fhir && { [FHIR_JSON]: {} };
  const sent = body ? json(jsonSchema(body, 'input')) : upload && BYTES;
  return {
    operationId: name,
    summary,
    description: whoMayCall(access),
    security: access.kind === 'public' ? [] : [{ bearer: [] }],
    parameters: parameters(endpoint),
    requestBody: sent && { required: true, content: sent },
    responses: {
      200: {
        description: 'Done',
        content: fhir ?? (response === 'file' ? BYTES : json(jsonSchema(response, 'output'))),
      },
      default: {
        description: 'Refused',
        content: fhir ?? json({ $ref: '#/components/schemas/Error' }),
      },
    },
  };
}

export function describeApi(endpoints: Endpoint[]): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const endpoint of endpoints) {
    (paths[endpoint.path] ??= {})[endpoint.method.toLowerCase()] = operation(endpoint);
  }
  return {
    openapi: '3.1.0',
    info: {
      title: 'Throughline API',
      version: '1',
      license: { name: 'Apache-2.0', identifier: 'Apache-2.0' },
    },
    servers: [{ url: '/api' }],
    paths,
    components: {
      schemas: { Error: jsonSchema(errorBody, 'output') },
      securitySchemes: { bearer: { type: 'http', scheme: 'bearer', bearerFormat: 'JWT' } },
    },
  };
}
