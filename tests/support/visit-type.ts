import type { VisitTypeFields } from '@core/care/calendar/visit-type';

export const FOLLOW_UP: VisitTypeFields = {
  name: 'Follow-up',
  minutes: 30,
  bufferMinutes: 0,
  colour: 'teal',
  priceCents: 8950,
  isVideo: false,
  providerIds: [],
  branchIds: [],
  bookedBy: 'anyone',
  formIds: [],
  isRetired: false,
};
