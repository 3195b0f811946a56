const LOINC = 'codeSystem="2.16.840.1.113883.6.1"';

export function pq(value: string | number, unit: string) {
  return `<value xsi:type="PQ" value="${value}" unit="${unit}"/>`;
}

export function loinc(code: string, name: string) {
  return `<code code="${code}" ${LOINC} displayName="${name}"/>`;
}

/** Taken on 2026-03-14 at 8:30, five hours behind UTC, unless `time` says otherwise. */
export function anObservation(
  code: string,
  rest: string,
  { time = '202603140830-0500', status = 'completed', attributes = 'moodCode="EVN"' } = {},
) {
  const when = time ? `<effectiveTime value="${time}"/>` : '';
  return `<observation classCode="OBS" ${attributes}>${code}<statusCode code="${status}"/>${when}${rest}</observation>`;
}

export function aPanel(members: string[], head = '') {
  const components = members.map((member) => `<component>${member}</component>`);
  return `<organizer classCode="BATTERY" moodCode="EVN">${head}${components.join('\n')}</organizer>`;
}

export function aSection(code: string, title: string, entries: string[], narrative = '') {
  const listed = entries.map((entry) => `<entry>${entry}</entry>`).join('\n');
  return `<section><code code="${code}" ${LOINC}/><title>${title}</title><text>${narrative}</text>${listed}</section>`;
}

export function results(entries: string[], narrative = '') {
  return aSection('30954-2', 'Results', entries, narrative);
}

export function vitalSigns(...observations: string[]) {
  return aSection('8716-3', 'Vital Signs', [aPanel(observations)]);
}

export function aDocument(
  sections: string[],
  { given = 'Ada', family = 'Quill', born = '19840517', number = '77' } = {},
) {
  return `<?xml version="1.0" encoding="UTF-8"?>
<?xml-stylesheet type="text/xsl" href="STYLE.XSL"?>
<ClinicalDocument xmlns="urn:hl7-org:v3" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance">
  <title>Health Summary</title>
  <effectiveTime value="20260320120000-0500"/>
  <recordTarget><patientRole><id root="1.2.3" extension="${number}"/><patient>
    <name use="L"><given>${given}</given><family>${family}</family></name><birthTime value="${born}"/>
  </patient></patientRole></recordTarget>
  <custodian><assignedCustodian><representedCustodianOrganization><name>Elm Clinic</name></representedCustodianOrganization></assignedCustodian></custodian>
  <component><structuredBody>${sections.map((section) => `<component>${section}</component>`).join('\n')}</structuredBody></component>
</ClinicalDocument>`;
}
