import type { Condition, Coverage, QuestionnaireResponse } from '@medplum/fhirtypes';
import { describeInsurance, type ContactDetails } from '@core/people/contact';
import { SECTIONS } from '@core/record/intake/all-sections';
import { CONDITIONS, type medicalHistory } from '@core/record/intake/medical-history';
import type { ValuesOf } from '@core/record/intake/section';
import { conditionsNotListed } from '@core/record/problems/intake-conditions';
import type { ProblemFacts } from '@core/record/problems/problem';
import {
  coded,
  derivedId,
  given,
  listed,
  ofPatient,
  some,
  TERMINOLOGY,
} from '@server/modules/record/kind/fhir-elements';
import type { AnsweredSection } from './read-sections';

type History = Partial<ValuesOf<typeof medicalHistory>>;

/**
 * Those that the problem list lacks. They have no clinical status: the intake asks what someone has
 * ever had, not what they have now.
 */
export function toConditions(
  patientId: string,
  sections: AnsweredSection[],
  problems: ProblemFacts[],
): Condition[] {
  const answers: History = sections.find(({ key }) => key === 'medical-history')?.answers ?? {};
  const { pastMedicalHistory: history = null } = answers;
  const details = { cancer: history?.cancerType, other: history?.additionalNotes };
  return conditionsNotListed(history, problems).map((condition) => ({
    resourceType: 'Condition',
    id: derivedId(patientId, 'condition', condition),
    code: { text: CONDITIONS[condition] },
    subject: ofPatient(patientId),
    note: listed(
      condition === 'cancer' || condition === 'other' ? details[condition] : null,
      (text) => ({ text }),
    ),
  }));
}

/** Each answer in the words that the record shows, under its field's permanent key. */
export function toQuestionnaireResponse(section: AnsweredSection): QuestionnaireResponse {
  const { key, patientId, answers, updatedAt, updatedBy } = section;
  const item = SECTIONS[key]
    .describe(answers)
    .flatMap(({ field, label, text }) =>
      given(text) ? { linkId: field, text: label, answer: [{ valueString: given(text) }] } : [],
    );
  return {
    resourceType: 'QuestionnaireResponse',
    id: derivedId(patientId, 'section', key),
    status: 'completed',
    subject: ofPatient(patientId),
    authored: updatedAt ?? undefined,
    author: updatedBy ? { display: updatedBy.name } : undefined,
    item: [{ linkId: key, text: SECTIONS[key].title, item: some(item) }],
  };
}

/** As the patient or the desk gave it. Nobody has asked the insurer. */
export function toCoverage(patientId: string, sections: AnsweredSection[]): Coverage[] {
  const details: ContactDetails =
    sections.find(({ key }) => key === 'general-information')?.answers ?? {};
  const { insurance } = details;
  if (!insurance || !describeInsurance(insurance)) return [];
  return [
    {
      resourceType: 'Coverage',
      id: derivedId(patientId, 'coverage'),
      status: 'active',
      subscriber: insurance.holder ? { display: insurance.holder } : undefined,
      subscriberId: given(insurance.memberId),
      beneficiary: ofPatient(patientId),
      payor: [{ display: given(insurance.insurer) ?? 'Not given' }],
      class: listed(insurance.groupNumber, (value) => ({
        type: coded(`${TERMINOLOGY}/coverage-class`, 'group'),
        value,
      })),
    },
  ];
}
