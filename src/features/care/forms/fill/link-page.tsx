import { CircleCheck, Unlink } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import type { Answers } from '@core/care/forms/lay-out';
import {
  openFormLink,
  saveLinkedDraft,
  submitLinkedForm,
  uploadLinkedFile,
} from '@core/care/forms/link-use-cases';
import type { LinkedForms } from '@core/care/forms/request-contract';
import type { FormToFill } from '@core/care/forms/response-contract';
import { ApiError } from '@core/client/errors';
import { createDraftKeeper, type DraftStatus } from '@core/editing/draft-keeper';
import { countOf } from '@core/time/format';
import { AuthCard } from '@/components/ui/auth-card';
import { Button, ButtonLink } from '@/components/ui/button';
import { Heading, UnderHeading } from '@/components/ui/heading';
import { Loaded } from '@/components/ui/loaded';
import { useSending } from '@/hooks/draft-keeper';
import { useRead, useUseCase } from '@/hooks/use-cases';
import { FormFiller } from './form-filler';
import { UrgentHelp } from './places';

/** With no login there is nobody to keep unsent text for, once the page is gone. */
const NO_MEMORY = { keep: () => undefined, forget: () => undefined };

interface LinkedFormProps {
  token: string;
  form: FormToFill;
  givenName: string;
  onSent: (urgentHelp: string | null) => void;
  onSkip: () => void;
}

function LinkedForm({ token, form, givenName, onSent, onSkip }: LinkedFormProps): ReactNode {
  const { formId } = form;
  const [save, upload, submit] = [
    useUseCase(saveLinkedDraft),
    useUseCase(uploadLinkedFile),
    useUseCase(submitLinkedForm),
  ];
  const [status, onStatus] = useState<DraftStatus>(form.draft ? 'kept' : 'none');
  const [keeper] = useState(() =>
    createDraftKeeper<Answers>({
      memory: NO_MEMORY,
      onStatus,
      send: (answers) => save({ body: { token, formId, answers: answers ?? {} } }),
    }),
  );
  useSending(keeper);
  return (
    <FormFiller
      form={form}
      givenName={givenName}
      draft={{ initial: form.draft, keeper, status }}
      upload={(body) => upload({ token, formId, body })}
      send={async (submission) =>
        onSent((await submit({ body: { token, ...submission } })).urgentHelp)
      }
    >
      <Button variant="quiet" onClick={onSkip}>
        Skip for now
      </Button>
    </FormFiller>
  );
}

function OneByOne({ token, linked }: { token: string; linked: LinkedForms }): ReactNode {
  // As they were when the page opened: each that is sent leaves the server's list.
  const [{ givenName, practiceName, forms }] = useState(linked);
  const [{ step, skipped }, setProgress] = useState({ step: 0, skipped: 0 });
  const [urgentHelp, setUrgentHelp] = useState<string | null>(null);
  // A link in an email opens a tab of its own. A booking's page may have a sibling's forms waiting.
  const hasWayBack = history.length > 1;
  useEffect(() => {
    if (step > 0) scrollTo({ top: 0 });
  }, [step]);

  const form = forms[step];
  const help = urgentHelp && (
    <UrgentHelp text={urgentHelp}>{practiceName} has been told.</UrgentHelp>
  );
  if (!form)
    return (
      <AuthCard
        title={skipped > 0 ? 'Not finished yet' : 'All done'}
        outcome={{ icon: CircleCheck, tone: skipped > 0 ? 'warning' : 'success' }}
        description={
          skipped > 0
            ? `${practiceName} is still waiting for ${countOf(skipped, 'form')} for ${givenName}.`
            : `${practiceName} has all the forms that it needs for ${givenName}.`
        }
      >
        {help}
        {skipped > 0 && <Button onClick={() => location.reload()}>Go on now</Button>}
        {hasWayBack && (
          <Button variant="secondary" onClick={() => history.back()}>
            Go back
          </Button>
        )}
      </AuthCard>
    );

  return (
    // A new card takes the focus to its heading. Its title is the page's too, so it names nobody.
    <AuthCard
      wide
      key={step}
      title={`Form ${step + 1} of ${forms.length}`}
      description={
        <p className="text-base text-ink">
          For <strong className="font-medium">{givenName}</strong>, at {practiceName}
        </p>
      }
    >
      {help}
      <Heading className="border-t pt-5 text-xl font-medium wrap-anywhere">
        {form.definition.title}
      </Heading>
      <UnderHeading>
        <LinkedForm
          token={token}
          form={form}
          givenName={givenName}
          onSent={(text) => {
            setUrgentHelp(text ?? urgentHelp);
            setProgress({ step: step + 1, skipped });
          }}
          onSkip={() => setProgress({ step: step + 1, skipped: skipped + 1 })}
        />
      </UnderHeading>
    </AuthCard>
  );
}

/** For whoever holds the secret link, with no login. */
export function LinkPage(): ReactNode {
  const { token = '' } = useParams();
  const query = useRead(openFormLink, { body: { token } }, { cache: 'never', steady: true });
  if (query.error instanceof ApiError && query.error.status === 404)
    return (
      <AuthCard
        title="This link no longer works"
        outcome={{ icon: Unlink, tone: 'warning' }}
        description="Use the link in the latest email, or ask the practice for a new one. If you have a login, the forms are waiting there."
      >
        <ButtonLink to="/forms" variant="secondary">
          Log in
        </ButtonLink>
      </AuthCard>
    );
  return (
    <Loaded query={query}>
      {(linked) => <OneByOne key={token} token={token} linked={linked} />}
    </Loaded>
  );
}
