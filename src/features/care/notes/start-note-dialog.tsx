import type { ReactNode } from 'react';
import { startNote } from '@core/care/notes/use-cases';
import { formatDate } from '@core/time/format';
import type { NamedPatient } from '@/components/slices/slice';
import { ConfirmDialog } from '@/components/ui/confirm';
import { useOnward } from '@/hooks/onward';
import { useToday } from '@/hooks/today';
import { useAction } from '@/hooks/use-cases';

interface StartNoteProps {
  patient: NamedPatient;
  onClose: () => void;
}

/** It asks first, because a slip of the keys would leave a draft in someone else's chart. */
export function StartNoteDialog({ patient, onClose }: StartNoteProps): ReactNode {
  const [start, navigate, date] = [useAction(startNote), useOnward(), useToday()];
  async function open(): Promise<void> {
    const { id } = await start.mutateAsync({ patientId: patient.id, body: { date } });
    await navigate(`/patients/${patient.id}/notes/${id}`);
  }
  return (
    <ConfirmDialog
      title={`Start a note for ${patient.name}?`}
      description={`It is dated ${formatDate(date)}, and stays a draft until it is signed.`}
      confirmLabel="Start note"
      onConfirm={open}
      onClose={onClose}
    />
  );
}
