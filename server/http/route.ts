import type * as z from 'zod/mini';
import type { Area, Endpoint, FileBody, Output, Params } from '@core/contract/endpoint';
import type { Database } from '../db/database';
import type { StoredFile } from '../services/files/file-store';
import type { Upload } from '../services/files/upload';
import type { Services } from '../services/services';
import type { Audited } from './audit';
import type { ScopeFor } from './scope';
import type { RowIds } from './target';

export interface Backend {
  db: Database;
  services: Services;
}

/** A request that has passed the gate: authorised, audited and validated. */
export interface Call<E extends Endpoint = Endpoint> extends Backend, Audited {
  scope: ScopeFor<E['access']>;
  params: Params<E>;
  query: E extends { query: z.ZodMiniType } ? z.output<E['query']> : unknown;
  body: E extends { body: z.ZodMiniType }
    ? z.output<E['body']>
    : E extends { signatureHeader: string }
      ? Uint8Array
      : E extends { upload: FileBody }
        ? Upload
        : unknown;
  /** The body, where that is a file. The gate discards it when the handler ends. */
  upload?: Upload;
  now: Date;
  /** The caller's network address. */
  address: string | null;
  userAgent?: string | null;
  /** What came in the endpoint's `signatureHeader`. */
  signature?: string | null;
}

/** A file that is sent as it is made. */
interface FileStream {
  bytes: ReadableStream<Uint8Array>;
  contentType: string;
  /** In plain ASCII, for a download that the browser saves by itself. */
  fileName?: string;
}

export interface Download extends StoredFile {
  contentType: string;
  /** Absent for a file that is made on the way. */
  fileId?: string;
}

/** A FHIR resource's text, sent as it is made. */
type FhirStream<E> = E extends { fhir: true } ? ReadableStream<Uint8Array> : never;

export type Handler<E extends Endpoint> = (
  call: Call<E>,
) => Promise<
  Output<E> | FhirStream<E> | (E['response'] extends 'file' ? FileStream | Download : never)
>;

export interface Route {
  endpoint: Endpoint;
  handle: (call: Call) => Promise<unknown>;
  /** Lets the gate find the patient when the path names only a row. */
  rowIds?: RowIds;
}

/** Pairs an area's endpoints with their handlers. A missing or mistyped one does not compile. */
export function implement<A extends Area>(
  area: A,
  handlers: { [Name in keyof A]: Handler<A[Name]> },
): Route[];
export function implement(
  area: Area,
  handlers: Record<string, (call: never) => Promise<unknown>>,
): Route[] {
  // The gate builds each call from the same endpoint that typed its handler.
  return Object.entries(area).map(([name, endpoint]) => ({
    endpoint,
    handle: handlers[name] as Route['handle'],
  }));
}
