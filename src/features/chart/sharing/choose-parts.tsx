import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { withholdingForm, type CareLink } from '@core/chart/sharing/contract';
import { setWithheldParts } from '@core/chart/sharing/use-cases';
import { PARTS, type Part } from '@core/contract/parts';
import { titleOf } from '@core/record/intake/part-titles';
import { Option } from '@/components/form/choice-fields';
import { Form } from '@/components/form/form';
import { FormActions } from '@/components/form/form-actions';
import { useKeptForm } from '@/components/form/use-kept-form';
import { Dialog } from '@/components/ui/dialog';
import { Notice } from '@/components/ui/notice';
import { useToast } from '@/hooks/toast';
import { useAction } from '@/hooks/use-cases';

/** What a title alone does not tell. */
const HINTS: Partial<Record<Part, string>> = {
  'general-information': 'Sex at birth, phone, email, job and emergency contact',
  'medical-history': 'Includes your allergies',
  'functional-lifestyle': 'Includes your check-ins',
  documents: 'The files that you add, whatever they hold',
};

const FOR_SAFETY: Part[] = ['medical-history', 'medication-statements'];

export function ChooseParts({ link, onClose }: { link: CareLink; onClose: () => void }): ReactNode {
  const [save, toast] = [useAction(setWithheldParts), useToast()];
  const form = useKeptForm(
    withholdingForm,
    { withheld: link.withheld },
    { name: link.id, version: link.version },
  );
  const { value: withheld, onChange } = useController({
    control: form.control,
    name: 'withheld',
  }).field;
  const toggle = (part: Part): void =>
    onChange(PARTS.filter((each) => withheld.includes(each) !== (each === part)));
  return (
    <Dialog
      wide
      title={`What ${link.practiceName} can see`}
      description="Untick anything that you would rather keep to yourself. You can change your mind at any time."
      onClose={onClose}
    >
      <Form
        form={form}
        className="gap-4"
        onSubmit={async (body) => {
          await save.mutateAsync({ linkId: link.id, body: { ...body, version: form.version } });
          toast({ type: 'success', title: 'Your choices are saved' });
          onClose();
        }}
      >
        <fieldset className="grid grid-cols-1 gap-2 sm:grid-cols-2">
          <legend className="sr-only">Parts to share</legend>
          {PARTS.map((part) => (
            <Option
              key={part}
              type="checkbox"
              checked={!withheld.includes(part)}
              onChange={() => toggle(part)}
              label={
                <>
                  {titleOf(part)} <span className="block text-xs text-muted">{HINTS[part]}</span>
                </>
              }
            />
          ))}
        </fieldset>
        {FOR_SAFETY.some((part) => withheld.includes(part)) && (
          <Notice tone="warning">
            Knowing your allergies and medications helps them treat you safely. If you keep these
            back, please mention what matters at your visit.
          </Notice>
        )}
        <p className="text-muted">
          Where you keep a part back, they see the word “Withheld”. They always see your name, birth
          date and gender, your visits and messages with them, and anything they entered themselves.
        </p>
        <FormActions submit="Save" cancel={onClose} />
      </Form>
    </Dialog>
  );
}
