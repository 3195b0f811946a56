import { buffer } from 'node:stream/consumers';
import { FILE_FORMATS, type FileFormat } from '@core/record/documents/document';
import { codesOf } from '@core/rules/choice';
import { invalid } from '@server/http/refusal';
import { assertWhole } from '@server/modules/account/storage/whole-file';
import { fileTypeOf, type Upload } from '@server/services/files/upload';

export const CONTENT_TYPES: Record<FileFormat, string> = {
  pdf: 'application/pdf',
  jpg: 'image/jpeg',
  png: 'image/png',
  gif: 'image/gif',
  webp: 'image/webp',
  bmp: 'image/bmp',
  heic: 'image/heic',
  tif: 'image/tiff',
  docx: 'application/vnd.openxmlformats-officedocument.wordprocessingml.document',
  doc: 'application/msword',
  rtf: 'application/rtf',
  xml: 'application/cda+xml',
};

export function formatOf(contentType: string): FileFormat {
  const format = codesOf(FILE_FORMATS).find((each) => CONTENT_TYPES[each] === contentType);
  if (!format) throw new Error(`No document is of the type ${contentType}`);
  return format;
}

/** Spreadsheets and installers come in the same container. Its directory names what it holds (MS-CFB 2.2). */
async function isOldWordFile(upload: Upload): Promise<boolean> {
  const header = await buffer(upload.read(0, 512));
  if (header.length < 512) return false;
  const start = (header.readUInt32LE(0x30) + 1) * 2 ** header.readUInt16LE(0x1e);
  if (start >= upload.size) return false;
  const directory = await buffer(upload.read(start, Math.min(upload.size, start + 16_384)));
  return directory.includes(Buffer.from('WordDocument', 'utf16le'));
}

/** Never `xml`, since only reading one tells that it is a C-CDA document. */
export async function findFormat(upload: Upload): Promise<FileFormat | undefined> {
  if (upload.size === 0) throw invalid({ body: 'This file is empty' });
  const { ext } = (await fileTypeOf(upload.read())) ?? {};
  if (ext === 'cfb' && (await isOldWordFile(upload))) return 'doc';
  const format = codesOf(FILE_FORMATS).find((each) => each === ext && each !== 'xml');
  if (format) await assertWhole(upload, format);
  return format;
}

export async function identifyFile(upload: Upload): Promise<FileFormat> {
  const format = await findFormat(upload);
  if (!format)
    throw invalid({
      body: 'This is not a PDF, a picture or a Word file, or it is locked with a password. For a spreadsheet of results or a portal’s download, use Import',
    });
  return format;
}
