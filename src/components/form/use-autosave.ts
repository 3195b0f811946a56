import { useStore } from 'jotai';
import { useEffect, useState } from 'react';
import type { FieldValues, Path, PathValue, UseFormReturn } from 'react-hook-form';
import type * as z from 'zod/mini';
import {
  createAutosave,
  type Autosave,
  type Pending,
  type SaveState,
  type Stored,
} from '@core/editing/autosave';
import type { Edits } from '@core/editing/edits';
import { authAtom, useSession } from '@/hooks/session';
import { useUnsent } from '@/hooks/unsent';
import { useAwaitedByForms, useRefreshReads } from '@/hooks/use-cases';

const SAVE_EVERY_MS = 1500;

export interface Draft<Values> {
  id: string;
  /** What a draft may hold, field by field. */
  shape: Record<keyof Values, z.ZodMiniType>;
  stored: Stored<Values>;
  send: (edits: Edits<Values>) => Promise<Stored<Values>>;
  load: () => Promise<Stored<Values>>;
}

/** Saves a form as one types. What cannot be sent waits in memory under the draft's id. */
export function useAutosave<Values extends FieldValues>(
  form: UseFormReturn<Values>,
  { id, shape, stored, send, load }: Draft<Values>,
): Autosave<Values> & SaveState<Values> {
  const [{ sessionId }, store, refreshReads] = [useSession(), useStore(), useRefreshReads()];
  const awaited = useAwaitedByForms();
  const memory = useUnsent<Pending<Values>>(id);
  const [state, onState] = useState<SaveState<Values>>({
    isSaved: true,
    isHeld: false,
    error: null,
    theirs: {},
  });

  const [{ autosave, listen }] = useState(() => {
    let isShowing = false;
    // One person's text must not go out under the next one's sign-in.
    function assertSameSession(): void {
      const auth = store.get(authAtom);
      if (auth.status !== 'signed-in' || auth.session.sessionId !== sessionId)
        throw new Error('Signed out');
    }
    const created = createAutosave<Values>({
      stored,
      memory,
      onState,
      isValid: (field, value) => shape[field].safeParse(value).success,
      load: () => Promise.resolve().then(assertSameSession).then(load),
      send: (edits) =>
        Promise.resolve()
          .then(assertSameSession)
          .then(() => send(edits)),
      show(field, value) {
        isShowing = true;
        form.setValue(field as Path<Values>, value as PathValue<Values, Path<Values>>);
        isShowing = false;
      },
    });
    function callback(): void {
      if (!isShowing) created.set(form.getValues());
    }
    return {
      autosave: created,
      listen: () => form.subscribe({ formState: { values: true }, callback }),
    };
  });

  useEffect(() => {
    autosave.resume();
    const stopListening = listen();
    let isSaving = false;
    function save(): void {
      if (isSaving) return;
      isSaving = true;
      void autosave.flush().then(() => (isSaving = false));
    }
    const timer = setInterval(save, SAVE_EVERY_MS);
    const onVisibility = (): void => (document.hidden ? save() : void autosave.refresh());
    document.addEventListener('visibilitychange', onVisibility);
    return () => {
      document.removeEventListener('visibilitychange', onVisibility);
      clearInterval(timer);
      stopListening();
      if (memory.read()) void awaited(autosave.flush()).then(refreshReads);
    };
  }, [autosave, awaited, listen, memory, refreshReads]);

  return { ...autosave, ...state };
}
