import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import type { UnitSystem } from '@core/account/preferences/unit-systems';
import { ApiError, invalidInput } from '@core/client/errors';
import type { Dated } from '@core/record/vitals/bmi';
import type { VitalSet } from '@core/record/vitals/contract';
import { recordVitals } from '@core/record/vitals/use-cases';
import { VITAL_KEYS, VITALS } from '@core/record/vitals/vitals';
import {
  emptyEntry,
  toNewVitals,
  vitalsForm,
  type VitalsEntry,
} from '@core/record/vitals/vitals-form';
import type { FieldErrors } from '@core/rules/field-errors';
import { Form } from '@/components/form/form';
import { SubmitButton } from '@/components/form/submit-button';
import { thenFocus } from '@/components/form/then-focus';
import { useKeptForm } from '@/components/form/use-kept-form';
import { Notice } from '@/components/ui/notice';
import { useRecord } from '@/hooks/record';
import { useToast } from '@/hooks/toast';
import { useAction } from '@/hooks/use-cases';
import { VitalsFields } from './vitals-fields';

/** The notice takes the focus and not its button, so that a second Enter confirms nothing unread. */
function Doubts({ doubts, onConfirm }: { doubts: FieldErrors; onConfirm: () => void }): ReactNode {
  const notice = useRef<HTMLDivElement>(null);
  useEffect(() => notice.current?.focus(), [doubts]);
  return (
    <Notice
      ref={notice}
      tone="warning"
      title="Not saved yet. Check the values and their units."
      action={
        <SubmitButton variant="secondary" size="small" onClick={onConfirm}>
          Save as entered
        </SubmitButton>
      }
    >
      <ul>
        {VITAL_KEYS.filter((vital) => doubts[vital]).map((vital) => (
          <li key={vital}>
            {VITALS[vital].name}: {doubts[vital]}.
          </li>
        ))}
      </ul>
    </Notice>
  );
}

interface VitalsFormProps {
  /** Those that the form starts in. */
  units: UnitSystem;
  lastHeight: Dated | null;
  onSaved?: (set: VitalSet) => void;
}

export function VitalsForm({ units, lastHeight, onSaved }: VitalsFormProps): ReactNode {
  const { patientId } = useRecord();
  const [record, toast] = [useAction(recordVitals), useToast()];
  // An entry that is only queried must not count as saved, so that is not left to the form.
  const { onSaved: settle, ...form } = useKeptForm(vitalsForm, emptyEntry(units), {
    name: 'vitals',
  });
  // A doubt, and a confirmation, hold only for the very entry that they were about.
  const entry = JSON.stringify(useWatch({ control: form.control }));
  const [doubted, setDoubted] = useState<{ entry: string; doubts: FieldErrors } | null>(null);
  const confirmed = useRef<string>(null);

  async function save(typed: VitalsEntry): Promise<void> {
    // The second press of a double click finds the form already saved and emptied.
    if (record.isSuccess && VITAL_KEYS.every((vital) => typed[vital] === '')) return;
    const body = { ...toNewVitals(typed), isConfirmed: confirmed.current === entry };
    try {
      const set = await thenFocus(record.mutateAsync({ patientId, body }), () =>
        form.setFocus('bloodPressure'),
      );
      setDoubted(null);
      confirmed.current = null;
      toast({ type: 'success', title: 'Vitals saved' });
      onSaved?.(set);
      settle(typed);
      form.reset(emptyEntry(typed.units));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.fields.takenAt) throw invalidInput({ date: error.fields.takenAt });
      if (error.code !== 'confirm-values') throw error;
      setDoubted({ entry, doubts: error.fields });
    }
  }

  return (
    <Form form={form} onSubmit={save} className="gap-3">
      <VitalsFields form={form} lastHeight={lastHeight} />
      {doubted?.entry === entry && (
        <Doubts doubts={doubted.doubts} onConfirm={() => (confirmed.current = entry)} />
      )}
    </Form>
  );
}
