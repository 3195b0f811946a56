import { eq } from 'drizzle-orm';
import { isGroup } from '@core/care/forms/definition';
import { describeFiller, describeScore } from '@core/care/forms/describe';
import { evaluate } from '@core/care/forms/evaluate';
import type { Place } from '@core/care/forms/lay-out';
import { CONSENT_STATUSES, type FormResponse } from '@core/care/forms/response-contract';
import {
  describeValue,
  isSignature,
  PAD,
  pathOfDrawing,
  RELATIONS,
  type Signature,
} from '@core/care/forms/values';
import type { FileContent } from '@core/contract/endpoint';
import { fullName } from '@core/people/name';
import { formatDate } from '@core/time/format';
import { only } from '@server/db/database';
import { patients } from '@server/db/schema/patients';
import type { Viewing } from '@server/modules/record/kind/kind';
import { fact, type Block, type Style } from '@server/services/pdf/sheet';
import { toPdf } from '@server/services/pdf/to-pdf';

function paragraph(text: string | undefined, style?: Style): Block[] {
  return text ? [{ kind: 'text', text, style }] : [];
}

function signatureBlocks(
  statement: string,
  { name, relation, drawing }: Signature,
  when: string,
): Block[] {
  const { width, height } = PAD;
  const drawn: Block[] = drawing
    ? [{ kind: 'drawing', path: pathOfDrawing(drawing), width, height }]
    : [];
  return [
    { kind: 'rule' },
    ...paragraph(statement, 'heading'),
    ...drawn,
    fact(drawing ? 'Signed by drawing' : 'Signed by typing', name, 'strong'),
    fact('Relation to the patient', RELATIONS[relation]),
    fact('Signed on', when),
  ];
}

function placeBlocks(places: Place[], when: string): Block[] {
  return places.flatMap(({ item, values, entries }) => {
    const words = [item.text, item.help].filter(Boolean).join('\n');
    const below = entries.flatMap((entry, index) => [
      ...paragraph(entries.length > 1 ? `Entry ${index + 1}` : undefined, 'small'),
      ...placeBlocks(entry, when),
    ]);
    if (entries.length > 1) below.push({ kind: 'rule' });
    const signature = values.find(isSignature);
    if (item.type === 'score') return below;
    if (signature) return [...signatureBlocks(words, signature, when), ...below];
    if (isGroup(item) || item.type === 'note')
      return [...paragraph(words, isGroup(item) ? 'heading' : 'body'), ...below];
    return [
      fact(words, values.map((value) => describeValue(item, value)).join('\n') || 'Not answered'),
      ...below,
    ];
  });
}

export async function toResponsePdf(
  { db, scope, timeZone }: Viewing,
  response: FormResponse,
): Promise<FileContent> {
  const { id, title, definition, consent, isScored, subscales } = response;
  const patient = only(await db.select().from(patients).where(eq(patients.id, scope.patientId)));
  const at = (instant: string): string =>
    new Date(instant).toLocaleString('en-US', { dateStyle: 'medium', timeStyle: 'long', timeZone });
  const [when, { withdrawn, expiresAt } = { withdrawn: null, expiresAt: null }] = [
    at(response.createdAt),
    consent ?? undefined,
  ];
  const facts: [string, string | null | false][] = [
    ['Patient', fullName(patient)],
    ['Date of birth', formatDate(patient.birthDate)],
    ['Practice', response.practiceName],
    ['Filled in by', describeFiller(response.filledBy)],
    ['Sent on', !consent && when],
    ['Status', consent && CONSENT_STATUSES[consent.status]],
    ['Withdrawn on', withdrawn && at(withdrawn.at)],
    ['Withdrawn by', withdrawn && withdrawn.by],
    ['Reason', withdrawn && withdrawn.reason],
    ['Valid until', !withdrawn && expiresAt && at(expiresAt)],
    ['Score', isScored && describeScore(response)],
    ...subscales.map((each): [string, string] => [each.name, describeScore(each)]),
  ];
  return toPdf({
    title,
    // So that each download of one response is the same file.
    createdAt: new Date(response.createdAt),
    footer: `Version ${response.formVersion} · Response ${id}`,
    blocks: [
      ...paragraph(title, 'title'),
      ...facts.flatMap(([label, text]) => (text ? fact(label, text) : [])),
      { kind: 'rule' },
      ...paragraph(definition.introduction),
      ...placeBlocks(evaluate(definition, response.answers).places, when),
      ...paragraph(definition.credit, 'small'),
    ],
  });
}
