import { useState, type ReactNode } from 'react';
import type { Trial } from '@core/care/trials/contract';
import { closingForm, DECISIONS } from '@core/care/trials/trial';
import { closeTrial } from '@core/care/trials/use-cases';
import { VerdictBadge } from '@/components/care/verdict-badge';
import { ChoiceField } from '@/components/form/choice-fields';
import { Form } from '@/components/form/form';
import { FormActions } from '@/components/form/form-actions';
import { TextAreaField } from '@/components/form/text-fields';
import { useKeptForm } from '@/components/form/use-kept-form';
import { Dialog } from '@/components/ui/dialog';
import { useToast } from '@/hooks/toast';
import { useAction } from '@/hooks/use-cases';

export function CloseDialog({
  patientId,
  trial: latest,
  onClose,
}: {
  patientId: string;
  trial: Trial;
  onClose: () => void;
}): ReactNode {
  // As it was on opening, so that a decision is never filed under a verdict that nobody read.
  const [trial] = useState(latest);
  const { id: trialId, title, summary, verdict, version, isShared, medication } = trial;
  const [close, toast] = [useAction(closeTrial), useToast()];
  const form = useKeptForm(closingForm, { comment: null }, { name: `close ${trialId}` });
  return (
    <Dialog title={`Decide on ${title}`} onClose={onClose}>
      <p>
        <VerdictBadge trial={trial} /> {summary}
      </p>
      <Form
        form={form}
        onSubmit={async (values) => {
          await close.mutateAsync({ patientId, trialId, body: { ...values, verdict, version } });
          toast({ type: 'success', title: 'Trial closed' });
          onClose();
        }}
      >
        <ChoiceField
          required
          control={form.control}
          name="decision"
          label="What happens to the treatment?"
          options={DECISIONS}
        />
        <TextAreaField
          control={form.control}
          name="comment"
          label="Comment, if any"
          hint={isShared ? 'The patient can read this.' : undefined}
        />
        <p className="text-muted">
          The trial keeps what it shows now, and goes into the next note that is signed.
          {medication && ` To change or stop ${medication.name}, do so on the medication list too.`}
        </p>
        <FormActions submit="Close the trial" cancel={onClose} />
      </Form>
    </Dialog>
  );
}
