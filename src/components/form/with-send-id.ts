import type { FieldValues } from 'react-hook-form';
import type { KeptForm } from './use-kept-form';

/**
 * Gives a submission an id, and the same one while it is tried again unchanged. The server may have
 * saved what it could not confirm, and knows the repeat by that id.
 */
export async function withSendId<Values extends FieldValues, Result>(
  { unconfirmed }: KeptForm<Values>,
  body: Values,
  send: (body: Values & { id?: string }) => Promise<Result>,
): Promise<Result> {
  const content = JSON.stringify(body);
  if (unconfirmed.current?.content !== content)
    // A page that is served without TLS, from another machine, has no `randomUUID`.
    unconfirmed.current = { content, id: 'randomUUID' in crypto ? crypto.randomUUID() : undefined };
  const result = await send({ ...body, id: unconfirmed.current.id });
  unconfirmed.current = null;
  return result;
}
