import type { ReactNode } from 'react';
import { destinationForm } from '@core/chart/merging/contract';
import type { RunRow } from '@core/chart/move-in/contract';
import { getMoveInFile, settleMoveInRow } from '@core/chart/move-in/use-cases';
import type { FileContent } from '@core/contract/endpoint';
import { PatientPicker } from '@/components/clinical/patient-picker';
import { Form } from '@/components/form/form';
import { FormActions } from '@/components/form/form-actions';
import { useZodForm } from '@/components/form/use-zod-form';
import { ActionButton } from '@/components/ui/action-button';
import { BlobImage } from '@/components/ui/blob-image';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Loaded } from '@/components/ui/loaded';
import { PdfFile } from '@/components/ui/pdf-file';
import { download } from '@/hooks/download';
import { useToast } from '@/hooks/toast';
import { useAction, useRead } from '@/hooks/use-cases';

function Shown({ file, name }: { file: FileContent; name: string }): ReactNode {
  const { bytes, contentType } = file;
  return (
    <div className="space-y-3">
      <Button variant="secondary" size="small" onClick={() => download(file, name)}>
        Download the file
      </Button>
      {contentType === 'application/pdf' && <PdfFile bytes={bytes} name={name} />}
      {/^image\/(?!heic|tiff)/.test(contentType) && (
        <BlobImage file={file} alt={name} className="mx-auto max-w-full" />
      )}
    </div>
  );
}

interface SettleDialogProps {
  moveInId: string;
  row: RunRow;
  onClose: () => void;
}

/** Nobody is chosen beforehand, since the match is in doubt. */
export function SettleDialog({ moveInId, row, onClose }: SettleDialogProps): ReactNode {
  const target = { moveInId, moveInRowId: row.id };
  const [settle, toast] = [useAction(settleMoveInRow), useToast()];
  const file = useRead(getMoveInFile, target, { cache: 'forever' });
  const form = useZodForm(destinationForm, { toPatientId: '' });
  async function choose(chartId: string | null): Promise<void> {
    await settle.mutateAsync({ ...target, body: { chartId } });
    toast({
      type: 'success',
      title: chartId ? 'The file is in the chart' : 'The file was set aside',
    });
    onClose();
  }

  return (
    <Dialog
      wide
      title="Whose is this file?"
      description={
        <span className="wrap-anywhere">
          {row.where}. {row.remarks.join('. ')}.
        </span>
      }
      onClose={onClose}
    >
      <Form
        form={form}
        failureTitle="This was not filed"
        onSubmit={({ toPatientId }) => choose(toPatientId)}
      >
        <PatientPicker control={form.control} name="toPatientId" suggested={row.candidates} />
        <FormActions submit="Put it in this chart" cancel={onClose}>
          <ActionButton variant="quiet" action={() => choose(null)}>
            Nobody’s: set it aside
          </ActionButton>
        </FormActions>
      </Form>
      <Loaded query={file}>
        {(loaded) => <Shown file={loaded} name={row.where.replace(/.*[/\\]/, '')} />}
      </Loaded>
    </Dialog>
  );
}
