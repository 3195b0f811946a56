import { useMutation } from '@tanstack/react-query';
import { Paperclip } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Place } from '@core/care/forms/lay-out';
import { isAttached } from '@core/care/forms/values';
import { LIMITS, megabytes } from '@core/limits';
import { GroupFrame } from '@/components/form/field-frame';
import { Button } from '@/components/ui/button';
import { FileButton } from '@/components/ui/file-button';
import { errorCause } from '@/hooks/error-message';
import { useFilling } from './filling';

export const UPLOADS = { mutationKey: ['form file'] };

export function FileQuestion({ place }: { place: Place }): ReactNode {
  const { fieldAt, upload } = useFilling();
  const [field, files] = [fieldAt(place), place.values.filter(isAttached)];
  const adding = useMutation({
    ...UPLOADS,
    async mutationFn(file: File) {
      if (file.size > LIMITS.attachmentBytes)
        throw new Error(`Choose a file of up to ${megabytes(LIMITS.attachmentBytes)}`);
      return {
        ...(await upload(new Uint8Array(await file.arrayBuffer()))),
        name: file.name.slice(-200),
      };
    },
    onSuccess: (added) => field.onChange(place.item.repeats ? [...files, added] : added),
  });
  return (
    <GroupFrame field={{ ...field, error: adding.error ? errorCause(adding.error) : field.error }}>
      {files.map((file) => (
        <p key={file.fileId} className="flex items-center gap-2">
          <Paperclip size={16} className="shrink-0 text-muted" aria-hidden />
          <span className="min-w-0 wrap-anywhere">{file.name}</span>
          <Button
            variant="quiet"
            size="small"
            onClick={() => field.onChange(files.filter((each) => each !== file))}
          >
            Remove<span className="sr-only"> {file.name}</span>
          </Button>
        </p>
      ))}
      <div className="flex items-center gap-3">
        <FileButton
          accept="image/*,application/pdf"
          onFile={(file) => adding.isPending || adding.mutate(file)}
        >
          {files.length > 0 && !place.item.repeats ? 'Choose another' : 'Add a photo or PDF'}
        </FileButton>
        <output className="text-muted">{adding.isPending && 'Uploading…'}</output>
      </div>
    </GroupFrame>
  );
}
