import { calls } from '@core/client/use-case';
import { visitLinks } from './link-contract';
import { publicBooking } from './public-contract';

export const getBookingPage = calls(publicBooking.getBookingPage);
export const getPublicOpenings = calls(publicBooking.getPublicOpenings);
export const holdTimes = calls(publicBooking.holdTimes);

export const openVisitLink = calls(visitLinks.openVisitLink);
export const confirmByLink = calls(visitLinks.confirmByLink);
export const releaseByLink = calls(visitLinks.releaseByLink);
export const getLinkOpenings = calls(visitLinks.getLinkOpenings);
export const moveByLink = calls(visitLinks.moveByLink);
export const cancelByLink = calls(visitLinks.cancelByLink);
