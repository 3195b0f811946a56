import { useMutation } from '@tanstack/react-query';
import { use, type ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { uploadPicture } from '@core/account/profile/use-cases';
import { LIMITS, megabytes } from '@core/limits';
import { Avatar } from '@/components/ui/avatar';
import { Button } from '@/components/ui/button';
import { FileButton } from '@/components/ui/file-button';
import { Spinner } from '@/components/ui/spinner';
import { errorMessage } from '@/hooks/error-message';
import { useUseCase } from '@/hooks/use-cases';
import { GroupFrame } from './field-frame';
import { FormStatus } from './field-registry';
import { useField, type FieldProps } from './use-field';

const LIMIT = megabytes(LIMITS.pictureBytes);

/** `of` is the name whose initial stands in for a missing picture. */
export function PictureField<Values extends FieldValues>({
  of,
  ...props
}: FieldProps<Values> & { of: string }): ReactNode {
  const field = useField({ hint: `PNG, JPEG or WebP, up to ${LIMIT}.`, ...props });
  const send = useUseCase(uploadPicture);
  const upload = useMutation({
    mutationKey: use(FormStatus).uploadKey,
    async mutationFn(file: File) {
      if (file.size > LIMITS.pictureBytes)
        throw new Error(`This picture is over the limit of ${LIMIT}.`);
      field.onChange((await send({ body: new Uint8Array(await file.arrayBuffer()) })).url);
    },
  });
  const url = typeof field.value === 'string' ? field.value : null;
  return (
    <GroupFrame
      field={
        upload.error
          ? { ...field, error: errorMessage(upload.error).replace(/^body: /, '') }
          : field
      }
    >
      <div className="flex flex-wrap items-center gap-3">
        <Avatar name={of} pictureUrl={url} large />
        <FileButton accept="image/png,image/jpeg,image/webp" onFile={upload.mutate}>
          Choose a picture
        </FileButton>
        {url && (
          <Button variant="quiet" onClick={() => field.onChange(null)}>
            Remove
          </Button>
        )}
        {upload.isPending && <Spinner label="Uploading" />}
      </div>
    </GroupFrame>
  );
}
