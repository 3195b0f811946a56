import { useMutation } from '@tanstack/react-query';
import { Paperclip, X } from 'lucide-react';
import { use, type ReactNode } from 'react';
import { MOST_ATTACHMENTS, type Message } from '@core/care/messages/contract';
import { uploadAttachment } from '@core/care/messages/use-cases';
import { LIMITS, megabytes } from '@core/limits';
import { LINE_LENGTH } from '@core/rules/text';
import { FormStatus } from '@/components/form/field-registry';
import { SubmitButton } from '@/components/form/submit-button';
import { Button } from '@/components/ui/button';
import { FileButton } from '@/components/ui/file-button';
import { Notice } from '@/components/ui/notice';
import { errorMessage } from '@/hooks/error-message';
import { useRecord } from '@/hooks/record';
import { useUseCase } from '@/hooks/use-cases';

interface AttachAndSendProps {
  files: Message['attachments'];
  onChange: (files: Message['attachments']) => void;
}

export function AttachAndSend({ files, onChange }: AttachAndSendProps): ReactNode {
  const [{ patientId }, store] = [useRecord(), useUseCase(uploadAttachment)];
  const upload = useMutation({
    mutationKey: use(FormStatus).uploadKey,
    async mutationFn(file: File) {
      if (file.size > LIMITS.attachmentBytes)
        throw new Error(`This file is over the limit of ${megabytes(LIMITS.attachmentBytes)}.`);
      const { id } = await store({ patientId, body: new Uint8Array(await file.arrayBuffer()) });
      return { id, fileName: file.name.slice(-LINE_LENGTH) };
    },
    onSuccess: (file) => onChange([...files, file]),
  });
  return (
    <>
      {upload.error && (
        <Notice tone="error" title="This file was not attached">
          {errorMessage(upload.error)}
        </Notice>
      )}
      <ul className="empty:hidden">
        {files.map(({ id, fileName }) => (
          <li key={id} className="flex items-center gap-2 wrap-anywhere">
            <Paperclip size={16} className="shrink-0" aria-hidden /> {fileName}
            <Button
              variant="quiet"
              size="icon"
              aria-label={`Remove ${fileName}`}
              onClick={() => onChange(files.filter((each) => each.id !== id))}
            >
              <X size={16} aria-hidden />
            </Button>
          </li>
        ))}
      </ul>
      <div className="flex flex-wrap items-center gap-2">
        <SubmitButton>Send</SubmitButton>
        {upload.isPending ? (
          <output className="text-muted">Attaching…</output>
        ) : (
          files.length < MOST_ATTACHMENTS && (
            <FileButton accept="application/pdf,image/*" onFile={upload.mutate}>
              <Paperclip size={16} aria-hidden /> Attach a file
            </FileButton>
          )
        )}
      </div>
    </>
  );
}
