import type { ReactNode } from 'react';
import type { Autosave, SaveState } from '@core/editing/autosave';
import { fieldsOf } from '@core/editing/edits';
import { Button } from '@/components/ui/button';
import { Notice } from '@/components/ui/notice';
import { errorMessage } from '@/hooks/error-message';

export function SaveStatus<Values extends object>({
  state,
}: {
  state: SaveState<Values>;
}): ReactNode {
  const { isSaved, isHeld, error, theirs } = state;
  if (isSaved) return <output className="grow text-muted">Draft saved</output>;
  if (Object.keys(theirs).length > 0)
    return (
      <output className="grow basis-48 text-danger">
        Not saved: choose which text to keep, above.
      </output>
    );
  if (isHeld)
    return (
      <output className="grow basis-48 text-danger">
        Not all saved: a field above is too long or not valid.
      </output>
    );
  return error ? (
    <output className="grow basis-48 text-danger">
      Not saved yet, so keep this page open. {errorMessage(error)}
    </output>
  ) : (
    <output className="grow text-muted">Saving…</output>
  );
}

export interface ClashRules<Values> {
  labels: Record<keyof Values, string>;
  describe: (field: keyof Values & string, values: Partial<Values>) => string;
  /** Both people's text in one, or null for a field that can hold only one. */
  join: (
    field: keyof Values & string,
    mine: Values,
    theirs: Values,
    base: Values,
  ) => Values[keyof Values & string] | null;
}

interface ClashesProps<Values> extends ClashRules<Values> {
  autosave: Autosave<Values> & SaveState<Values>;
  mine: () => Values;
}

/** A choice for each field that someone else changed too. Until then, neither text is touched. */
export function Clashes<Values extends object>({
  autosave,
  mine,
  labels,
  describe,
  join,
}: ClashesProps<Values>): ReactNode {
  const { theirs, resolve } = autosave;
  const other = (): Values => ({ ...mine(), ...theirs });
  return fieldsOf(theirs).map((field) => {
    const both = (): Values[keyof Values & string] | null =>
      join(field, mine(), other(), autosave.base());
    const actions = (
      <>
        {both() !== null && (
          <Button size="small" onClick={() => resolve(field, both() ?? mine()[field])}>
            Keep both
          </Button>
        )}
        <Button size="small" variant="secondary" onClick={() => resolve(field, mine()[field])}>
          Keep mine
        </Button>
        <Button size="small" variant="secondary" onClick={() => resolve(field, other()[field])}>
          Use theirs
        </Button>
      </>
    );
    return (
      <Notice
        key={field}
        tone="warning"
        title={`Someone else has changed ${labels[field]} to:`}
        action={actions}
      >
        <p className="wrap-anywhere whitespace-pre-line">
          {describe(field, theirs) || '(nothing)'}
        </p>
      </Notice>
    );
  });
}
