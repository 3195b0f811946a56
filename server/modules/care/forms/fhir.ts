import type {
  Consent,
  Observation,
  QuestionnaireResponse,
  QuestionnaireResponseItem,
  QuestionnaireResponseItemAnswer,
  Resource,
} from '@medplum/fhirtypes';
import { Temporal } from 'temporal-polyfill';
import { isGroup, type Item } from '@core/care/forms/definition';
import { describeFiller } from '@core/care/forms/describe';
import { evaluate } from '@core/care/forms/evaluate';
import type { Place } from '@core/care/forms/lay-out';
import type { FormResponse } from '@core/care/forms/response-contract';
import { isSignature, RELATIONS, type Value } from '@core/care/forms/values';
import {
  coded,
  derivedId,
  given,
  listed,
  OBSERVATION_CATEGORY,
  ofPatient,
  some,
  TERMINOLOGY,
  US_CORE,
} from '@server/modules/record/kind/fhir-elements';

const FHIR_CODE = /^\S+( \S+)*$/;

/** FHIR wants seconds and a zone with every time of day. */
function toDateTime(text: string, timeZone: string): string {
  if (text.length <= 10) return text;
  if (/(Z|[+-]\d\d:\d\d)$/.test(text)) return Temporal.Instant.from(text).toString();
  return Temporal.PlainDateTime.from(text)
    .toZonedDateTime(timeZone)
    .toString({ timeZoneName: 'never' });
}

function toAnswer(item: Item, value: Value, timeZone: string): QuestionnaireResponseItemAnswer {
  const { type, unit, options, isWhole } = item;
  if (typeof value === 'boolean') return { valueBoolean: value };
  if (typeof value === 'object')
    return isSignature(value)
      ? { valueString: `Signed by ${value.name} (${RELATIONS[value.relation].toLowerCase()})` }
      : { valueAttachment: { title: value.name } };
  if (typeof value === 'number') {
    if (unit) return { valueQuantity: { value, unit } };
    const isInteger =
      (isWhole || type === 'scale') && type !== 'score' && Math.abs(value) < 2 ** 31;
    return isInteger ? { valueInteger: value } : { valueDecimal: value };
  }
  if (type === 'date') return { valueDate: value };
  if (type === 'time') return { valueTime: value.length === 5 ? `${value}:00` : value };
  if (type === 'date-time') return { valueDateTime: toDateTime(value, timeZone) };
  const option = options?.find(({ code }) => code === value);
  return option && FHIR_CODE.test(value)
    ? { valueCoding: { system: given(option.system), code: value, display: option.label } }
    : { valueString: option?.label ?? value };
}

function toItems(places: Place[], timeZone: string): QuestionnaireResponseItem[] {
  return places.flatMap(({ item, values, entries }): QuestionnaireResponseItem[] => {
    const named = { linkId: item.linkId, text: given(item.text) };
    const below = entries.map((entry) => some(toItems(entry, timeZone)));
    // The words of a note are part of what was signed.
    if (item.type === 'note') return [named, ...(below[0] ?? [])];
    if (isGroup(item) || values.length === 0)
      return below.flatMap((inside) => (inside ? { ...named, item: inside } : []));
    // What stands under a question goes under its answer (R4 QuestionnaireResponse, qrs-1).
    const answer = values.map((value, index) => ({
      ...toAnswer(item, value, timeZone),
      item: index === 0 ? below[0] : undefined,
    }));
    return [{ ...named, answer }];
  });
}

function toResponse(
  patientId: string,
  response: FormResponse,
  timeZone: string,
): QuestionnaireResponse {
  const { id, formId, formVersion, definition, filledBy, missing, consent } = response;
  const isAsImported = formVersion === 1 && /^\S+:\S+$/.test(definition.source ?? '');
  const display = {
    url: 'http://hl7.org/fhir/StructureDefinition/display',
    valueString: response.title,
  };
  const titled = { _questionnaire: { extension: [display] } };
  return {
    resourceType: 'QuestionnaireResponse',
    id,
    meta: { profile: [`${US_CORE}-questionnaireresponse`] },
    questionnaire: isAsImported ? definition.source : `urn:uuid:${formId}|${formVersion}`,
    ...titled,
    status: missing.length > 0 ? 'in-progress' : 'completed',
    subject: ofPatient(patientId),
    authored: response.createdAt,
    author: filledBy.as === 'self' ? ofPatient(patientId) : { display: describeFiller(filledBy) },
    source: consent ? { display: consent.signer } : undefined,
    item: some(toItems(evaluate(definition, response.answers).places, timeZone)),
  };
}

function toScores(patientId: string, response: FormResponse): Observation[] {
  const { id, title, subscales } = response;
  const scores = [
    { ...response, linkId: '', name: `${title}: total score` },
    ...subscales.map((each) => ({ ...each, name: `${title}: ${each.name}` })),
  ];
  return scores.flatMap(({ linkId, name, score, band }): Observation[] =>
    score === null
      ? []
      : [
          {
            resourceType: 'Observation',
            id: derivedId(id, linkId),
            status: 'final',
            category: [coded(OBSERVATION_CATEGORY, 'survey')],
            code: { text: name },
            subject: ofPatient(patientId),
            effectiveDateTime: response.createdAt,
            valueQuantity: {
              value: score,
              unit: 'points',
              system: 'http://unitsofmeasure.org',
              code: '{score}',
            },
            interpretation: listed(band, (text) => ({ text })),
            derivedFrom: [{ reference: `QuestionnaireResponse/${id}` }],
          },
        ],
  );
}

function toConsents(patientId: string, response: FormResponse): Consent[] {
  const { id, title, consent, createdAt } = response;
  if (!consent) return [];
  return [
    {
      resourceType: 'Consent',
      id: derivedId(id, 'consent', 'signed'),
      status: consent.status === 'standing' ? 'active' : 'inactive',
      scope: coded(`${TERMINOLOGY}/consentscope`, 'treatment'),
      category: [coded('http://loinc.org', '59284-0', title)],
      patient: ofPatient(patientId),
      dateTime: createdAt,
      performer: [{ display: `${consent.signer} (${RELATIONS[consent.relation].toLowerCase()})` }],
      organization: [{ display: response.practiceName }],
      sourceReference: { reference: `QuestionnaireResponse/${id}` },
      policyRule: { text: title },
      provision: {
        period: { start: createdAt, end: consent.withdrawn?.at ?? consent.expiresAt ?? undefined },
      },
    },
  ];
}

export function toResources(
  patientId: string,
  response: FormResponse,
  timeZone: string,
): Resource[] {
  return [
    toResponse(patientId, response, timeZone),
    ...toScores(patientId, response),
    ...toConsents(patientId, response),
  ];
}
