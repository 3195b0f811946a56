import { calls } from '@core/client/use-case';
import { imported } from './contract';

export const getImportedText = calls(imported.getImportedText);
