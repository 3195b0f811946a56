import { toMinutes, type ClockTime } from '@core/time/wall-clock';

export const DAY_PARTS = {
  morning: 'Morning',
  midday: 'Midday',
  afternoon: 'Afternoon',
  evening: 'Evening',
  bedtime: 'Bedtime',
} as const;

export type DayPart = keyof typeof DAY_PARTS;

/** When a dose is taken: in a part of the day, and at a time on the clock if one was written. */
export interface DoseTime {
  part: DayPart;
  clock: ClockTime | null;
}

/** Never shown. They put doses in order, and tell how far apart two are likely to be. */
const USUAL_TIMES: Record<DayPart, ClockTime> = {
  morning: '08:00',
  midday: '12:30',
  afternoon: '15:30',
  evening: '19:00',
  bedtime: '22:00',
};

export function minuteOf({ part, clock }: DoseTime): number {
  return toMinutes(clock ?? USUAL_TIMES[part]);
}

export function partAt(clock: ClockTime): DayPart {
  if (clock < '11:00') return 'morning';
  if (clock < '14:00') return 'midday';
  if (clock < '17:00') return 'afternoon';
  return clock < '21:00' ? 'evening' : 'bedtime';
}
