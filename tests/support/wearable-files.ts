import {
  configure,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipWriter,
} from '@zip.js/zip.js/lib/zip-core-custom.js';
import { createFileDecoder } from '@adapters/files/file-decoder';
import { openBlob } from '@core/files/open-blob';
import type { WearableChoices, WearablePreview } from '@core/record/imports/wearables/preview';
import { readWearableExport } from '@core/record/imports/wearables/read-export';

configure({ useWebWorkers: false });

export function aFile(content: string | Uint8Array, name = 'export') {
  return openBlob(new File([new Uint8Array(Buffer.from(content))], name));
}

export function readExport(
  content: string | Uint8Array,
  { name, ...choices }: WearableChoices & { name?: string } = {},
) {
  return readWearableExport(aFile(content, name), createFileDecoder(), choices);
}

export async function previewOf(...input: Parameters<typeof readExport>) {
  return (await readExport(...input)).preview;
}

export function linesOf({ days }: WearablePreview) {
  return days.map(({ metric, date, value }) => `${date} ${metric} ${value}`);
}

export async function daysOf(...input: Parameters<typeof readExport>) {
  return linesOf(await previewOf(...input));
}

export async function aZip(
  files: Record<string, string | Uint8Array>,
  options: { password?: string } = {},
) {
  const zip = new ZipWriter(new Uint8ArrayWriter(), { ...options, zipCrypto: true });
  for (const [name, content] of Object.entries(files))
    await zip.add(name, new Uint8ArrayReader(new Uint8Array(Buffer.from(content))));
  return zip.close();
}

/** Times are `2024-03-14 08:00`, in Pacific daylight time. */
export function aRecord(
  type: string,
  value: string | number,
  unit: string,
  start: string,
  { end = start, source = 'Ada’s Watch', more = '' } = {},
) {
  const kind = type === 'SleepAnalysis' ? 'Category' : 'Quantity';
  return `<Record type="HK${kind}TypeIdentifier${type}" sourceName="${source}" unit="${unit}" ${more} startDate="${start}:00 -0700" endDate="${end}:00 -0700" value="${value}"/>`;
}

export function anAppleExport(...elements: string[]) {
  return `<?xml version="1.0" encoding="UTF-8"?>\n<HealthData locale="en_US">\n${elements.join('\n')}\n</HealthData>\n`;
}
