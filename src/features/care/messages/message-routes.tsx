import { MessagesSquare, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { Navigate, Route, Routes } from 'react-router-dom';
import * as z from 'zod/mini';
import { actingFor } from '@core/account/sessions/session';
import { messageForm, subject } from '@core/care/messages/contract';
import { listThreads, startThread } from '@core/care/messages/use-cases';
import { namesOf } from '@core/rules/choice';
import { requiredLine } from '@core/rules/text';
import { useProxyWord } from '@/components/care/keep-toggle';
import { CheckboxField } from '@/components/form/checkbox-field';
import { Drafted, type LoadedDraft } from '@/components/form/drafted';
import { Form } from '@/components/form/form';
import { SelectField } from '@/components/form/select-field';
import { TextAreaField, TextField } from '@/components/form/text-fields';
import { useDraftedForm } from '@/components/form/use-drafted-form';
import { ButtonLink } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { Loaded } from '@/components/ui/loaded';
import { NotFound } from '@/components/ui/not-found';
import { Page } from '@/components/ui/page';
import { Settled } from '@/components/ui/settled';
import { useAddressFilters } from '@/hooks/address-filters';
import { useOnward } from '@/hooks/onward';
import { useRecord } from '@/hooks/record';
import { useSession } from '@/hooks/session';
import { useAction, useRead } from '@/hooks/use-cases';
import { AttachAndSend } from './attachments-field';
import { NotForEmergencies } from './not-for-emergencies';
import { ThreadList } from './thread-list';
import { ThreadPage } from './thread-page';

const newThreadForm = z.extend(messageForm, {
  subject,
  practiceId: requiredLine('Choose a practice'),
  isKeptFromGuardians: z.optional(z.boolean()),
});

function ThreadsPage(): ReactNode {
  const [{ patientId, isReadOnly, isOwn, pathTo }, { page }] = [useRecord(), useAddressFilters()];
  const threads = useRead(listThreads, { patientId, page }, { keepPrevious: true });
  const canWrite = Boolean(threads.data?.practices.length) && !isReadOnly;
  const write = canWrite && (
    <ButtonLink to={pathTo('/messages/new')}>
      <Plus size={16} aria-hidden /> New message
    </ButtonLink>
  );
  const whyNot = isOwn
    ? 'Join a practice to write to it.'
    : isReadOnly
      ? 'There were none when this copy was taken.'
      : 'A patient needs a login to read messages.';
  return (
    <Settled>
      <Page title="Messages" actions={write}>
        <NotForEmergencies />
        <Loaded query={threads}>
          {(loaded) => (
            <div className="overflow-clip card">
              {loaded.total === 0 && (
                <EmptyState icon={MessagesSquare} title="No messages">
                  {canWrite
                    ? 'Questions between visits, and their answers, are kept here.'
                    : whyNot}
                </EmptyState>
              )}
              <ThreadList
                threads={loaded}
                withWhom={isOwn ? 'practiceName' : undefined}
                linkTo={({ id }) => pathTo(`/messages/${id}`)}
              />
            </div>
          )}
        </Loaded>
      </Page>
    </Settled>
  );
}

function NewThreadForm({
  practices,
  draft,
}: {
  practices: { id: string; name: string }[];
  draft: LoadedDraft;
}): ReactNode {
  const [{ patientId, isOwn, pathTo }, start, navigate] = [
    useRecord(),
    useAction(startThread),
    useOnward(),
  ];
  const only = practices.length === 1 ? practices[0]?.id : undefined;
  const form = useDraftedForm(
    newThreadForm,
    {
      subject: '',
      text: '',
      attachments: [],
      practiceId: only ?? '',
    },
    draft,
  );
  const [{ control }, { context }, whom] = [form, useSession(), useProxyWord()];
  const files = useWatch({ control, name: 'attachments' }) ?? [];
  return (
    <Form
      form={form}
      failureTitle="This was not sent"
      className="gap-4 card p-4 sm:p-6"
      onSubmit={async (body) => {
        const { id } = await start.mutateAsync({ patientId, body });
        await navigate(pathTo(`/messages/${id}`));
      }}
    >
      {isOwn && (
        <SelectField
          control={control}
          name="practiceId"
          label="To"
          options={namesOf(practices)}
          blank={only ? undefined : 'Choose'}
        />
      )}
      <TextField control={control} name="subject" label="Subject" />
      <TextAreaField control={control} name="text" label="Message" />
      {!actingFor(context) && (
        <CheckboxField
          control={control}
          name="isKeptFromGuardians"
          label={`Keep this conversation from ${whom}`}
        />
      )}
      <AttachAndSend files={files} onChange={(next) => form.setValue('attachments', next)} />
    </Form>
  );
}

function NewThreadPage(): ReactNode {
  const { patientId, pathTo } = useRecord();
  return (
    <Page narrow title="New message" back={{ to: pathTo('/messages'), label: 'Messages' }}>
      <NotForEmergencies />
      <Loaded query={useRead(listThreads, { patientId, page: 1 })}>
        {({ practices }) =>
          practices.length > 0 ? (
            <Drafted name={`message ${patientId}`}>
              {(draft) => <NewThreadForm practices={practices} draft={draft} />}
            </Drafted>
          ) : (
            <Navigate to={pathTo('/messages')} replace />
          )
        }
      </Loaded>
    </Page>
  );
}

export function MessageRoutes(): ReactNode {
  return (
    <Routes>
      <Route index element={<ThreadsPage />} />
      <Route path="new" element={<NewThreadPage />} />
      <Route path=":threadId" element={<ThreadPage />} />
      <Route path="*" element={<NotFound />} />
    </Routes>
  );
}
