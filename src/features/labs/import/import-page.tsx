import { useState, type ReactNode } from 'react';
import { LIMITS, megabytes } from '@core/limits';
import { Button } from '@/components/ui/button';
import { DropZone } from '@/components/ui/drop-zone';
import { Notice } from '@/components/ui/notice';
import { Page } from '@/components/ui/page';
import { Spinner } from '@/components/ui/spinner';
import { useRecord } from '@/platform/record';
import { ImportPreview } from './import-preview';
import { useReading } from './use-reading';

export function ImportPage(): ReactNode {
  const { pathTo } = useRecord();
  const [file, setFile] = useState<File | null>(null);
  const reading = useReading(file);
  const cancel = (): void => setFile(null);

  function step(): ReactNode {
    if (file && reading && 'preview' in reading)
      return <ImportPreview fileName={file.name} preview={reading.preview} onCancel={cancel} />;
    if (file && !reading) {
      return (
        <div className="flex items-center gap-4 card p-4 text-navy sm:px-6">
          <Spinner label="Reading" />
          <p className="min-w-0 grow text-ink">Reading {file.name}…</p>
          <Button variant="secondary" onClick={cancel}>
            Cancel
          </Button>
        </div>
      );
    }
    return (
      <>
        {file && reading && 'problem' in reading && (
          <Notice tone="error" title={`${file.name} could not be read`}>
            {reading.problem}
          </Notice>
        )}
        <DropZone title="Choose or drop a FHIR file" onFile={setFile}>
          Many patient portals offer one as a JSON download, and it can be up to{' '}
          {megabytes(LIMITS.labFileBytes)}. It is read on this device.
        </DropZone>
      </>
    );
  }
  return (
    <Page
      title="Import lab results"
      description="You check what was read before anything is saved."
      back={{ to: pathTo('/labs'), label: 'Lab results' }}
    >
      {step()}
    </Page>
  );
}
