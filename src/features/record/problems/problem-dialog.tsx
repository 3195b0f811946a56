import type { ReactNode } from 'react';
import type { Problem } from '@core/record/problems/contract';
import {
  describeCourse,
  describeProblem,
  factsOf,
  PROBLEM_STATUSES,
  problemFacts,
  type ProblemFacts,
} from '@core/record/problems/problem';
import {
  addProblem,
  deleteProblem,
  nameTypedCode,
  updateProblem,
} from '@core/record/problems/use-cases';
import { formatDayOf } from '@core/time/format';
import { describeAuthor } from '@/components/clinical/describe-author';
import { Drafted, type LoadedDraft } from '@/components/form/drafted';
import { Form } from '@/components/form/form';
import { FormActions } from '@/components/form/form-actions';
import { TextAreaField } from '@/components/form/text-fields';
import { useDraftedForm } from '@/components/form/use-drafted-form';
import { ConfirmButton } from '@/components/ui/confirm';
import { Dialog } from '@/components/ui/dialog';
import { useRecord } from '@/hooks/record';
import { useAction, useUseCase } from '@/hooks/use-cases';
import { ProblemFields } from './problem-fields';

function EarlierWordings({ earlier }: Pick<Problem, 'earlier'>): ReactNode {
  if (earlier.length === 0) return null;
  return (
    <details>
      <summary className="py-1 text-muted hover:text-ink">Earlier wordings</summary>
      <ul className="space-y-2 pt-1">
        {earlier.map((wording) => (
          <li key={wording.updatedAt}>
            {[
              describeProblem(wording),
              PROBLEM_STATUSES[wording.status],
              describeCourse(wording),
              wording.note,
            ]
              .filter(Boolean)
              .join(' · ')}
            <p className="text-xs text-muted">
              {describeAuthor(wording.author)}, {formatDayOf(wording.updatedAt)}
            </p>
          </li>
        ))}
      </ul>
    </details>
  );
}

interface ProblemDialogProps {
  problem: Problem;
  onClose: () => void;
}

function ProblemForm({
  problem,
  draft,
  onClose,
}: ProblemDialogProps & { draft: LoadedDraft }): ReactNode {
  const { id: problemId, isOwn, version } = problem;
  const { patientId } = useRecord();
  const [add, update] = [useAction(addProblem), useAction(updateProblem)];
  const [remove, named] = [useAction(deleteProblem), useUseCase(nameTypedCode)];
  const form = useDraftedForm(problemFacts, factsOf(problem), { ...draft, version });

  async function save(typed: ProblemFacts): Promise<void> {
    const facts = await named(typed);
    await (isOwn
      ? update.mutateAsync({ patientId, problemId, body: { ...facts, version: form.version } })
      : add.mutateAsync({ patientId, body: { ...facts, replacesId: problemId } }));
    onClose();
  }

  const question = {
    title: `Remove ${problem.name}?`,
    description:
      'It is marked as entered in error. If the problem was real and is over, set its status to Resolved instead.',
    confirmLabel: 'Remove',
    destructive: true,
    onConfirm: () =>
      remove.mutateAsync({ patientId, problemId }).then(form.draft.discard).then(onClose),
  };
  return (
    <Form form={form} onSubmit={save} className="gap-3">
      <ProblemFields form={form} label="Problem" />
      <TextAreaField
        control={form.control}
        name="note"
        label="Note"
        hint="Everyone who sees the problem sees this, the patient included."
      />
      <FormActions submit="Save" cancel={onClose}>
        {isOwn && <ConfirmButton question={question}>Remove</ConfirmButton>}
      </FormActions>
    </Form>
  );
}

/** Changes one's own entry, or replaces another source's with the practice's own. */
export function ProblemDialog({ problem, onClose }: ProblemDialogProps): ReactNode {
  const { id, isOwn, author } = problem;
  const saved = `Saved by ${describeAuthor(author)} on ${formatDayOf(problem.updatedAt)}.`;
  return (
    <Dialog
      wide
      title={isOwn ? 'Change a problem' : 'Take over a problem'}
      description={
        isOwn ? saved : `${saved} Your practice's entry will stand in its place on the list.`
      }
      onClose={onClose}
    >
      <Drafted name={`problem ${id}`}>
        {(draft) => <ProblemForm problem={problem} draft={draft} onClose={onClose} />}
      </Drafted>
      <EarlierWordings earlier={problem.earlier} />
    </Dialog>
  );
}
