import { useMutation } from '@tanstack/react-query';
import { useRef, useState, type ReactNode } from 'react';
import { SOURCES, type SourceKey } from '@core/chart/move-in/sources';
import { uploadImport } from '@core/chart/move-in/use-cases';
import { leaveTries } from '@core/client/use-case';
import { openBlob } from '@core/files/open-blob';
import { gigabytes, LIMITS } from '@core/limits';
import { ProgressCard } from '@/components/imports/progress-card';
import { Button } from '@/components/ui/button';
import { DropZone } from '@/components/ui/drop-zone';
import { Notice } from '@/components/ui/notice';
import { errorMessage } from '@/hooks/error-message';
import { useOnward } from '@/hooks/onward';
import { useUseCase } from '@/hooks/use-cases';

/** Takes a file to its dry run. Its children stand above the place to drop one. */
export function Uploader({
  source,
  children,
}: {
  source: SourceKey;
  children: ReactNode;
}): ReactNode {
  const [send, leave, navigate] = [useUseCase(uploadImport), useUseCase(leaveTries), useOnward()];
  const [share, setShare] = useState(0);
  const wanted = useRef<File>(null);
  const upload = useMutation({
    async mutationFn(file: File) {
      if (file.size > LIMITS.importBytes)
        throw new Error(`This file is over the limit of ${gigabytes(LIMITS.importBytes)}.`);
      // Another file is no edited try of the last one.
      leave();
      setShare(0);
      wanted.current = file;
      function onProgress(sent: number): void {
        if (wanted.current !== file) throw new Error('The upload was cancelled.');
        setShare(sent);
      }
      return send({ source, file: openBlob(file), onProgress });
    },
  });
  const { error, variables: file } = upload;

  function cancel(): void {
    wanted.current = null;
    upload.reset();
  }

  if (upload.isPending)
    return (
      <ProgressCard
        label={`Uploading ${upload.variables.name}`}
        share={share}
        action={
          <Button variant="secondary" onClick={cancel}>
            Cancel
          </Button>
        }
      >
        Keep this window open until the file has arrived.
      </ProgressCard>
    );
  return (
    <>
      {children}
      {error && file && (
        <Notice tone="error" title={`${file.name} was not uploaded`}>
          {errorMessage(error)}
        </Notice>
      )}
      <DropZone
        title={`${SOURCES[source].label}: choose or drop a file`}
        onFile={(chosen) =>
          upload.mutate(chosen, { onSuccess: ({ id }) => void navigate(`/practice/import/${id}`) })
        }
      >
        {SOURCES[source].needs}
      </DropZone>
    </>
  );
}
