import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { listTags, tagPatient } from '@core/chart/patients/desk-use-cases';
import { tag } from '@core/chart/patients/tags';
import { Form } from '@/components/form/form';
import { SubmitButton } from '@/components/form/submit-button';
import { TextField } from '@/components/form/text-fields';
import { useZodForm } from '@/components/form/use-zod-form';
import { ActionButton } from '@/components/ui/action-button';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { useRecord } from '@/hooks/record';
import { useAction, useRead } from '@/hooks/use-cases';

const tagForm = z.object({ tag });

const MOST_OFFERED = 20;

export function TagsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [{ patientId, patient }, change] = [useRecord(), useAction(tagPatient)];
  const form = useZodForm(tagForm, { tag: '' });
  const others = (useRead(listTags, {}).data?.tags ?? []).filter(
    (each) => !patient.tags.includes(each),
  );
  const add = (name: string): Promise<unknown> =>
    change.mutateAsync({ patientId, body: { add: [name] } });
  return (
    <Dialog
      title="Tags"
      description="All your staff see them, the front desk too. The patient and other practices do not."
      onClose={onClose}
    >
      <Form form={form} resetsOnSuccess onSubmit={(values) => add(values.tag)} className="gap-3">
        <TextField control={form.control} name="tag" label="New tag" />
        <SubmitButton className="justify-self-start">Add tag</SubmitButton>
      </Form>
      <div className="flex flex-wrap gap-2 empty:hidden">
        {patient.tags.map((name) => (
          <ActionButton
            key={name}
            size="small"
            aria-label={`Remove ${name}`}
            action={() => change.mutateAsync({ patientId, body: { remove: [name] } })}
          >
            {name} <X size={14} aria-hidden />
          </ActionButton>
        ))}
      </div>
      {others.length > 0 && (
        <div className="flex flex-wrap items-center gap-1">
          <span className="text-muted">In use:</span>
          {others.slice(0, MOST_OFFERED).map((name) => (
            <ActionButton
              key={name}
              size="small"
              variant="quiet"
              aria-label={`Add ${name}`}
              action={() => add(name)}
            >
              + {name}
            </ActionButton>
          ))}
        </div>
      )}
      <Button variant="secondary" className="justify-self-end" onClick={onClose}>
        Done
      </Button>
    </Dialog>
  );
}
