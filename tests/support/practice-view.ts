import { Uint8ArrayReader, Uint8ArrayWriter, ZipReader } from '@zip.js/zip.js';
import { extractText } from 'unpdf';
import { careLinks } from '@core/chart/sharing/contract';
import { buildRequest } from '@core/client/build-request';
import { pathParameters, type Endpoint } from '@core/contract/endpoint';
import type { Part } from '@core/contract/parts';
import { SECTION_KEYS } from '@core/contract/parts';
import { fetchApi, SERVED } from './backend';
import { aFullRecord } from './full-record';
import { markRecord } from './marked-record';
import { aPractice } from './people';
import { aKey } from './shared-record';

/** A search too long for an address is a POST, and asks only for a right to view. */
export function isRead({ method, access }: Endpoint) {
  if (method !== 'POST') return method === 'GET';
  if (access.kind === 'record') return access.intent === 'read';
  return 'right' in access && access.right?.startsWith('view-') === true;
}

const READS = SERVED.filter(
  (each) => isRead(each) && !['public', 'patient', 'operator'].includes(each.access.kind),
);

async function textOf(response: Response) {
  const type = response.headers.get('Content-Type');
  if (type !== 'application/zip' && type !== 'application/pdf') return response.text();
  const bytes = new Uint8Array(await response.arrayBuffer());
  // A PDF's bytes hide its words, and differ with the moment of its making. An upload may be no real one.
  if (type === 'application/pdf' && Buffer.from(bytes).includes('/FontFile'))
    return (await extractText(bytes, { mergePages: true })).text;
  if (type === 'application/pdf') return Buffer.from(bytes).toString();
  const zip = new ZipReader(new Uint8ArrayReader(bytes), { useWebWorkers: false });
  const files: string[] = [];
  for (const entry of await zip.getEntries())
    files.push(entry.filename, Buffer.from(await entry.getData(new Uint8ArrayWriter())).toString());
  return files.join('\n');
}

export async function answerTo(bearer: string, endpoint: Endpoint, input: Record<string, unknown>) {
  const { url, method, body } = buildRequest(endpoint, input);
  const response = await fetchApi(url, {
    method,
    headers: { Authorization: `Bearer ${bearer}`, 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
  });
  return `${response.status} ${await textOf(response)}`;
}

/** A patient with a marker in every part, and a practice that has written in their record too. */
export async function aWatchedRecord() {
  const practice = await aPractice();
  const { patient, chartId, inputFor } = await aFullRecord(practice);
  const rows = await markRecord(patient, 'early');
  const key = await aKey(practice);
  const linkId = (await patient.call(careLinks.listCareLinks)).data[0]!.id;

  /** Aimed at the practice's own row and at the patient's, and at each section. */
  function inputsFor(endpoint: Endpoint): Record<string, unknown>[] {
    const input = inputFor(endpoint);
    const names = pathParameters(endpoint.path);
    if (names.includes('section')) return SECTION_KEYS.map((section) => ({ ...input, section }));
    const theirs = Object.entries(rows).filter(([name]) => names.includes(name));
    if (theirs.length > 0) return [input, { ...input, ...Object.fromEntries(theirs) }];
    const aboutWeight = { ...(input.body as object), metricCode: 'weight' };
    return /metric/.test(endpoint.path) && input.body
      ? [
          {
            ...input,
            body: { ...aboutWeight, healthProviderCode: undefined, aggregateTypes: undefined },
          },
        ]
      : [input];
  }

  /** Every answer that the Owner and the API key can get, by endpoint. `aim` alters each request. */
  async function readEverything(aim = (input: Record<string, unknown>) => input) {
    const owner = practice.owner.tokens.readSession()!.customToken;
    const answers: Record<string, string> = {};
    for (const endpoint of READS) {
      const texts: string[] = [];
      for (const input of inputsFor(endpoint)) {
        for (const bearer of endpoint.fhir ? [owner, key] : [owner])
          texts.push(await answerTo(bearer, endpoint, aim(input)));
      }
      answers[endpoint.name] = texts.join('\n');
    }
    return answers;
  }

  return {
    practice,
    patient,
    chartId,
    rows,
    inputsFor,
    readEverything,
    withhold: (withheld: Part[]) =>
      patient.call(careLinks.setWithheldParts, { linkId, body: { withheld } }),
    end: () => patient.call(careLinks.endCareLink, { linkId }),
  };
}
