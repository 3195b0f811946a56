import { calls } from '../client/use-case';
import { checkIns } from '../contract/check-ins';

export const getCheckInStatus = calls(checkIns.getCheckInStatus);
export const checkIn = calls(checkIns.checkIn);
export const requestCheckIn = calls(checkIns.requestCheckIn);
