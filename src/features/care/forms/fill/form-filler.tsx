import { useIsMutating, useMutation } from '@tanstack/react-query';
import { useEffect, useId, useMemo, useRef, useState, type ReactNode } from 'react';
import { isConsent, isQuestion } from '@core/care/forms/definition';
import { evaluate } from '@core/care/forms/evaluate';
import { fitDraft, flatten, withAnswer, type Answers, type Place } from '@core/care/forms/lay-out';
import type { Submission } from '@core/care/forms/response-contract';
import { isSigning } from '@core/care/forms/values';
import { ApiError } from '@core/client/errors';
import { DraftState } from '@/components/form/draft-state';
import { afterClick } from '@/components/form/use-field';
import { WHILE_SAVING } from '@/components/form/while-saving';
import { Button } from '@/components/ui/button';
import { Notice } from '@/components/ui/notice';
import type { KeptDraft } from '@/hooks/draft-keeper';
import { errorCause, errorTitle } from '@/hooks/error-message';
import { UPLOADS } from './file-question';
import { FillingContext, type Filling } from './filling';
import { Places } from './places';

interface FormFillerProps extends Pick<Filling, 'form' | 'givenName' | 'upload'> {
  /** Left out in a preview, where nothing is kept. */
  draft?: KeptDraft<Answers>;
  send: (submission: Submission) => Promise<unknown>;
  /** Staff may record a form that the patient would not finish. */
  mayLeaveUnfinished?: boolean;
  /** Beside the button that sends it. */
  children?: ReactNode;
}

function keyOf({ path }: Place): string {
  return path.join('.');
}

export function FormFiller(props: FormFillerProps): ReactNode {
  const { form, givenName, upload, draft, send, mayLeaveUnfinished, children } = props;
  const { definition, formId, formVersion } = form;
  const prefix = useId();
  const summary = useRef<HTMLDivElement>(null);
  const [answers, setAnswers] = useState(() => fitDraft(definition.items, draft?.initial ?? {}));
  // An upload ends long after the render in which it began.
  const latest = useRef(answers);
  const [left, setLeft] = useState<string[]>([]);
  const [tries, setTries] = useState(0);
  const evaluation = useMemo(() => evaluate(definition, answers), [definition, answers]);
  const isUploading = useIsMutating(UPLOADS) > 0;

  const sending = useMutation({
    async mutationFn() {
      // Or a draft that is on its way could arrive after the form, and come back as unsent.
      await draft?.keeper.flush();
      await send({ formId, formVersion, answers: evaluation.answers });
      draft?.keeper.settle();
    },
    onError: () => setTries((count) => count + 1),
  });
  useEffect(() => {
    if (tries > 0) summary.current?.focus();
  }, [tries]);

  function problemAt(place: Place): string | undefined {
    if (place.error) return place.error;
    if (!evaluation.missing.includes(place)) return undefined;
    return place.item.type === 'signature' ? 'Sign the form' : 'Answer this question';
  }

  const idOf = (place: Place): string => prefix + encodeURIComponent(JSON.stringify(place.path));
  const set: Filling['set'] = (path, value) => {
    latest.current = withAnswer(latest.current, path, value);
    setAnswers(latest.current);
    // A signature is never kept unsent.
    if (!isSigning(value)) draft?.keeper.set(latest.current);
  };
  const fieldAt: Filling['fieldAt'] = (place) => {
    const [id, name] = [idOf(place), keyOf(place)];
    return {
      id,
      name,
      label: place.item.text,
      hint: place.item.help,
      value: place.given,
      onChange: sending.isPending ? () => undefined : (value) => set(place.path, value),
      isLocked: sending.isPending,
      onBlur: () => afterClick(() => setLeft((others) => [...others, name])),
      error: tries > 0 || (place.error && left.includes(name)) ? problemAt(place) : undefined,
      describedBy: `${id}-hint ${id}-error`,
    };
  };

  const problems = flatten(evaluation.places).filter(
    (place) => isQuestion(place.item) && problemAt(place),
  );
  // An answer that alerts must not wait for the rest.
  const mayGoUnfinished =
    (mayLeaveUnfinished || evaluation.alerts.length > 0) &&
    !isConsent(definition) &&
    !problems.some(({ error }) => error);
  const { error } = sending;

  return (
    <form
      noValidate
      className="grid grid-cols-1 gap-6 wrap-anywhere"
      {...(sending.isPending && WHILE_SAVING)}
      onSubmit={(event) => {
        event.preventDefault();
        event.stopPropagation();
        if (sending.isPending || sending.isSuccess || isUploading) return;
        if (problems.length > 0) setTries(tries + 1);
        else sending.mutate();
      }}
    >
      {definition.isExample && (
        <Notice tone="warning">
          This is an example text, which the practice has yet to check.
        </Notice>
      )}
      {definition.introduction && (
        <p dir="auto" className="whitespace-pre-line">
          {definition.introduction}
        </p>
      )}
      <FillingContext value={{ form, givenName, upload, set, fieldAt }}>
        <Places places={evaluation.places} />
      </FillingContext>
      {definition.credit && (
        <p className="text-xs whitespace-pre-line text-muted">{definition.credit}</p>
      )}
      {tries > 0 && (error || problems.length > 0) && (
        <Notice
          ref={summary}
          tone="error"
          title={error ? errorTitle(error, 'This was not sent') : 'Check these answers'}
        >
          {error && (
            <p>
              {(error instanceof ApiError && Object.values(error.fields).join('. ')) ||
                errorCause(error)}
            </p>
          )}
          {problems.map((place) => (
            <button
              key={keyOf(place)}
              type="button"
              className="block min-h-6 text-left link"
              onClick={() => document.getElementById(idOf(place))?.focus()}
            >
              {place.item.text.replace(/[?.:]$/, '')}: {problemAt(place)}
            </button>
          ))}
          {problems.length > 0 && mayGoUnfinished && (
            <Button
              variant="secondary"
              size="small"
              className="mt-2"
              busy={sending.isPending || isUploading}
              onClick={() => sending.mutate()}
            >
              Send it unfinished
            </Button>
          )}
        </Notice>
      )}
      <div className="flex flex-wrap items-center gap-3">
        <Button type="submit" busy={sending.isPending || isUploading}>
          {isConsent(definition) ? 'Sign and send' : 'Send'}
        </Button>
        {children}
      </div>
      {draft && <DraftState status={draft.status} />}
    </form>
  );
}
