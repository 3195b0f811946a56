import type { DocumentReference } from '@medplum/fhirtypes';
import type { PatientDocument } from '@core/record/documents/contract';
import { CATEGORIES } from '@core/record/documents/document';
import { nameOf } from '@server/modules/record/kind/csv-table';
import { coded, ofPatient, TERMINOLOGY, US_CORE } from '@server/modules/record/kind/fhir-elements';

export function toDocumentReference(each: PatientDocument, publicUrl: string): DocumentReference {
  const { id, patientId, title, date, contentType } = each;
  const url = `${publicUrl}/api/charts/${patientId}/documents/${id}/file`;
  return {
    resourceType: 'DocumentReference',
    id,
    meta: { profile: [`${US_CORE}-documentreference`] },
    status: 'current',
    // US Core asks for a LOINC document type, or else this code.
    type: coded(`${TERMINOLOGY}/v3-NullFlavor`, 'UNK', CATEGORIES[each.category]),
    category: [{ text: CATEGORIES[each.category] }],
    subject: ofPatient(patientId),
    date: each.createdAt,
    author: [{ display: nameOf(each.author) }],
    description: each.isShared ? title : `${title}, not shared with the patient`,
    content: [{ attachment: { contentType, url, title, size: each.fileSize, creation: date } }],
  };
}
