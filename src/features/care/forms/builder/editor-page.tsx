import { useState, type ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import type { PracticeForm } from '@core/care/forms/contract';
import { hasPoints, isConsent } from '@core/care/forms/definition';
import { findFlaws } from '@core/care/forms/flaws';
import { getForm } from '@core/care/forms/use-cases';
import { countOf, formatInstant } from '@core/time/format';
import { DraftState } from '@/components/form/draft-state';
import { ActionButton } from '@/components/ui/action-button';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { ConfirmButton, ConfirmDialog } from '@/components/ui/confirm';
import { Loaded } from '@/components/ui/loaded';
import { Notice } from '@/components/ui/notice';
import { Page } from '@/components/ui/page';
import { StickyBar } from '@/components/ui/sticky-bar';
import { useToast } from '@/hooks/toast';
import { useRead } from '@/hooks/use-cases';
import { Pick, Tick, Words } from './controls';
import { ItemList } from './item-list';
import { BandRows } from './lists';
import { Preview } from './preview';
import { useFormDraft } from './use-form-draft';

const USUAL_MONTHS = [1, 3, 6, 12, 24, 36, 60];

function NotCarriedOver({ lost }: { lost: PracticeForm['notCarriedOver'] }): ReactNode {
  if (lost.length === 0) return null;
  return (
    <Notice
      tone="warning"
      title={`${countOf(lost.length, 'thing')} could not be carried over from the imported file`}
    >
      <ul className="list-disc space-y-1 pl-4 wrap-anywhere">
        {lost.map(({ linkId, text, reason }, index) => (
          <li key={index}>
            <span className="font-medium">{text.slice(0, 120) || linkId}</span>: {reason}
          </li>
        ))}
      </ul>
    </Notice>
  );
}

function describeState({ publishedVersion, hasDraft, isArchived }: PracticeForm): string {
  if (isArchived) return 'Archived. It cannot be sent, and its answers are kept.';
  if (publishedVersion === null) return 'A draft. It can be sent once it is published.';
  return `Version ${publishedVersion} is in use${hasDraft ? ', until these changes are published' : ''}.`;
}

function Editor({ form }: { form: PracticeForm }): ReactNode {
  const [{ saved, definition, status, refusal, edit, commit }, toast] = [
    useFormDraft(form),
    useToast(),
  ];
  const [dialog, setDialog] = useState<'preview' | 'publish' | null>(null);
  const [isChecked, setChecked] = useState(false);
  const { items, validMonths } = definition;
  const flaws = isChecked ? findFlaws(definition) : [];
  const hasChanges = saved.hasDraft || status !== 'none';
  const isPublished = saved.publishedVersion !== null;
  const months = [...new Set([...USUAL_MONTHS, validMonths ?? 1])].map(
    (count): [string, string] => [String(count), `For ${countOf(count, 'month')}`],
  );
  const discarding = {
    title: 'Discard these changes?',
    description: `The form goes back to version ${saved.publishedVersion}.`,
    confirmLabel: 'Discard',
    destructive: true,
    onConfirm: () => commit({ definition: null }),
  };
  const actions = (
    <>
      {hasChanges && isPublished && (
        <ConfirmButton question={discarding}>Discard changes</ConfirmButton>
      )}
      <ActionButton action={() => commit({ isArchived: !saved.isArchived })}>
        {saved.isArchived ? 'Use again' : 'Archive'}
      </ActionButton>
    </>
  );
  return (
    <Page
      narrow
      title="Edit a form"
      description={describeState(saved)}
      back={{ to: '/form-builder', label: 'Forms and consents' }}
      actions={actions}
    >
      <NotCarriedOver lost={saved.notCarriedOver} />
      {definition.isExample && (
        <Notice
          tone="warning"
          title="This is an example, to be checked by your practice"
          action={
            <Button variant="secondary" size="small" onClick={() => edit({ isExample: undefined })}>
              We have checked it
            </Button>
          }
        >
          It is not legal advice or a validated instrument. Patients are told that it is an example
          until you have checked it.
        </Notice>
      )}
      <div className="grid grid-cols-1 gap-4 card p-4 sm:p-6">
        <Words label="Title" value={definition.title} onChange={(title) => edit({ title })} />
        <Words
          isLong
          label="Introduction, if any"
          value={definition.introduction}
          onChange={(introduction) => edit({ introduction })}
        />
        {isConsent(definition) && (
          <Pick
            label="A signature stands"
            options={[['', 'Until it is withdrawn'], ...months]}
            value={String(validMonths ?? '')}
            onChange={(count) => edit({ validMonths: Number(count) || undefined })}
          />
        )}
      </div>
      <ItemList items={items} flaws={flaws} onChange={(next) => edit({ items: next })} />
      {(items.some(hasPoints) || Boolean(definition.bands?.length)) && (
        <Card
          title="Total score"
          description="The sum of the points. There is none while a scored question is unanswered."
        >
          <Tick
            label="Give a score"
            value={!definition.isUnscored}
            onChange={(isScored) => edit({ isUnscored: !isScored || undefined })}
          />
          <BandRows bands={definition.bands} onChange={(bands) => edit({ bands })} />
        </Card>
      )}
      {isPublished && (
        <Card title="Versions" description="Answers keep the version that was answered.">
          <ul>
            {saved.versions.map(({ number, publishedAt, by }) => (
              <li key={number}>
                Version {number}: {by}, {formatInstant(publishedAt)}
              </li>
            ))}
          </ul>
        </Card>
      )}
      <StickyBar>
        {(refusal || flaws.length > 0) && (
          <p role="alert" className="w-full font-medium text-danger">
            {refusal?.message ??
              flaws.find(({ linkId }) => linkId === null)?.message ??
              'Fix what is marked above, and then publish.'}
            {refusal?.code === 'stale-version' && ' Reload the page to see their changes.'}
          </p>
        )}
        {hasChanges && (
          <Button
            onClick={() => {
              const isFlawed = findFlaws(definition).length > 0;
              setChecked(isFlawed);
              if (!isFlawed) setDialog('publish');
            }}
          >
            Publish
          </Button>
        )}
        <Button variant="secondary" onClick={() => setDialog('preview')}>
          Preview
        </Button>
        <DraftState status={status} />
      </StickyBar>
      {dialog === 'preview' && <Preview definition={definition} onClose={() => setDialog(null)} />}
      {dialog === 'publish' && (
        <ConfirmDialog
          title={`Publish version ${(saved.publishedVersion ?? 0) + 1}?`}
          description={`From now on it is the one that patients are asked to fill in.${isPublished && isConsent(definition) ? ' Those who signed an earlier version are asked again when it is next sent.' : ''}`}
          confirmLabel="Publish"
          onConfirm={() =>
            commit({ publish: true }).then(() =>
              toast({ type: 'success', title: 'Form published' }),
            )
          }
          onClose={() => setDialog(null)}
        />
      )}
    </Page>
  );
}

export function EditorPage(): ReactNode {
  const { formId = '' } = useParams();
  return (
    <Loaded query={useRead(getForm, { formId }, { cache: 'never', steady: true })}>
      {(form) => <Editor key={formId} form={form} />}
    </Loaded>
  );
}
