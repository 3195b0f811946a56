import { schemaChanges, type Direction, type Schema } from './schema-changes';

type Content = Record<string, { schema?: Schema }>;

interface Operation {
  operationId: string;
  security: object[];
  parameters: { name: string; in: string; required?: boolean; schema: Schema }[];
  requestBody?: { content: Content };
  responses: Record<string, { content: Content }>;
}

/** As much of OpenAPI as the server writes, with every `$ref` replaced by what it names. */
export type Paths = Record<string, Record<string, Operation>>;

function contentChanges(before: Content, after: Content, direction: Direction, at: string) {
  return Object.entries(before).flatMap(([type, { schema = {} }]) => {
    const kept = after[type];
    return kept
      ? schemaChanges(schema, kept.schema ?? {}, direction, at)
      : [`${at}: no longer ${type}`];
  });
}

/** As the fields of one object, since the same rules hold for both. */
function asSchema(parameters: Operation['parameters']): Schema {
  const nameOf = (parameter: (typeof parameters)[number]) => `${parameter.in}.${parameter.name}`;
  return {
    properties: Object.fromEntries(parameters.map((each) => [nameOf(each), each.schema])),
    required: parameters.filter(({ required }) => required).map(nameOf),
  };
}

function operationChanges(before: Operation, after: Operation): string[] {
  const [sent, sends] = [before.requestBody?.content, after.requestBody?.content];
  return [
    ...(before.operationId === after.operationId ? [] : [`renamed to ${after.operationId}`]),
    ...(before.security.length === 0 && after.security.length > 0 ? ['now needs a bearer'] : []),
    ...schemaChanges(asSchema(before.parameters), asSchema(after.parameters), 'input', 'parameter'),
    ...(!sent && sends ? ['body: now required'] : []),
    ...contentChanges(sent ?? {}, sends ?? {}, 'input', 'body'),
    ...Object.entries(before.responses).flatMap(([status, { content }]) =>
      contentChanges(content, after.responses[status]?.content ?? {}, 'output', status),
    ),
  ];
}

/** What a client that was written for `before` could trip over in `after`. */
export function breakingChanges(before: Paths, after: Paths): string[] {
  return Object.entries(before).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, operation]) => {
      const kept = after[path]?.[method];
      const changes = kept ? operationChanges(operation, kept) : ['removed'];
      return changes.map((change) => `${method.toUpperCase()} ${path} ${change}`);
    }),
  );
}
