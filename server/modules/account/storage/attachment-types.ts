import { invalid } from '@server/http/refusal';
import { fileTypeOf, type Upload } from '@server/services/files/upload';
import { assertWhole } from './whole-file';

const EXTENSIONS: Record<string, string[]> = {
  'application/pdf': ['pdf'],
  'image/png': ['png'],
  'image/jpeg': ['jpg', 'jpeg'],
  'image/webp': ['webp'],
  'image/heic': ['heic'],
};

/** The content type of a PDF or a picture. Anything else is refused. */
export async function identifyAttachment(upload: Upload): Promise<string> {
  if (upload.size === 0) throw invalid({ body: 'This file is empty' });
  const { mime: contentType = '', ext = '' } = (await fileTypeOf(upload.read())) ?? {};
  if (!EXTENSIONS[contentType])
    throw invalid({ body: 'Attach a PDF or a picture (PNG, JPEG, WebP or HEIC)' });
  await assertWhole(upload, ext);
  return contentType;
}

/** The name decides what opens a download, so it must end as the content does. */
export function withExtension(fileName: string, contentType: string): string {
  const name = fileName.replace(/[\p{Cc}\p{Cf}]/gu, '');
  const extensions = EXTENSIONS[contentType] ?? [];
  return extensions.some((each) => name.toLowerCase().endsWith(`.${each}`))
    ? name
    : `${name}.${extensions[0]}`;
}
