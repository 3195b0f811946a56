import { calls } from '../client/use-case';
import { recordExport } from '../contract/record-export';

export const exportRecord = calls(recordExport.exportRecord);
