import { allowPracticeExport } from '@core/chart/move-out/use-cases';
import { fetchApi, PUBLIC_URL } from './backend';
import { unzip } from './exported';
import { PASSWORD, type Person } from './person';

/** The path of a download, under /api. */
export async function aDownload(owner: Person) {
  const url = await owner.run(allowPracticeExport, { email: owner.email, password: PASSWORD });
  return url!.replace(`${PUBLIC_URL}/api`, '');
}

export async function exportedPractice(owner: Person) {
  const response = await fetchApi(await aDownload(owner));
  const bytes = new Uint8Array(await response.arrayBuffer());
  return { bytes, files: await unzip(bytes) };
}

export function textOf(files: Record<string, Buffer>) {
  return Object.entries(files)
    .map(([path, bytes]) => `${path}\n${bytes.toString()}`)
    .join('\n');
}
