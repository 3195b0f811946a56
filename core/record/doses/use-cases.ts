import { calls } from '@core/client/use-case';
import { doses } from './contract';

export const markDose = calls(doses.markDose);
