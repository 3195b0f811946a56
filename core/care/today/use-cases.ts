import { calls } from '@core/client/use-case';
import { today } from './contract';

export const getSchedule = calls(today.getSchedule);
export const takePlannedDose = calls(today.takePlannedDose);
export const getReminders = calls(today.getReminders);
export const setReminders = calls(today.setReminders);
