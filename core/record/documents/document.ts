import * as z from 'zod/mini';
import { oneOf } from '@core/rules/choice';
import { notInFuture, requiredDate } from '@core/rules/date';
import { requiredLine } from '@core/rules/text';

export const CATEGORIES = {
  letter: 'Letter or referral',
  report: 'Test or imaging report',
  'outside-record': 'Record from elsewhere',
  form: 'Form or consent',
  insurance: 'Insurance or ID',
  photo: 'Photo',
  handout: 'Handout',
  other: 'Other',
};

export type Category = keyof typeof CATEGORIES;

/** By the ending that a download gets. */
export const FILE_FORMATS = {
  pdf: 'PDF',
  jpg: 'JPEG picture',
  png: 'PNG picture',
  gif: 'GIF picture',
  webp: 'WebP picture',
  bmp: 'BMP picture',
  heic: 'HEIC picture',
  tif: 'TIFF picture',
  docx: 'Word file',
  doc: 'Word 97–2003 file',
  rtf: 'RTF file',
  xml: 'C-CDA document',
};

export type FileFormat = keyof typeof FILE_FORMATS;

export const documentForm = z.object({
  title: requiredLine('Enter a title'),
  category: oneOf(CATEGORIES),
  /** When it was written or taken. */
  date: requiredDate('Enter the document’s date').check(
    notInFuture('The date cannot be in the future'),
  ),
  /** With the patient. What a patient adds always is. */
  isShared: z.boolean(),
});

export type DocumentForm = z.output<typeof documentForm>;
