import * as z from 'zod/mini';
import type { Endpoint, Output } from '@core/contract/endpoint';
import { toPage } from '@core/contract/paging';
import { LIMITS } from '@core/limits';
import { localDateOf } from '@core/time/calendar-date';
import { notFound } from './mock-route';

type Schema = z.core.JSONSchema.JSONSchema;

const NO_ID = '00000000-0000-0000-0000-000000000000';

interface Known {
  now: Date;
  patientId?: string;
}

function emptyText({ format }: Schema, key: string, { now, patientId }: Known): string {
  if (format === 'uuid') return (key === 'patientId' && patientId) || NO_ID;
  if (format === 'date') return localDateOf(now);
  return format === 'date-time' ? now.toISOString() : '';
}

function emptyObject({ properties = {}, required = [] }: Schema, known: Known): object {
  const fields = required.map((key) => [key, emptyOf(properties[key], key, known)] as const);
  const page =
    'totalPages' in properties && toPage([], 0, { page: 1, pageSize: LIMITS.defaultPageSize });
  return { ...Object.fromEntries(fields), ...page };
}

/** Null wherever that is allowed, and otherwise the first of any choices. */
function emptyOf(schema: Schema | boolean | undefined, key: string, known: Known): unknown {
  if (typeof schema !== 'object') return null;
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices)
    return emptyOf(choices.find(({ type }) => type === 'null') ?? choices[0], key, known);
  if ('const' in schema) return schema.const;
  if (schema.enum) return schema.enum[0];
  switch (schema.type) {
    case 'object':
      return emptyObject(schema, known);
    case 'array':
      return [];
    case 'string':
      return emptyText(schema, key, known);
    case 'number':
    case 'integer':
      return Math.max(0, schema.minimum ?? 0);
    case 'boolean':
      return false;
    default:
      return null;
  }
}

/** What an endpoint answers when nothing is stored, worked out from its response schema. */
export function emptyAnswer<E extends Endpoint>(endpoint: E, known: Known): Output<E>;
export function emptyAnswer({ response }: Endpoint, known: Known): unknown {
  if (response === 'file') throw notFound();
  return emptyOf(z.toJSONSchema(response, { unrepresentable: 'any' }), '', known);
}
