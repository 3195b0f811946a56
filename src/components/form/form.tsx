import { useIsMutating } from '@tanstack/react-query';
import { use, useCallback, useEffect, useId, useRef, useState, type ReactNode } from 'react';
import { useFormState, type FieldValues, type Path, type UseFormReturn } from 'react-hook-form';
import { ApiError } from '@core/client/errors';
import { resumeTries } from '@core/client/use-case';
import { cn } from '@/components/ui/class-names';
import { Notice } from '@/components/ui/notice';
import { useCatchUpOnLeaving } from '@/hooks/catch-up';
import { errorCause, errorTitle } from '@/hooks/error-message';
import { ResolveContext } from '@/hooks/use-cases';
import { CaughtUp } from './caught-up';
import { DraftState } from './draft-state';
import { FormStatus, RegisterField, type Problem, type RegisteredField } from './field-registry';
import { problemsOf } from './problems';
import type { Versioning } from './use-base';
import type { Drafting } from './use-drafted-form';
import { WHILE_SAVING } from './while-saving';

function ProblemLinks({ problems }: { problems: Problem[] }): ReactNode {
  return (
    <ul className="space-y-1">
      {problems.map(({ id, label, message }) => (
        <li key={id}>
          <button
            type="button"
            className="min-h-6 text-left link"
            onClick={() => document.getElementById(id)?.focus()}
          >
            {label.replace(/[?.]$/, '')}: {message}
          </button>
        </li>
      ))}
    </ul>
  );
}

function isStale(error: unknown): boolean {
  return error instanceof ApiError && error.code === 'stale-version';
}

interface FormProps<Values extends FieldValues> {
  form: UseFormReturn<Values> &
    Partial<Versioning & Drafting> & { onSaved?: (values: Values) => void };
  /** If it throws, the form says why and keeps what was typed. */
  onSubmit: (values: Values) => Promise<unknown>;
  onFailure?: (error: unknown) => void;
  failureTitle?: string;
  /** For a form that stays on the page, ready for another entry. */
  resetsOnSuccess?: boolean;
  className?: string;
  children: ReactNode;
}

export function Form<Values extends FieldValues>(props: FormProps<Values>): ReactNode {
  const {
    form,
    onSubmit,
    onFailure,
    failureTitle = 'This was not saved',
    resetsOnSuccess,
    className,
    children,
  } = props;
  const { errors, isValid, isSubmitting, submitCount } = useFormState({ control: form.control });
  const uploadKey = [useId()];
  const isBusy = useIsMutating({ mutationKey: uploadKey }) > 0 || isSubmitting;
  const [fields, setFields] = useState<RegisteredField[]>([]);
  const [failure, setFailure] = useState<{ error: unknown } | null>(null);
  const summary = useRef<HTMLDivElement>(null);
  const resolve = use(ResolveContext);
  useCatchUpOnLeaving(failure?.error);

  const register = useCallback((field: RegisteredField) => {
    setFields((others) => [...others, field]);
    return () => setFields((all) => all.filter((each) => each !== field));
  }, []);

  const { problems, unplaced } = problemsOf(errors, fields);

  useEffect(() => {
    if (submitCount > 0) summary.current?.focus();
  }, [submitCount]);

  function showRefusal(error: unknown): void {
    const refused = Object.entries(error instanceof ApiError ? error.fields : {});
    // The request may nest this form's fields, as in `practiceProfile.zip`.
    const placed = refused.filter(([path, message]) => {
      const field = fields.find(({ name }) => path === name || path.endsWith(`.${name}`));
      if (field) form.setError(field.name as Path<Values>, { message });
      return field;
    });
    if (refused.length === 0 || placed.length < refused.length) setFailure({ error });
    if (isStale(error)) form.catchUp?.();
    onFailure?.(error);
  }

  async function submit(): Promise<void> {
    let isSaved = false;
    const typed = form.getValues();
    setFailure(null);
    await form.handleSubmit((values) => {
      if (form.draft?.wasRestored) resolve(resumeTries)();
      return onSubmit(values).then(() => (isSaved = true), showRefusal);
    })();
    if (!isSaved) return;
    if (resetsOnSuccess) form.reset();
    form.onSaved?.(typed);
  }

  const isRefused = submitCount > 0 && problems.length + unplaced.length > 0;
  return (
    <form
      noValidate
      className={cn('grid grid-cols-1', className ?? 'gap-5')}
      {...(isSubmitting && WHILE_SAVING)}
      onSubmit={(event) => {
        event.preventDefault();
        // A dialog's form is inside another as far as React's events go.
        event.stopPropagation();
        if (!isBusy) void submit();
      }}
    >
      {(failure !== null || isRefused) && (
        <Notice
          ref={summary}
          tone="error"
          title={failure === null ? 'Check these answers' : errorTitle(failure.error, failureTitle)}
        >
          {failure && <p>{errorCause(failure.error)}</p>}
          {isStale(failure?.error) && form.overruled && (
            <CaughtUp overruled={form.overruled} fields={fields} />
          )}
          {isRefused && <ProblemLinks problems={problems} />}
          {isRefused && unplaced.map((message) => <p key={message}>{message}</p>)}
        </Notice>
      )}
      <RegisterField value={register}>
        <FormStatus value={{ problems, isValid, isBusy, uploadKey, onCancel: form.draft?.discard }}>
          {children}
        </FormStatus>
      </RegisterField>
      {form.draft && <DraftState status={form.draft.status} />}
    </form>
  );
}
