import { PARTS, type Part } from '@core/contract/parts';
import { allergies } from '@core/record/allergies/contract';
import { checkIns } from '@core/record/check-ins/contract';
import { addGeneticsReport } from '@core/record/genetics/use-cases';
import { medications } from '@core/record/intake/medications/contract';
import { sections } from '@core/record/intake/section-contract';
import { labs } from '@core/record/labs/contract';
import { labImports } from '@core/record/labs/import-contract';
import { problems } from '@core/record/problems/contract';
import { metrics } from '@core/record/wearables/contract';
import { metricImports } from '@core/record/wearables/import-contract';
import { aDocument } from './documents';
import type { Patient } from './people';
import { PNG } from './picture';

/** For what takes no words: a phone number, and a weight. */
const NUMBERS = {
  early: { phone: '6085550177', weight: 83.25 },
  later: { phone: '6085550188', weight: 91.75 },
};

type Round = keyof typeof NUMBERS;

function wordFor(round: Round, part: Part) {
  return `${round}${part.replaceAll('-', '')}mark`;
}

/** The parts of which a text holds something that `markRecord` wrote in that round. */
export function partsMarkedIn(text: string, round: Round): Part[] {
  const { phone, weight } = NUMBERS[round];
  const numbers: Partial<Record<Part, RegExp>> = {
    'general-information': new RegExp(`${phone}|555.${phone.slice(-4)}`),
    wearables: new RegExp(`(?<![\\d:])${String(weight).replace('.', '\\.')}\\b`),
  };
  return PARTS.filter((part) => text.includes(wordFor(round, part)) || numbers[part]?.test(text));
}

/** Has the patient write a word of its own into every part. Returns the rows, by path parameter. */
export async function markRecord(patient: Patient, round: Round) {
  const { patientId } = patient;
  const word = (part: Part) => wordFor(round, part);
  const { phone, weight } = NUMBERS[round];
  const answers: Record<string, (text: string) => object> = {
    'general-information': (text) => ({
      phone,
      email: `${text}@example.com`,
      emergencyContactName: text,
      preferredName: text,
      pronouns: text,
      address: { city: text },
      insurance: { memberId: text },
    }),
    'presenting-concerns': (text) => ({ presentingConcerns: [{ primaryHealthConcerns: text }] }),
    'goals-of-treatment': (text) => ({ healthGoals: [{ text }] }),
    'medical-history': (text) => ({ allergies: text }),
    'additional-notes': (text) => ({ therapiesTriedPreviously: text }),
  };
  for (const { upsert } of Object.values(sections)) {
    const { key } = upsert.section;
    const body = answers[key]?.(word(key)) ?? { additionalInformation: word(key) };
    await patient.call(upsert, { body });
  }
  await patient.call(checkIns.checkIn, { body: { ratings: { sleep: round === 'early' ? 3 : 9 } } });
  const allergy = await patient.call(allergies.addAllergy, {
    patientId,
    body: { substance: round === 'early' ? 'Zinc' : 'Iron', reaction: word('medical-history') },
  });
  const medication = await patient.call(medications.upsertMedicationStatement, {
    body: { name: word('medication-statements'), startedOn: '2026-03-01' },
  });
  const problem = await patient.call(problems.addProblem, {
    body: { name: word('medical-history') },
  });

  const result = { date: '2026-03-10', name: word('labs'), value: '9', referenceRange: '15-150' };
  const { importId } = await patient.call(labs.importResults, {
    body: { fileName: `${word('labs')}.csv`, format: 'csv', results: [result] },
  });
  const original = Buffer.from(word('labs'));
  await patient.call(labImports.keepOriginal, { importId: importId!, body: original });
  const { id: biomarkerId } = await patient.call(labs.createBiomarker, {
    body: { ...result, date: '2026-03-11' },
  });
  await patient.call(labs.updateBiomarker, { biomarkerId, body: { value: '8' } });

  const { metricImportId } = await patient.call(metricImports.startMetricImport, {
    body: { fileName: `${word('wearables')}.zip`, healthProviderCode: 'oura' },
  });
  const reading = { metricCode: 'weight', valueFloat: weight, startDate: '2026-01-20T20:00:00' };
  await patient.call(metrics.createMetricValues, { body: { metricImportId, bulkData: [reading] } });

  const report = await patient.run(addGeneticsReport, {
    patientId,
    documentName: word('genetics'),
    bytes: Buffer.concat([PNG, Buffer.from(word('genetics'))]),
  });
  const letter = await aDocument(patient, patientId, {
    title: word('documents'),
    bytes: Buffer.concat([PNG, Buffer.from(word('documents'))]),
  });
  return {
    allergyId: allergy.id,
    documentId: letter.id,
    medicationId: medication.id,
    problemId: problem.id,
    importId: importId!,
    biomarkerId,
    metricImportId,
    reportId: report.id,
    geneticsFileId: report.geneticsFileId,
  };
}
