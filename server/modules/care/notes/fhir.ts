import type { DocumentReference } from '@medplum/fhirtypes';
import type { Note } from '@core/care/notes/contract';
import { SOAP } from '@core/care/notes/note';
import { codesOf } from '@core/rules/choice';
import {
  coded,
  given,
  ofPatient,
  US_CORE,
  US_CORE_CODES,
} from '@server/modules/record/kind/fhir-elements';

/** A note with its addenda, as plain text. */
function textOf({ content, addenda }: Note): string {
  return [
    ...codesOf(SOAP).flatMap((part) =>
      given(content[part]) ? `${SOAP[part]}\n${content[part]}` : [],
    ),
    ...addenda.map(
      ({ authorName, createdAt, text }) => `Addendum by ${authorName}, ${createdAt}\n${text}`,
    ),
  ].join('\n\n');
}

export function toDocumentReference(patientId: string, note: Note): DocumentReference {
  const title = `${note.isImported ? 'Imported note' : 'Visit note'} of ${note.content.date}`;
  const data = Buffer.from(`${title}\n\n${textOf(note)}\n`).toString('base64');
  return {
    resourceType: 'DocumentReference',
    id: note.id,
    meta: { profile: [`${US_CORE}-documentreference`] },
    status: 'current',
    docStatus: note.addenda.length > 0 ? 'amended' : 'final',
    type: coded('http://loinc.org', '11506-3', 'Visit note'),
    category: [coded(`${US_CORE_CODES}/us-core-documentreference-category`, 'clinical-note')],
    subject: ofPatient(patientId),
    date: note.signedAt ?? undefined,
    author: [{ display: note.authorName }],
    custodian: { display: note.practiceName },
    description: note.isShared ? title : `${title}, not shared with the patient`,
    content: [{ attachment: { contentType: 'text/plain; charset=utf-8', data, title } }],
    context: { period: { start: note.content.date, end: note.content.date } },
  };
}
