export const VISIT_STATUSES = {
  requested: 'Requested',
  booked: 'Booked',
  arrived: 'Arrived',
  completed: 'Completed',
  cancelled: 'Cancelled',
  'no-show': 'No-show',
} as const;

export type VisitStatus = keyof typeof VISIT_STATUSES;

/** Still to take place, if its time has not passed. */
export const OPEN_STATUSES: VisitStatus[] = ['requested', 'booked', 'arrived'];
