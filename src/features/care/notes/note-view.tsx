import { Suspense, useEffect, useState, type ReactNode } from 'react';
import type { Note } from '@core/care/notes/contract';
import { addendumForm, SOAP, type NoteContent } from '@core/care/notes/note';
import { addAddendum, keepNote, shareNote } from '@core/care/notes/use-cases';
import type { Pending } from '@core/editing/autosave';
import { codesOf } from '@core/rules/choice';
import { formatDate, formatInstant } from '@core/time/format';
import { deviceTimeZone } from '@core/time/time-zone';
import { wallClockAt } from '@core/time/wall-clock';
import { KeepToggle } from '@/components/care/keep-toggle';
import { useMayWrite } from '@/components/care/may-write';
import { SignedNoteContext } from '@/components/care/visit-context';
import { Drafted, type LoadedDraft } from '@/components/form/drafted';
import { Form } from '@/components/form/form';
import { SubmitButton } from '@/components/form/submit-button';
import { TextAreaField } from '@/components/form/text-fields';
import { useDraftedForm } from '@/components/form/use-drafted-form';
import { Cards } from '@/components/slices/slices';
import { ActionButton } from '@/components/ui/action-button';
import { Badge } from '@/components/ui/badge';
import { Heading } from '@/components/ui/heading';
import { Notice } from '@/components/ui/notice';
import { Page } from '@/components/ui/page';
import { useRecord } from '@/hooks/record';
import { useRight } from '@/hooks/session';
import { useToday } from '@/hooks/today';
import { useUnsent } from '@/hooks/unsent';
import { useAction } from '@/hooks/use-cases';
import { AfterVisit } from './after-visit';

function Passage({ title, text }: { title: string; text: string }): ReactNode {
  return (
    <div className="space-y-1 p-4 sm:px-6">
      <Heading className="text-xs font-medium text-muted">{title}</Heading>
      <p className="wrap-anywhere whitespace-pre-wrap">{text}</p>
    </div>
  );
}

/** What was being typed when someone else signed. */
function unsavedOf(pending: Pending<NoteContent> | undefined, { content }: Note): string {
  return codesOf(SOAP)
    .filter(
      (section) =>
        pending && ![pending.base[section], content[section]].includes(pending.mine[section]),
    )
    .map((section) => `${SOAP[section]}: ${pending?.mine[section]}`)
    .join('\n\n');
}

function AddendumForm({ note, draft }: { note: Note; draft: LoadedDraft }): ReactNode {
  const [{ patientId }, add, memory] = [
    useRecord(),
    useAction(addAddendum),
    useUnsent<Pending<NoteContent>>(note.id),
  ];
  const [unsaved, setUnsaved] = useState(() => unsavedOf(memory.read(), note));
  const form = useDraftedForm(addendumForm, { text: '' }, draft);
  const { setValue } = form;
  useEffect(() => {
    if (unsaved) setValue('text', unsaved);
    else memory.forget();
  }, [memory, setValue, unsaved]);
  return (
    <Form
      form={form}
      resetsOnSuccess
      onSubmit={(body) =>
        add.mutateAsync({ patientId, noteId: note.id, body }).then(() => setUnsaved(''))
      }
      className="gap-3"
    >
      {unsaved && (
        <Notice tone="warning" title="This note was signed before your text was saved">
          Your text is below, ready to add.
        </Notice>
      )}
      <TextAreaField
        control={form.control}
        name="text"
        label="Addendum"
        hint={note.isShared ? 'The patient will see it too.' : undefined}
      />
      <div>
        <SubmitButton variant="secondary">Add addendum</SubmitButton>
      </div>
    </Form>
  );
}

function describeOrigin({ authorName, practiceName, signedAt, isImported }: Note): string {
  if (!signedAt) return `An unsigned draft, started by ${authorName}`;
  return isImported
    ? `Written by ${authorName} in another system, and imported by ${practiceName} on ${formatInstant(signedAt)}`
    : `Signed by ${authorName}, ${practiceName}, on ${formatInstant(signedAt)}`;
}

export function NoteView({ note }: { note: Note }): ReactNode {
  const { id: noteId, content, signedAt, isShared, isAuthor, isImported, addenda } = note;
  const [{ patientId, isOwn, pathTo }, mayWrite, share] = [
    useRecord(),
    useMayWrite(),
    useAction(shareNote),
  ];
  const [today, keep, mayKeep] = [useToday(), useAction(keepNote), useRight('edit-charts')];
  const setKept = (isKeptFromGuardians: boolean): Promise<unknown> =>
    keep.mutateAsync({ patientId, noteId, body: { isKeptFromGuardians } });
  const sharing = signedAt && !isOwn && (
    <div className="flex flex-wrap items-center gap-3">
      <Badge tone={isShared ? 'info' : 'neutral'}>
        {isShared ? 'The patient can see this' : 'Not shared with the patient'}
      </Badge>
      {isAuthor && mayWrite && (
        <ActionButton
          size="small"
          action={() => share.mutateAsync({ patientId, noteId, body: { isShared: !isShared } })}
        >
          {isShared ? 'Hide' : 'Share'}
        </ActionButton>
      )}
    </div>
  );
  return (
    <Page
      narrow
      title={`${isImported ? 'Imported note' : 'Visit'} of ${formatDate(content.date)}`}
      description={describeOrigin(note)}
      back={{ to: pathTo('/notes'), label: 'Visit notes' }}
      actions={sharing}
    >
      <KeepToggle
        isKept={note.isKeptFromGuardians}
        onChange={mayKeep && signedAt ? setKept : undefined}
      />
      {mayWrite &&
        signedAt &&
        !isImported &&
        wallClockAt(new Date(signedAt), deviceTimeZone()).date === today && (
          <AfterVisit note={note} />
        )}
      <div className="divide-y card empty:hidden">
        {codesOf(SOAP).map(
          (section) =>
            content[section].trim() && (
              <Passage
                key={section}
                title={isImported && section === 'subjective' ? 'Note' : SOAP[section]}
                text={content[section].trim()}
              />
            ),
        )}
      </div>
      {addenda.map((addendum) => (
        <div key={addendum.id} className="card border-l-4 border-l-navy">
          <Passage
            title={`Addendum by ${addendum.authorName}, ${formatInstant(addendum.createdAt)}`}
            text={addendum.text}
          />
        </div>
      ))}
      {signedAt && mayWrite && (
        <Drafted name={`addendum ${noteId}`}>
          {(draft) => <AddendumForm note={note} draft={draft} />}
        </Drafted>
      )}
      {signedAt && (
        <SignedNoteContext value={note}>
          <Suspense>
            <Cards at="below-note" />
          </Suspense>
        </SignedNoteContext>
      )}
    </Page>
  );
}
