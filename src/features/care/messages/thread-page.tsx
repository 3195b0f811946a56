import { Paperclip } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { useParams } from 'react-router-dom';
import { messageForm, type Conversation } from '@core/care/messages/contract';
import {
  assignThread,
  getAttachment,
  getThread,
  keepThread,
  listAssignees,
  markThreadRead,
  sendMessage,
  settleThread,
} from '@core/care/messages/use-cases';
import { formatSize } from '@core/limits';
import { namesOf } from '@core/rules/choice';
import { formatInstant } from '@core/time/format';
import { KeepToggle } from '@/components/care/keep-toggle';
import { Drafted, type LoadedDraft } from '@/components/form/drafted';
import { Form } from '@/components/form/form';
import { TextAreaField } from '@/components/form/text-fields';
import { useDraftedForm } from '@/components/form/use-drafted-form';
import { ActionButton } from '@/components/ui/action-button';
import { cn } from '@/components/ui/class-names';
import { SelectFilter } from '@/components/ui/filters';
import { Loaded } from '@/components/ui/loaded';
import { Notice } from '@/components/ui/notice';
import { Page } from '@/components/ui/page';
import { download } from '@/hooks/download';
import { errorMessage } from '@/hooks/error-message';
import { useRecord } from '@/hooks/record';
import { useAction, useRead, useUseCase } from '@/hooks/use-cases';
import { AttachAndSend } from './attachments-field';
import { NotForEmergencies } from './not-for-emergencies';

function Bubble({ message }: { message: Conversation['messages'][number] }): ReactNode {
  const [{ patientId, isOwn }, fetchFile] = [useRecord(), useUseCase(getAttachment)];
  const { text, author, attachments, createdAt } = message;
  const isOurs = (author.source === 'patient') === isOwn;
  return (
    <li
      className={cn(
        'w-fit max-w-[88%] space-y-1.5 card px-4 py-3',
        isOurs && 'ml-auto border-navy/15 bg-navy-soft',
      )}
    >
      <p className="text-xs text-muted">
        <span className="font-medium wrap-anywhere text-ink">{author.name}</span> ·{' '}
        {formatInstant(createdAt)}
      </p>
      <p className="wrap-anywhere whitespace-pre-line">{text}</p>
      {attachments.map(({ id: attachmentId, fileName, size }) => (
        <ActionButton
          key={attachmentId}
          size="small"
          className="mr-2 max-w-full"
          action={async () => download(await fetchFile({ patientId, attachmentId }), fileName)}
        >
          <Paperclip size={14} className="shrink-0" aria-hidden />
          <span className="truncate">{fileName}</span>
          <span className="font-normal text-muted">{formatSize(size)}</span>
        </ActionButton>
      ))}
    </li>
  );
}

function Handling({ thread }: { thread: Conversation }): ReactNode {
  const { id: threadId, patientId, assignee, needsReply, messages } = thread;
  const [assignees, assign, settle] = [
    useRead(listAssignees, {}),
    useAction(assignThread),
    useAction(settleThread),
  ];
  const chosen = assign.isPending ? assign.variables.body.assigneeId : assignee?.id;
  return (
    <>
      <div className="flex flex-wrap items-end gap-2">
        <SelectFilter
          label="Assigned to"
          any="Everyone"
          options={namesOf(assignees.data?.data ?? (assignee ? [assignee] : []))}
          value={chosen ?? undefined}
          onChange={(id) =>
            assign.mutate({ patientId, threadId, body: { assigneeId: id || null } })
          }
        />
        {needsReply && (
          <ActionButton
            action={() =>
              settle.mutateAsync({ patientId, threadId, body: { shown: messages.length } })
            }
          >
            No reply needed
          </ActionButton>
        )}
      </div>
      {assign.error && <Notice tone="error">{errorMessage(assign.error)}</Notice>}
    </>
  );
}

function Reply({ threadId, draft }: { threadId: string; draft: LoadedDraft }): ReactNode {
  const [{ patientId }, send] = [useRecord(), useAction(sendMessage)];
  const form = useDraftedForm(messageForm, { text: '', attachments: [] }, draft);
  const files = useWatch({ control: form.control, name: 'attachments' }) ?? [];
  return (
    <Form
      form={form}
      resetsOnSuccess
      failureTitle="This was not sent"
      onSubmit={(body) => send.mutateAsync({ patientId, threadId, body })}
      className="gap-3"
    >
      <TextAreaField control={form.control} name="text" label="Reply" />
      <AttachAndSend files={files} onChange={(next) => form.setValue('attachments', next)} />
    </Form>
  );
}

function Thread({ thread }: { thread: Conversation }): ReactNode {
  const { id: threadId, subject, practiceName, unread, messages } = thread;
  const [{ patientId, isOwn, pathTo }, { mutate: markRead }] = [
    useRecord(),
    useAction(markThreadRead),
  ];
  const keep = useAction(keepThread);
  const setKept = (isKeptFromGuardians: boolean): Promise<unknown> =>
    keep.mutateAsync({ patientId, threadId, body: { isKeptFromGuardians } });
  const shown = messages.length;
  useEffect(() => {
    if (unread > 0) markRead({ patientId, threadId, body: { shown } });
  }, [markRead, patientId, threadId, unread, shown]);
  return (
    <Page
      narrow
      title={subject}
      description={isOwn && `With ${practiceName}`}
      back={{ to: pathTo('/messages'), label: 'Messages' }}
    >
      <KeepToggle isKept={thread.isKeptFromGuardians} onChange={isOwn ? undefined : setKept} />
      {!isOwn && <Handling thread={thread} />}
      <ol aria-label="Messages" className="space-y-3">
        {messages.map((message) => (
          <Bubble key={message.id} message={message} />
        ))}
      </ol>
      <NotForEmergencies />
      {thread.isOpen ? (
        <Drafted name={`reply ${threadId}`}>
          {(draft) => <Reply threadId={threadId} draft={draft} />}
        </Drafted>
      ) : (
        <Notice tone="info" title="This conversation is closed">
          {isOwn
            ? `You no longer share your record with ${practiceName}.`
            : 'The patient no longer shares their record with your practice.'}
        </Notice>
      )}
    </Page>
  );
}

export function ThreadPage(): ReactNode {
  const [{ threadId = '' }, { patientId }] = [useParams(), useRecord()];
  // Not polled: a page left open would mark as read what nobody has seen.
  return (
    <Loaded query={useRead(getThread, { patientId, threadId })}>
      {(thread) => <Thread key={thread.id} thread={thread} />}
    </Loaded>
  );
}
