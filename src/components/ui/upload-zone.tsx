import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { ApiError } from '@core/client/errors';
import { leaveTries } from '@core/client/use-case';
import { megabytes } from '@core/limits';
import type { Transfer } from '@core/ports/http-api';
import { errorCause, errorTitle } from '@/hooks/error-message';
import { useUseCase } from '@/hooks/use-cases';
import { Button } from './button';
import { DropZone } from './drop-zone';
import { Notice } from './notice';
import { Progress } from './progress';

const NAME_CHARACTERS = 120;

/** A file's name, without its ending. */
export function titleOfFile({ name }: File, otherwise: string): string {
  const stem = name.replace(/(?<=\S)\.\w{2,4}(\.gz)?$/i, '').trim();
  return Array.from(stem).slice(0, NAME_CHARACTERS).join('') || otherwise;
}

interface UploadZoneProps<Result> {
  title: string;
  maxBytes: number;
  send: (upload: { bytes: Uint8Array; transfer: Transfer }, file: File) => Promise<Result>;
  /** Not called once the upload is cancelled, or the person has left. */
  onSent: (result: Result) => void;
  children: ReactNode;
}

/** Takes one file, shows how far it has come, and says why it was refused. */
export function UploadZone<Result>(props: UploadZoneProps<Result>): ReactNode {
  const { title, maxBytes, send, onSent, children } = props;
  const [sent, setSent] = useState(0);
  const [stop, setStop] = useState<(() => void) | null>(null);
  const leave = useUseCase(leaveTries);
  const upload = useMutation({
    async mutationFn(file: File) {
      if (file.size > maxBytes)
        throw new Error(`This file is over the limit of ${megabytes(maxBytes)}.`);
      // Another file is no edited try of the last one.
      leave();
      setSent(0);
      setStop(null);
      const transfer = {
        onProgress: setSent,
        onStart: (cancel: () => void) => setStop(() => cancel),
      };
      return send({ bytes: new Uint8Array(await file.arrayBuffer()), transfer }, file);
    },
  });
  const { error, variables: file } = upload;

  function cancel(): void {
    upload.reset();
    stop?.();
  }

  if (upload.isPending)
    return (
      <div className="flex items-center gap-4 card p-4 sm:px-6">
        <div className="min-w-0 grow space-y-2">
          <p className="truncate">
            {sent < 1
              ? `Uploading ${file?.name}: ${Math.floor(sent * 100)}%`
              : 'Checking the file…'}
          </p>
          <Progress label="Uploaded" value={sent} max={1} />
        </div>
        <Button variant="secondary" disabled={!stop || sent === 1} onClick={cancel}>
          Cancel
        </Button>
      </div>
    );
  return (
    <>
      {error && file && (
        <Notice tone="error" title={errorTitle(error, `${file.name} was not added`)}>
          {(error instanceof ApiError && error.fields.body) || errorCause(error)}
        </Notice>
      )}
      <DropZone
        title={title}
        onFile={(chosen) => upload.mutate(chosen, { onSuccess: (result) => onSent(result) })}
      >
        {children}, up to {megabytes(maxBytes)}.
      </DropZone>
    </>
  );
}
