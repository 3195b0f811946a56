import { useEffect, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { SECTIONS } from '@core/record/intake/all-sections';
import type { Draft } from '@core/record/intake/contract';
import type { SectionRecord } from '@core/record/intake/section-endpoints';
import {
  getDraft,
  getIntake,
  SECTION_USE_CASES,
  type FormSectionKey,
} from '@core/record/intake/use-cases';
import { Withheld } from '@/components/clinical/withheld';
import { Form } from '@/components/form/form';
import { Loaded } from '@/components/ui/loaded';
import { Page } from '@/components/ui/page';
import { useIsForAnother } from '@/hooks/acting-for';
import { useOnward } from '@/hooks/onward';
import { useRecord } from '@/hooks/record';
import { useRefreshSession } from '@/hooks/session';
import { useToast } from '@/hooks/toast';
import { useRead, useRefreshReads, useUseCase } from '@/hooks/use-cases';
import { ConflictPanel } from './conflict-panel';
import { QUESTIONS } from './questions/all-questions';
import { SaveBar } from './save-bar';
import { useDraft } from './use-draft';
import { formPath, nextToDo, useBackToIntake } from './use-intake';
import { useVersionedForm, type Saved } from './use-versioned-form';

function toSaved(record: SectionRecord): Saved {
  return { version: record.version, updatedBy: record.updatedBy, answers: record };
}

/** A Change link names its field after the `#`. */
function useFocusOnLinkedField(): void {
  const field = useLocation().hash.slice(1);
  useEffect(() => {
    const frame = /^\w+$/.test(field) ? document.querySelector(`[data-field^="${field}"]`) : null;
    // After the shell has scrolled the new page to its top.
    const timer = setTimeout(() =>
      frame?.querySelector<HTMLElement>('input, textarea, select')?.focus(),
    );
    return () => clearTimeout(timer);
  }, [field]);
}

interface EditorProps {
  sectionKey: FormSectionKey;
  record: SectionRecord;
  serverDraft: Draft | null;
}

function Editor({ sectionKey: key, record, serverDraft }: EditorProps): ReactNode {
  const { patientId, isOwn, pathTo } = useRecord();
  const { get, upsert } = SECTION_USE_CASES[key];
  const [read, write, readIntake] = [useUseCase(get), useUseCase(upsert), useUseCase(getIntake)];
  const [toast, navigate, refreshSession, refreshReads] = [
    useToast(),
    useOnward(),
    useRefreshSession(),
    useRefreshReads(),
  ];
  const section = SECTIONS[key];
  const isFirstPass = isOwn && record.version === 0;
  const back = useBackToIntake().to;
  const { initial, keeper, status } = useDraft(key, serverDraft);
  const { form, conflict, choose, submit } = useVersionedForm({
    section,
    saved: toSaved(record),
    draft: initial,
    keeper,
    save: (edits, version) =>
      write({ patientId, body: { ...edits, version, isOnboarding: isFirstPass } }),
    async reload() {
      const latest = await read({ patientId });
      if (latest.withheld) throw new Error('The patient now withholds this section.');
      return toSaved(latest);
    },
  });
  useFocusOnLinkedField();

  async function moveOn(): Promise<void> {
    const intake = isFirstPass ? await readIntake({ patientId }).catch(() => null) : null;
    const next = intake && nextToDo(intake.sections, key);
    toast({ type: 'success', title: `${section.title} saved` });
    if (isOwn && key === 'general-information') void refreshSession();
    void refreshReads();
    await navigate(next ? formPath(next.key) : isFirstPass ? back : pathTo(`/intake/${key}`));
  }

  async function discard(): Promise<void> {
    keeper.set(null);
    await keeper.flush();
    void refreshReads();
    await navigate(back);
  }

  const Questions = QUESTIONS[key];
  return (
    <Form form={form} onSubmit={async (values) => (await submit(values)) && moveOn()}>
      {conflict && <ConflictPanel conflict={conflict} onChoose={choose} />}
      <Questions control={form.control} />
      <SaveBar
        label={isFirstPass ? 'Save and continue' : 'Save'}
        status={status}
        onDiscard={discard}
      />
    </Form>
  );
}

export function EditSectionPage({ sectionKey: key }: { sectionKey: FormSectionKey }): ReactNode {
  const { patientId, isOwn, patient } = useRecord();
  const stored = useRead(SECTION_USE_CASES[key].get, { patientId }, { cache: 'never' });
  const drafts = useRead(getDraft, { patientId, section: key }, { cache: 'never' });
  const { title, summary } = SECTIONS[key];
  const isForAnother = useIsForAnother();
  return (
    <Page
      narrow
      title={title}
      description={
        isOwn
          ? `${summary}.${isForAnother ? ` Answer for ${patient.firstName}: “you” means them.` : ''}`
          : `You are answering for ${patient.firstName}, who will see it under your name.`
      }
      back={useBackToIntake()}
    >
      <Loaded query={stored}>
        {(record) =>
          record.withheld ? (
            <Withheld />
          ) : (
            <Loaded query={drafts}>
              {({ draft }) => <Editor sectionKey={key} record={record} serverDraft={draft} />}
            </Loaded>
          )
        }
      </Loaded>
    </Page>
  );
}
