import { calls } from '@core/client/use-case';
import { bookingMatches } from './contract';

export const listBookingMatches = calls(bookingMatches.listBookingMatches);
export const settleBookingMatch = calls(bookingMatches.settleBookingMatch);
