import { useStore } from 'jotai';
import { useEffect, useState } from 'react';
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
}

/** A form whose text is still there after a sign-in that expired, or a screen that failed. Never for passwords. */
export function useKeptForm<Values extends FieldValues>(
  schema: z.ZodMiniType<Values, Values>,
  defaultValues: NoInfer<DefaultValues<Values>>,
  { name = '', isWorthKeeping }: Keeping<Values> = {},
): UseFormReturn<Values> {
  const store = useStore();
  const unsent = useUnsent<Values>(`${useLocation().pathname}#${name}`);
  const [kept] = useState(() => unsent.read());
  const [untouched] = useState(() => JSON.stringify(defaultValues));
  const form = useZodForm(schema, defaultValues);
  const { getValues, reset } = form;

  // Not as the defaults, or a form that empties itself once sent would show the text again.
  useEffect(() => kept && reset(kept, { keepDefaultValues: true }), [kept, reset]);

  useEffect(() => {
    unsent.forget();
    return () => {
      const auth = store.get(authAtom);
      const keeps =
        auth.status === 'signed-out'
          ? auth.lostContextId
          : store.get(isCrashingAtom) || isWorthKeeping?.(getValues());
      // A form that nobody changed must start from fresh data next time.
      if (keeps && JSON.stringify(getValues()) !== untouched) unsent.keep(getValues());
    };
  }, [getValues, isWorthKeeping, store, unsent, untouched]);
  return form;
}
