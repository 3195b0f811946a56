// Made-up Questionnaires, in the shapes that published ones have.

export const EXTENSION = 'http://hl7.org/fhir/StructureDefinition';

export function weighing(weight: unknown, name = 'ordinalValue') {
  return { extension: [{ url: `${EXTENSION}/${name}`, valueDecimal: weight }] };
}

/** A choice, from its codes and their weights. */
export function aChoice(linkId: string, weights: Record<string, number | null>, rest = {}) {
  const answerOption = Object.entries(weights).map(([code, weight]) => ({
    valueCoding: { system: 'https://example.org/answers', code, display: code },
    ...(weight !== null && weighing(weight)),
  }));
  return { linkId, text: `About ${linkId}`, type: 'choice', answerOption, ...rest };
}

export function aQuestionnaire(item: object[], rest = {}) {
  return { resourceType: 'Questionnaire', status: 'active', title: 'Mood check', item, ...rest };
}

export const OFTEN = { never: 0, sometimes: 1, often: 3 };

export const MOOD = aQuestionnaire([
  aChoice('low', OFTEN, { required: true }),
  aChoice('risk', OFTEN, { code: [{ system: 'http://loinc.org', code: '44260-8' }] }),
  { linkId: 'sum', type: 'decimal', text: 'Total score', required: true },
  aChoice(
    'impact',
    { little: null, much: null },
    { enableWhen: [{ question: 'low', operator: '=', answerCoding: { code: 'often' } }] },
  ),
]);
