import { useStore } from 'jotai';
import { useEffect, useState } from 'react';
import type { DefaultValues, FieldValues, UseFormReturn } from 'react-hook-form';
import { useLocation } from 'react-router-dom';
import type * as z from 'zod/mini';
import { authAtom } from '@/platform/session';
import { useUnsent } from '@/platform/unsent';
import { useZodForm } from './use-zod-form';

/** A form whose text is still there after a sign-in that expired while it was being filled in. Never for passwords. */
export function useKeptForm<Values extends FieldValues>(
  schema: z.ZodMiniType<Values, Values>,
  defaultValues: NoInfer<DefaultValues<Values>>,
  name = '',
): UseFormReturn<Values> {
  const store = useStore();
  const unsent = useUnsent<Values>(`${useLocation().pathname}#${name}`);
  const [kept] = useState(() => unsent.read());
  const form = useZodForm(schema, defaultValues);
  const { getValues, reset } = form;

  // Not as the defaults, or a form that empties itself once sent would show the text again.
  useEffect(() => kept && reset(kept, { keepDefaultValues: true }), [kept, reset]);

  useEffect(() => {
    unsent.forget();
    return () => {
      const auth = store.get(authAtom);
      if (auth.status === 'signed-out' && auth.lostContextId) unsent.keep(getValues());
    };
  }, [getValues, store, unsent]);
  return form;
}
