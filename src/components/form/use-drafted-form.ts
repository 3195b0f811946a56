import { useEffect } from 'react';
import type { DefaultValues, FieldValues, UseFormReturn } from 'react-hook-form';
import type * as z from 'zod/mini';
import { discardFormDraft, saveFormDraft } from '@core/account/preferences/draft-use-cases';
import type { DraftStatus } from '@core/editing/draft-keeper';
import { isSame } from '@core/editing/rebase';
import { useDraftKeeper } from '@/hooks/draft-keeper';
import { useUseCase } from '@/hooks/use-cases';
import type { LoadedDraft } from './drafted';
import { onEdit } from './on-edit';
import { useBase, type Base, type Versioning } from './use-base';
import { useZodForm } from './use-zod-form';

export interface Drafting {
  draft: { status: DraftStatus; wasRestored: boolean; discard: () => void };
}

interface DraftedForm<Values extends FieldValues>
  extends UseFormReturn<Values>, Versioning, Drafting {
  onSaved: (values: Values) => void;
}

/** For prose: what is typed is kept on the server until it is sent, as a section's answers are. */
export function useDraftedForm<Values extends FieldValues>(
  schema: z.ZodMiniType<Values, Values>,
  defaultValues: NoInfer<DefaultValues<Values>>,
  { name, onServer, version }: LoadedDraft & { version?: number },
): DraftedForm<Values> {
  const [save, remove] = [useUseCase(saveFormDraft), useUseCase(discardFormDraft)];
  const { initial, keeper, status } = useDraftKeeper({
    name,
    onServer,
    send: (body) => (body ? save({ form: name, body }) : remove({ form: name })),
  });
  const form = useZodForm(schema, defaultValues);
  const { getValues, reset, subscribe } = form;

  // Only this form writes under its name. Not as the defaults, to which it returns once sent.
  useEffect(() => {
    // A draft may be older than one of the form's fields.
    if (initial)
      reset({ ...getValues(), ...(initial.values as Values) }, { keepDefaultValues: true });
  }, [getValues, initial, reset]);

  const latest = { values: defaultValues as Values, version };
  const first = (initial?.base ?? latest) as Base<Values>;
  const { base, settle, ...versioning } = useBase(form, first, latest);

  useEffect(
    () =>
      onEdit({ subscribe, getValues }, (values) =>
        keeper.set(isSame(values, base.current.values) ? null : { values, base: base.current }),
      ),
    [base, getValues, keeper, subscribe],
  );

  function discard(): void {
    if (status === 'none') return;
    keeper.set(null);
    void keeper.flush();
  }

  return {
    ...form,
    ...versioning,
    draft: { status, wasRestored: initial !== null, discard },
    onSaved(saved) {
      settle(saved);
      discard();
    },
  };
}
