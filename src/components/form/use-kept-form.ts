import { useStore } from 'jotai';
import { useEffect, useRef, useState } from 'react';
import type { DefaultValues, FieldValues, UseFormReturn } from 'react-hook-form';
import { useLocation } from 'react-router-dom';
import type * as z from 'zod/mini';
import { authAtom } from '@/platform/session';
import { isCrashingAtom, useUnsent } from '@/platform/unsent';
import { useZodForm } from './use-zod-form';

interface Keeping<Values> {
  /** Tells apart the forms of one page. */
  name?: string;
  /** When this holds, the text also waits while its writer looks at another page. */
  isWorthKeeping?: (values: Values) => boolean;
  /** Of the record that the defaults come from. */
  version?: number;
}

interface Kept<Values> {
  values: Values;
  version?: number;
}

export interface KeptForm<Values extends FieldValues> extends UseFormReturn<Values> {
  /** The one that the text was written against, so that kept text cannot pass for a change to a later one. */
  version?: number;
  /** What is saved must not come back as unsent, even if the next screen fails. */
  onSaved: (values: Values) => void;
}

/** A form whose text is still there after a sign-in that expired, or a screen that failed. Never for passwords. */
export function useKeptForm<Values extends FieldValues>(
  schema: z.ZodMiniType<Values, Values>,
  defaultValues: NoInfer<DefaultValues<Values>>,
  { name = '', isWorthKeeping, version: loaded }: Keeping<Values> = {},
): KeptForm<Values> {
  const store = useStore();
  const unsent = useUnsent<Kept<Values>>(`${useLocation().pathname}#${name}`);
  const [kept] = useState(() => unsent.read());
  const version = kept ? kept.version : loaded;
  const settled = useRef(JSON.stringify(defaultValues));
  const form = useZodForm(schema, defaultValues);
  const { getValues, reset } = form;

  // Not as the defaults, or a form that empties itself once sent would show the text again.
  useEffect(() => kept && reset(kept.values, { keepDefaultValues: true }), [kept, reset]);

  useEffect(() => {
    function leave(): void {
      const [auth, values] = [store.get(authAtom), getValues()];
      const keeps =
        auth.status === 'signed-out'
          ? auth.lostContextId
          : store.get(isCrashingAtom) || isWorthKeeping?.(values);
      // A form with nothing new in it must start from fresh data next time.
      if (keeps && JSON.stringify(values) !== settled.current) unsent.keep({ values, version });
    }
    unsent.forget();
    return leave;
  }, [getValues, isWorthKeeping, store, unsent, version]);

  function onSaved(values: Values): void {
    const saved = JSON.stringify(values);
    if (JSON.stringify(getValues()) === saved) settled.current = saved;
    // The form may have left the screen before the answer came.
    if (JSON.stringify(unsent.read()?.values) === saved) unsent.forget();
  }
  return { ...form, version, onSaved };
}
