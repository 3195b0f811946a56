import { invalidInput } from '@core/client/errors';
import type { UseCase } from '@core/client/use-case';
import { LIMITS, megabytes } from '@core/limits';
import { forms, type PracticeForm } from './contract';
import { isRecord } from './values';

interface ChosenFile {
  size: number;
  arrayBuffer(): Promise<ArrayBuffer>;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

export const importQuestionnaireFile: UseCase<ChosenFile, PracticeForm> =
  ({ api, files }) =>
  async (file) => {
    if (file.size > LIMITS.bulkBytes)
      throw invalidInput({ file: `Choose a file of up to ${megabytes(LIMITS.bulkBytes)}` });
    const json = parse(await files.decodeText(new Uint8Array(await file.arrayBuffer())));
    if (!isRecord(json) || json.resourceType !== 'Questionnaire')
      throw invalidInput({ file: 'Choose a FHIR Questionnaire that is saved as JSON' });
    return api.call(forms.importForm, { body: { ...json, resourceType: 'Questionnaire' } });
  };
