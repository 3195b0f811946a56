import type * as z from 'zod/mini';
import type { Access } from './access';

export type Method = 'GET' | 'POST' | 'PUT' | 'DELETE';

/** Raw bytes in place of JSON. */
export interface FileBody {
  maxBytes: number;
}

export interface FileContent {
  bytes: Uint8Array;
  contentType: string;
}

interface Declaration {
  method: Method;
  /** Relative to /api, with parameters in braces. */
  path: string;
  summary: string;
  access: Access;
  query?: z.ZodMiniObject;
  body?: z.ZodMiniType;
  upload?: FileBody;
  /** For a webhook: the header that signs the upload, which its handler must check. */
  signatureHeader?: string;
  /** Raises the body limit from `LIMITS.jsonBytes` to `LIMITS.bulkBytes`. */
  bulk?: true;
  /** Takes its query, answers and refuses as FHIR does. Only such a call accepts an API key. */
  fhir?: true;
  /**
   * Whether it takes an `Idempotency-Key`, where its method would mislead. A keyed call runs inside a
   * transaction, so one that reaches Stripe or the identity service cannot be keyed.
   */
  keyed?: boolean;
  /** How the audit log files the call, where its method and access rule would mislead. */
  audit?: 'read' | 'export';
  response: z.ZodMiniType | 'file';
}

/** How the API reference and the audit log speak of an area's calls. */
export interface Topic {
  /** Its chapter in the reference, which areas may share. */
  chapter: string;
  /** The chapter's opening line, given by one of those areas. */
  introduction?: string;
  /** Completes "Looked at …" or "Changed …", where a call names no part of a record. */
  subject: string;
  /** Completes "… your …" for the patient. Work without it is told as a look at the chart, since a draft is the practice's own. */
  toldToPatient?: string;
  /** By action, those that are better told in words of their own. */
  events?: Record<string, string>;
  /** Who is named for a call that was made with no login. */
  stranger?: string;
  /** Its rows can be kept from guardians, so the log that they read says nothing of its calls. */
  isConfidential?: true;
  /** The calls that write, but nothing in the record. */
  mereLooks?: string[];
}

export interface Endpoint extends Declaration {
  name: string;
  topic: Topic;
}

export type Area = Record<string, Endpoint>;

/** Declares an area's endpoints. Each key becomes the operation's name in errors, audit and OpenAPI. */
export function endpoints<const Declarations extends Record<string, Declaration>>(
  topic: Topic,
  declarations: Declarations,
): { [Name in keyof Declarations]: Declarations[Name] & { name: string; topic: Topic } };
export function endpoints(topic: Topic, declarations: Record<string, Declaration>): Area {
  return Object.fromEntries(
    Object.entries(declarations).map(([name, declaration]) => [
      name,
      { ...declaration, name, topic },
    ]),
  );
}

export function pathParameters(path: string): string[] {
  return path.match(/(?<=\{)\w+(?=\})/g) ?? [];
}

type ParameterNames<Path> = Path extends `${string}{${infer Name}}${infer Rest}`
  ? Name | ParameterNames<Rest>
  : never;

export type Params<E extends Endpoint> = Record<ParameterNames<E['path']>, string>;

/** What a caller passes: path and query parameters by name, and `body`. */
export type Input<E extends Endpoint> = Params<E> &
  (E['access'] extends { kind: 'record' } ? { patientId?: string } : unknown) &
  (E extends { query: z.ZodMiniType } ? z.input<E['query']> : unknown) &
  (E extends { body: z.ZodMiniType } ? { body: z.input<E['body']> } : unknown) &
  (E extends { upload: FileBody } ? { body: Uint8Array } : unknown);

export type Output<E extends Endpoint> = E['response'] extends z.ZodMiniType
  ? z.output<E['response']>
  : FileContent;
