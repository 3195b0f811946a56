import type { ReactNode } from 'react';
import { useFormState } from 'react-hook-form';
import type { Thread } from '@core/operator/support/contract';
import { replyForm } from '@core/operator/support/ticket';
import { formatInstant } from '@core/time/format';
import { Drafted, type LoadedDraft } from '@/components/form/drafted';
import { Form } from '@/components/form/form';
import { SubmitButton } from '@/components/form/submit-button';
import { TextAreaField } from '@/components/form/text-fields';
import { useDraftedForm } from '@/components/form/use-drafted-form';
import { Badge } from '@/components/ui/badge';
import { cn } from '@/components/ui/class-names';
import { Notice } from '@/components/ui/notice';

interface ConversationProps {
  thread: Thread;
  send: (body: { message: string }) => Promise<unknown>;
}

function Reply({ thread, send, draft }: ConversationProps & { draft: LoadedDraft }): ReactNode {
  const form = useDraftedForm(replyForm, { message: '' }, draft);
  const { isDirty } = useFormState({ control: form.control });
  // A ticket may be closed while a reply is being typed, and the text must not vanish.
  if (thread.status === 'closed' && !isDirty) return null;
  return (
    <Form form={form} onSubmit={send} failureTitle="This was not sent" resetsOnSuccess>
      <TextAreaField
        control={form.control}
        name="message"
        label="Reply"
        hint="Do not put health details in a ticket."
      />
      <div>
        <SubmitButton>Send reply</SubmitButton>
      </div>
    </Form>
  );
}

export function Conversation({ thread, send }: ConversationProps): ReactNode {
  const isClosed = thread.status === 'closed';
  return (
    <>
      <ol aria-label="Messages" className="space-y-3">
        {thread.messages.map(({ id, authorName, fromSupport, text, createdAt }) => (
          <li
            key={id}
            className={cn('space-y-2 card p-4 sm:px-6', fromSupport && 'border-l-4 border-l-navy')}
          >
            <p className="flex flex-wrap items-center gap-x-2">
              <span className="font-medium wrap-anywhere">{authorName}</span>
              {fromSupport && <Badge tone="info">Support</Badge>}
              <span className="text-xs text-muted">{formatInstant(createdAt)}</span>
            </p>
            <p className="wrap-anywhere whitespace-pre-line">{text}</p>
          </li>
        ))}
      </ol>
      {isClosed && (
        <Notice tone="info" title="This ticket is closed">
          Anything further needs a new one.
        </Notice>
      )}
      <Drafted name={`ticket ${thread.id}`}>
        {(draft) => <Reply thread={thread} send={send} draft={draft} />}
      </Drafted>
    </>
  );
}
