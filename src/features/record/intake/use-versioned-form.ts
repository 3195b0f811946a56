import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { UseFormReturn } from 'react-hook-form';
import { ApiError } from '@core/client/errors';
import type { Author } from '@core/contract/shapes';
import type { DraftKeeper } from '@core/editing/draft-keeper';
import { editedFields } from '@core/record/intake/changes';
import { findConflict, type Clash, type Conflict } from '@core/record/intake/conflicts';
import type { Draft } from '@core/record/intake/contract';
import type { Answers, Section } from '@core/record/intake/section';
import { onEdit } from '@/components/form/on-edit';
import { useZodForm } from '@/components/form/use-zod-form';
import type { Choice } from './conflict-panel';

/** What the server holds, which edits are made against. */
export interface Saved {
  version: number;
  answers: Answers;
  updatedBy: Author | null;
}

interface Options<Values extends Answers> {
  section: Section<Values>;
  saved: Saved;
  draft: Draft | null;
  keeper: DraftKeeper<Draft>;
  /** Rejects with `stale-version` when someone else has saved since `version`. */
  save: (edits: Answers, version: number, values: Values) => Promise<unknown>;
  reload: () => Promise<Saved>;
}

interface VersionedForm<Values extends Answers = Answers> {
  form: UseFormReturn<Values>;
  conflict: (Conflict & { by: Author | null }) | null;
  choose: (clash: Clash, choice: Choice) => void;
  /** False when nothing was saved because there is a conflict to look at. */
  submit: (values: Values) => Promise<boolean>;
}

function onlyFieldsOf(section: Section, answers: Answers): Answers {
  return Object.fromEntries(Object.entries(answers).filter(([field]) => field in section.empty));
}

/** A form over something that others may save meanwhile: it drafts its edits, and never overwrites unasked. */
export function useVersionedForm<Values extends Answers>(
  options: Options<Values>,
): VersionedForm<Values>;
export function useVersionedForm({
  section,
  saved,
  draft,
  keeper,
  save,
  reload,
}: Options<Answers>): VersionedForm {
  const drafted = onlyFieldsOf(section, draft?.answers ?? {});
  const [conflict, setConflict] = useState<VersionedForm['conflict']>(() => {
    const found =
      draft &&
      draft.baseVersion !== saved.version &&
      findConflict(section, null, drafted, saved.answers);
    return found && found.clashes.length > 0 ? { ...found, by: saved.updatedBy } : null;
  });
  const base = useRef({ ...saved, answers: onlyFieldsOf(section, saved.answers) });
  // Stays behind while a clash is open, so that reloading the page cannot settle it in silence.
  const draftVersion = useRef(conflict && draft ? draft.baseVersion : saved.version);
  const form = useZodForm(section.schema, { ...onlyFieldsOf(section, saved.answers), ...drafted });
  const { subscribe, getValues } = form;

  function keepDraft(): void {
    const answers = editedFields(base.current.answers, getValues());
    keeper.set(
      Object.keys(answers).length > 0 ? { baseVersion: draftVersion.current, answers } : null,
    );
  }

  const keepEdit = useEffectEvent(keepDraft);
  useEffect(() => onEdit({ subscribe, getValues }, () => keepEdit()), [getValues, subscribe]);

  function rebase(latest: Awaited<ReturnType<typeof reload>>): void {
    const answers = onlyFieldsOf(section, latest.answers);
    const edits = editedFields(base.current.answers, getValues());
    const found = findConflict(section, base.current.answers, edits, answers);
    base.current = { ...latest, answers };
    if (found.clashes.length === 0) draftVersion.current = latest.version;
    form.reset({ ...answers, ...edits });
    setConflict({ ...found, by: latest.updatedBy });
    keepDraft();
  }

  return {
    form,
    conflict,
    choose({ field, both }, choice) {
      if (!conflict) return;
      const clashes = conflict.clashes.filter((clash) => clash.field !== field);
      if (clashes.length === 0) draftVersion.current = base.current.version;
      if (choice !== 'mine')
        form.reset({
          ...getValues(),
          [field]: choice === 'both' ? both : base.current.answers[field],
        });
      setConflict({ ...conflict, clashes });
      keepDraft();
    },
    async submit(values) {
      if (conflict?.clashes.length)
        throw new Error('Choose what to keep for each answer that someone else also changed.');
      await keeper.flush();
      const edits = editedFields(base.current.answers, values);
      try {
        await save(edits, base.current.version, values);
      } catch (error) {
        if (!(error instanceof ApiError && error.code === 'stale-version')) throw error;
        const latest = await reload();
        // The later save may be this form's own, whose answer was lost.
        if (Object.keys(editedFields(latest.answers, edits)).length > 0) {
          rebase(latest);
          return false;
        }
      }
      // The server keeps a draft that differs from the save, as when its last edits never arrived.
      keeper.set(null);
      await keeper.flush();
      return true;
    },
  };
}
