import type { ReactNode } from 'react';
import type { RegisteredField } from './field-registry';

interface CaughtUpProps {
  overruled: Record<string, unknown>;
  fields: RegisteredField[];
}

/** Free text can be quoted. A choice's value is a code, which would mean nothing. */
function quote({ id }: RegisteredField, theirs: unknown): string {
  const isText = document.getElementById(id)?.matches('textarea, input:not([type=radio])');
  return isText && typeof theirs === 'string' && theirs ? ` to “${theirs}”` : '';
}

/** What became of a form that was refused because of a later save. */
export function CaughtUp({ overruled, fields }: CaughtUpProps): ReactNode {
  return (
    <>
      <p>The form now shows their changes together with yours. Check it, and save again.</p>
      {fields
        .filter(({ name }) => name in overruled)
        .map((field) => (
          <p key={field.id} className="wrap-anywhere">
            They also changed {field.label}
            {quote(field, overruled[field.name])}. Saving puts yours in its place.
          </p>
        ))}
    </>
  );
}
