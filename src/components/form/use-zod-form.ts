import { standardSchemaResolver } from '@hookform/resolvers/standard-schema';
import { useEffect } from 'react';
import { useForm, type DefaultValues, type FieldValues, type UseFormReturn } from 'react-hook-form';
import type * as z from 'zod/mini';

/** Checks the whole form on every change, because a rule may join two fields. */
export function useZodForm<Values extends FieldValues>(
  schema: z.ZodMiniType<Values, Values>,
  defaultValues: NoInfer<DefaultValues<Values>>,
): UseFormReturn<Values> {
  const form = useForm<Values>({
    resolver: standardSchemaResolver(schema),
    defaultValues,
    shouldFocusError: false,
  });
  const { subscribe, trigger } = form;
  useEffect(() => {
    void trigger();
    return subscribe({
      formState: { values: true },
      callback: ({ values }) => void (values && trigger()),
    });
  }, [subscribe, trigger]);
  return form;
}
