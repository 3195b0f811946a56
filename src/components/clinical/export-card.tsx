import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { actingFor } from '@core/account/sessions/session';
import { exportRecord } from '@core/chart/export/use-cases';
import { formatSize } from '@core/limits';
import { download } from '@/hooks/download';
import { useSession } from '@/hooks/session';
import { useToast } from '@/hooks/toast';
import { useToday } from '@/hooks/today';
import { useUseCase } from '@/hooks/use-cases';
import { ActionButton } from '../ui/action-button';
import { Button } from '../ui/button';
import { Card } from '../ui/card';

const OWN = {
  title: 'Export your record',
  description:
    'Everything in it, to keep or to take to another clinic: a FHIR file, spreadsheets and the files that were uploaded.',
};

const OF_PATIENT = {
  title: 'Export',
  description:
    'All that you can see of this chart, as FHIR, spreadsheets and original files. It includes signed notes that the patient cannot see.',
};

export function ExportCard({ patientId, isOwn }: { patientId: string; isOwn: boolean }): ReactNode {
  const [run, today, toast] = [useUseCase(exportRecord), useToday(), useToast()];
  const proxy = actingFor(useSession().context);
  const own = proxy ? { ...OWN, title: `Export ${proxy.patientName}’s record` } : OWN;
  const [received, setReceived] = useState(0);
  const [cancel, setCancel] = useState<(() => void) | null>(null);

  async function save(): Promise<void> {
    let isCancelled = false;
    const transfer = {
      onReceived: setReceived,
      onStart: (stop: () => void) =>
        setCancel(() => () => {
          isCancelled = true;
          stop();
        }),
    };
    try {
      // With no name in it, since a list of downloads is seen by others.
      download(await run({ patientId, transfer }), `health-record-${today}.zip`);
      toast({ type: 'success', title: 'Record exported' });
    } catch (error) {
      if (!isCancelled) throw error;
    } finally {
      setCancel(null);
      setReceived(0);
    }
  }

  return (
    <Card {...(isOwn ? own : OF_PATIENT)}>
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <ActionButton action={save}>
          <Download size={16} aria-hidden /> Download zip
        </ActionButton>
        {cancel ? (
          <>
            <Button variant="secondary" onClick={cancel}>
              Cancel
            </Button>
            <p className="text-xs text-muted tabular-nums">
              {received > 0 ? `Exporting: ${formatSize(received)} so far` : 'Exporting…'}
            </p>
          </>
        ) : (
          <p className="text-xs text-muted">Not encrypted: keep it private.</p>
        )}
      </div>
    </Card>
  );
}
