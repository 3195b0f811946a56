import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { Notice } from '@/components/ui/notice';
import { ConfirmDialog } from './confirm-dialog';

/** The browser saves it by itself, since it may be far larger than a page can hold. */
function startDownload(url: string): void {
  const link = document.createElement('a');
  link.href = url;
  link.download = '';
  link.click();
}

export function MoveOutCard(): ReactNode {
  const [step, setStep] = useState<'idle' | 'confirming' | 'started'>('idle');
  return (
    <Card
      title="Export the whole practice"
      description="Every chart, the calendar, billing and files in one zip: FHIR, spreadsheets and the files as they were uploaded. What a patient withholds is left out, and the zip says so."
    >
      <div className="grid gap-4">
        {step === 'started' && (
          <Notice tone="success" title="The export has started">
            <p>
              Follow it in your browser’s downloads. A large practice takes several minutes. If the
              browser says that the download failed, export again.
            </p>
          </Notice>
        )}
        <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
          <Button variant="secondary" onClick={() => setStep('confirming')}>
            <Download size={16} aria-hidden /> Export everything
          </Button>
          <p className="text-xs text-muted">Not encrypted: keep it private.</p>
        </div>
      </div>
      {step === 'confirming' && (
        <ConfirmDialog
          onClose={() => setStep('idle')}
          onAllowed={(url) => {
            startDownload(url);
            setStep('started');
          }}
        />
      )}
    </Card>
  );
}
