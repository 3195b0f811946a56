import { calls } from '@core/client/use-case';
import { bookingSettings } from './settings-contract';
import { waitingList } from './waiting-contract';

export const getBookingSettings = calls(bookingSettings.getBookingSettings);
export const setBookingSettings = calls(bookingSettings.setBookingSettings);

export const listWaits = calls(waitingList.listWaits);
export const addWait = calls(waitingList.addWait);
export const answerOffer = calls(waitingList.answerOffer);
export const removeWait = calls(waitingList.removeWait);
export const listOwnWaits = calls(waitingList.listOwnWaits);
export const addOwnWait = calls(waitingList.addOwnWait);
export const answerOwnOffer = calls(waitingList.answerOwnOffer);
export const removeOwnWait = calls(waitingList.removeOwnWait);
