import { useState, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { useParams } from 'react-router-dom';
import { invalidInput } from '@core/client/errors';
import type { Draft } from '@core/record/intake/contract';
import type { Medication } from '@core/record/intake/medications/contract';
import { NEW_MEDICATION } from '@core/record/intake/medications/medication';
import { medicationAnswers } from '@core/record/intake/medications/medication-answers';
import {
  deleteMedicationStatement,
  getDraft,
  getMedicationStatements,
  upsertMedicationStatement,
} from '@core/record/intake/use-cases';
import { Withheld } from '@/components/clinical/withheld';
import { Form } from '@/components/form/form';
import { RegimenCard } from '@/components/regimen/regimen-check';
import { useAllergyStop } from '@/components/regimen/use-allergy-stop';
import { ButtonLink } from '@/components/ui/button';
import { ConfirmButton } from '@/components/ui/confirm';
import { Loaded } from '@/components/ui/loaded';
import { NotFound } from '@/components/ui/not-found';
import { Notice } from '@/components/ui/notice';
import { Page } from '@/components/ui/page';
import { useOnward } from '@/hooks/onward';
import { useRecord } from '@/hooks/record';
import { useToast } from '@/hooks/toast';
import { useToday } from '@/hooks/today';
import { useRead, useRefreshReads, useUseCase } from '@/hooks/use-cases';
import { ConflictPanel } from '../conflict-panel';
import { SaveBar } from '../save-bar';
import { useDraft, type DraftHandle } from '../use-draft';
import { useVersionedForm, type Saved } from '../use-versioned-form';
import { draftedMedicationId, LIST_PATH, NEW } from './medication-draft';
import { isDoseEdited, MedicationQuestions } from './medication-questions';

const KEY = 'medication-statements';

function toSaved(medication: Medication | null): Saved {
  return {
    version: medication?.version ?? 0,
    updatedBy: medication?.updatedBy ?? null,
    answers: { ...NEW_MEDICATION, ...medication },
  };
}

function Editor({
  medication,
  draft: { initial, keeper, status },
}: {
  medication: Medication | null;
  draft: DraftHandle;
}): ReactNode {
  const { patientId, pathTo } = useRecord();
  const [read, upsert, remove] = [
    useUseCase(getMedicationStatements),
    useUseCase(upsertMedicationStatement),
    useUseCase(deleteMedicationStatement),
  ];
  const [toast, navigate, refreshReads, today] = [
    useToast(),
    useOnward(),
    useRefreshReads(),
    useToday(),
  ];
  const [before, setBefore] = useState(medication);
  const id = before?.id;
  const stop = useAllergyStop();

  const { form, conflict, choose, submit } = useVersionedForm({
    section: medicationAnswers,
    saved: toSaved(before),
    draft: initial,
    keeper: {
      ...keeper,
      set: (draft) => keeper.set(draft && { ...draft, answers: { ...draft.answers, id } }),
    },
    async save(edits, version, values) {
      if (isDoseEdited(before, values) && !values.doseEdit)
        throw invalidInput({ doseEdit: 'Say whether the dose changed or was entered wrongly' });
      // The server's today may be another day than the patient's.
      const doseChangedOn =
        values.doseChangedOn ??
        (values.stoppedOn && values.stoppedOn < today ? values.stoppedOn : today);
      await stop.guard((allergyReason) =>
        upsert({ patientId, body: { ...edits, doseChangedOn, id, version, allergyReason } }),
      );
    },
    async reload() {
      const list = await read({ patientId });
      const latest = list.withheld ? undefined : list.data.find((each) => each.id === id);
      if (!latest) throw new Error('This medication is no longer on the list.');
      setBefore(latest);
      return toSaved(latest);
    },
  });

  const name = useWatch({ control: form.control, name: 'name' });

  async function leave(title?: string): Promise<void> {
    if (title) toast({ type: 'success', title });
    void refreshReads();
    await navigate(pathTo(LIST_PATH));
  }

  async function discard(title?: string): Promise<void> {
    keeper.set(null);
    await keeper.flush();
    await leave(title);
  }

  return (
    <Form
      form={form}
      onSubmit={async (values) => (await submit(values)) && leave(`${values.name} saved`)}
    >
      {conflict && <ConflictPanel conflict={conflict} onChoose={choose} />}
      <MedicationQuestions
        control={form.control}
        before={before}
        onKind={(kind) => form.setValue('kind', kind)}
      />
      {name.trim() && <RegimenCard names={[name]} replacing={before ? [before.name] : []} />}
      {stop.dialog}
      {before && (
        <ConfirmButton
          className="justify-self-start"
          question={{
            title: `Remove ${before.name}?`,
            description:
              'Do this only if it was entered by mistake. If it was taken and has been stopped, give it a stop date.',
            confirmLabel: 'Remove',
            destructive: true,
            onConfirm: () =>
              remove({ patientId, medicationId: before.id }).then(() =>
                discard(`${before.name} removed`),
              ),
          }}
        >
          Remove as entered in error
        </ConfirmButton>
      )}
      <SaveBar label="Save" status={status} onDiscard={discard} />
    </Form>
  );
}

function Open({
  id,
  list,
  serverDraft,
}: {
  id: string;
  list: Medication[];
  serverDraft: Draft | null;
}): ReactNode {
  const { pathTo } = useRecord();
  const draft = useDraft(KEY, serverDraft);
  const [medication] = useState(() => list.find((each) => each.id === id) ?? null);
  if (!medication && id !== NEW) return <NotFound />;
  const draftedId = draft.initial && draftedMedicationId(draft.initial, list);
  if (!draftedId || draftedId === id) return <Editor medication={medication} draft={draft} />;
  return (
    <Notice
      tone="info"
      title="Another medication is not saved yet"
      action={
        <ButtonLink to={pathTo(`${LIST_PATH}/${draftedId}`)} variant="secondary" size="small">
          Open it
        </ButtonLink>
      }
    >
      Save or discard that one first, so that nothing you typed is lost.
    </Notice>
  );
}

export function EditMedicationPage(): ReactNode {
  const { medicationId: id = NEW } = useParams();
  const { patientId, pathTo } = useRecord();
  const medications = useRead(getMedicationStatements, { patientId }, { cache: 'never' });
  const drafts = useRead(getDraft, { patientId, section: KEY }, { cache: 'never' });
  return (
    <Page
      narrow
      title={id === NEW ? 'Add a medication' : 'Change a medication'}
      back={{ to: pathTo(LIST_PATH), label: 'Medications' }}
    >
      <Loaded query={medications}>
        {(list) =>
          list.withheld ? (
            <Withheld />
          ) : (
            <Loaded query={drafts}>
              {({ draft }) => <Open key={id} id={id} list={list.data} serverDraft={draft} />}
            </Loaded>
          )
        }
      </Loaded>
    </Page>
  );
}
